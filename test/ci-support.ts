import { readCiJobs } from "../src/readers/automation/ci/index.js";
import type { CiJob, Variable } from "../src/readers/automation/ci/model.js";
import { Files } from "../src/tree/files.js";
import { openMemoryTree } from "../src/tree/memory.js";

export const WORKFLOW = ".github/workflows/ci.yml";

export async function read(contents: Record<string, string>) {
  const files = new Files(openMemoryTree(contents));
  const jobs = await readCiJobs(files);
  const diagnostics = files.diagnostics.sorted();
  return { jobs, job: jobs[0] as CiJob, diagnostics, faults: diagnostics.map((one) => `${one.file}: ${one.message}`) };
}

export const scripts = (job: CiJob) => job.steps.flatMap(({ script }) => script ?? []);

export const inputsOf = (job: CiJob, input: string) => job.steps.flatMap(({ inputs }) => inputs.get(input) ?? []);

export const valuesOf = (job: CiJob, input: string) => inputsOf(job, input).map(({ text }) => text);

/** Each variable's value, or null. */
export const values = (variables: readonly Variable[] = []) =>
  Object.fromEntries(variables.map(({ name, value }) => [name, value ?? null]));

// What to run in a fresh clone, in order, before the tests.
import { defined, unique } from "../../base/collections.js";
import { folderOf, join, resolve } from "../../base/paths.js";
import { shellPath } from "../../base/quoting.js";
import type { EnvironmentVariable, SetupStep } from "../../base/terms.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { Candidate } from "./candidate.js";
import { commandFrom } from "./choose.js";
import { type CiCall, ciCallsOf } from "./ci-calls.js";
import { installSteps } from "./installs.js";
import { meaningOf } from "./names.js";
import { repositoryChoices } from "./repository.js";
import { runsFor } from "./score.js";
import { serviceSteps } from "./service-steps.js";
import { votesOf } from "./votes.js";

const ENV_TEMPLATES = [".env.example", ".env.sample", ".env.template", ".env.dist", "example.env", "env.example"];
const PREPARING = ["migrate", "generate", "build"] as const;
/** These set up CI itself, or pick a toolchain. */
const CI_VARIABLE = /^(?:CI|GITHUB_.*|GH_TOKEN|CODECOV_TOKEN|.*COLOR.*|.*_VERSION|TERM|PATH)$/i;

/** Where CI runs the tests: the chosen command, or else any test in its folder. */
const testCallOf = onDemand(async (inventory): Promise<CiCall | undefined> => {
  const test = (await repositoryChoices(inventory)).get("test");
  if (!test) return undefined;
  const isTest = (call: CiCall): boolean => call.folder === test.folder && runsFor(call, "test").length > 0;
  return (await votesOf(inventory)).callFor(test, "test") ?? (await ciCallsOf(inventory)).find(isTest);
});

export async function setupOf(inventory: Inventory): Promise<SetupStep[]> {
  const choices = await repositoryChoices(inventory);
  const testCall = await testCallOf(inventory);
  const inJob = (await ciCallsOf(inventory)).filter(({ job }) => job === testCall?.job);
  const before = testCall
    ? inJob.slice(0, inJob.indexOf(testCall)).filter(({ step, effects }) => !step.mayFail && !effects.dropsData)
    : [];
  const services = await serviceSteps(inventory, testCall && { job: testCall.job, before });
  const migrate = services.length > 0 ? choices.get("migrate") : undefined;
  const steps = [
    ...submoduleSteps(inventory),
    ...(await installSteps(inventory, before)),
    ...envSteps(inventory, before, choices.get("test")?.folder ?? "."),
    ...services,
    ...(defaultBuildFor(choices.get("test")) ??
      (testCall ? before.flatMap(preparingStep) : migrate ? [stepOf("migrate", migrate)] : [])),
  ];
  return steps.filter((step, i) => steps.findIndex(({ command }) => command === step.command) === i);
}

export async function environmentOf(inventory: Inventory): Promise<EnvironmentVariable[]> {
  const call = await testCallOf(inventory);
  if (!call) return [];
  const inline = (call.command?.variables ?? []).map((name) => ({ name, file: call.step.file, line: call.line }));
  const all = [...call.job.variables, ...call.step.variables, ...inline].filter(({ name }) => !CI_VARIABLE.test(name));
  return [...new Map(all.map(({ name, file, line }) => [name, defined({ name, file, line })])).values()];
}

/** A default such as `ctest --test-dir build` needs the default build: CI's may write to another folder. */
function defaultBuildFor(test: Candidate | undefined): SetupStep[] | undefined {
  const needsBuild = test?.source === "default" && runsFor(test, "test").some(({ program }) => program?.needsBuild);
  const command = needsBuild && test.pkg?.facts.defaultCommands.build;
  return command ? [stepOf("build", { ...test, command })] : undefined;
}

function submoduleSteps({ files }: Inventory): SetupStep[] {
  return files.has(".gitmodules")
    ? [{ kind: "submodules", command: "git submodule update --init --recursive", file: ".gitmodules" }]
    : [];
}

/** The files that CI copies into place, and else the usual template of .env. */
function envSteps({ files }: Inventory, before: readonly CiCall[], testFolder: string): SetupStep[] {
  const copy = (from: string, to: string): string => `cp -n ${shellPath(from)} ${shellPath(to)}`;
  const steps = new Map<string, SetupStep>();
  for (const { command, text, folder, step, line } of before) {
    const [program, from, to, more] = command?.words.filter((word) => !word.startsWith("-")) ?? [];
    const [source, target] = [from, to].map((word) => word && resolve(folder, word));
    if (program !== "cp" || text === undefined || more !== undefined || !source || !target) continue;
    const isNew = !files.has(target) && !files.folders.has(target) && files.folders.has(folderOf(target));
    if (files.has(source) && isNew)
      steps.set(target, defined({ kind: "env", command: copy(source, target), file: step.file, line }));
  }
  for (const folder of unique([".", testFolder])) {
    const template = files.pick(folder, ...ENV_TEMPLATES);
    const target = join(folder, ".env");
    if (template && !files.has(target) && !steps.has(target))
      steps.set(target, { kind: "env", command: copy(template, target), file: template });
  }
  return [...steps.values()];
}

function preparingStep({ text, folder, effects, step, line }: CiCall): SetupStep[] {
  const jobs = [...effects.runs].map(({ program }) => program?.job);
  const [script] = effects.scripts;
  const isOnlyPreparing = jobs.every(
    (job) => job === undefined || job === "install" || PREPARING.some((kind) => kind === job),
  );
  const named = script && PREPARING.find((kind) => meaningOf(script.name).suggests.has(kind));
  const kind = named ?? (isOnlyPreparing ? PREPARING.find((one) => jobs.includes(one)) : undefined);
  if (text === undefined || !kind || step.isConditional) return [];
  return [defined({ kind, command: commandFrom(".", { command: text, folder }), file: step.file, line })];
}

function stepOf(kind: SetupStep["kind"], choice: Candidate): SetupStep {
  return defined({ kind, command: commandFrom(".", choice), file: choice.file, line: choice.line() });
}

import type { StackReport } from "../report.js";
import { type RepositoryOptions, withRepository } from "../repository.js";
import type { Files } from "../tree/files.js";
import type { AnalyseOptions } from "./analyse.js";

export interface StackOptions extends RepositoryOptions {
  /** Count docs, examples and fixtures too. */
  all?: boolean;
}

/** What the repository at `path` is built with. Rejects if the folder, the revision or stackprint.json is unusable. */
export function detectStack(path = ".", options: StackOptions = {}): Promise<StackReport> {
  return withRepository(path, options, (files, overrides) => reportOn(files, { overrides, all: options.all }));
}

export async function reportOn(files: Files, options: AnalyseOptions): Promise<StackReport> {
  const [{ analyse }, { buildReport }] = await Promise.all([import("./analyse.js"), import("./report.js")]);
  return buildReport(await analyse(files, options));
}

import { join } from "../../base/paths.js";
import type { Commands } from "../../base/terms.js";
import type { Files } from "../../tree/files.js";
import type { Dependency } from "./facts.js";

/** A command that works where one of `packages` is a dependency and one of `paths` (files or folders) exists. */
export interface Tool {
  job: keyof Commands;
  command: string;
  packages?: readonly string[];
  paths?: readonly string[];
}

/** For each job, the command of the first tool that fits. */
export function commandsFromTools(
  files: Files,
  folder: string,
  dependencies: Dependency[],
  tools: readonly Tool[],
): Commands {
  const declared = new Set(dependencies.map(({ name }) => name.toLowerCase()));
  const exists = (path: string): boolean =>
    files.folders.has(join(folder, path)) || files.pick(folder, path) !== undefined;
  const commands: Commands = {};
  for (const { job, command, packages, paths } of tools) {
    const isDeclared = packages?.some((name) => declared.has(name)) ?? true;
    if (isDeclared && (paths?.some(exists) ?? true)) commands[job] ??= command;
  }
  return commands;
}

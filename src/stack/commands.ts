import type { Commands } from "../report.js";
import { shellPath } from "../shell.js";
import type { Files } from "../tree/files.js";
import { depthOf } from "../tree/paths.js";
import type { Lead } from "./lead.js";
import { taskCommands } from "./tasks.js";
import type { AnalysedUnit } from "./units.js";

const JOBS = ["install", "add", "dev", "build", "test", "lint", "format", "typecheck", "start"] as const;

/** For each job, the first source that has a command. */
function firstOf(...sources: (Commands | undefined)[]): Commands {
  const commands: Commands = {};
  for (const job of JOBS) {
    const command = sources.find((source) => source?.[job])?.[job];
    if (command) commands[job] = command;
  }
  return commands;
}

/** The manifest's scripts, then a task runner's, then the defaults. */
export async function packageCommands(files: Files, { path, project, isShell }: AnalysedUnit): Promise<Commands> {
  // A native shell is built by its app's tools, and seldom alone.
  const defaults = isShell ? { install: project.defaultCommands.install } : project.defaultCommands;
  return firstOf(project.declaredCommands, await taskCommands(files, path), defaults);
}

/**
 * The leading package's commands. Scripts of other ecosystems at the top fill the gaps, as Laravel's `npm run dev`
 * does. Where several packages stand side by side with nothing above them, none speaks for the repository.
 */
export async function repositoryCommands(
  files: Files,
  units: readonly AnalysedUnit[],
  lead: Lead | undefined,
): Promise<Commands> {
  const atTop = units.filter(({ path }) => path === ".");
  const scripts = atTop.map(({ project }) => project.declaredCommands);
  // A stray lock file at the top has no commands worth giving.
  const root = atTop.find(
    ({ ecosystem, kind, project }) =>
      ecosystem === lead?.ecosystem && (kind === "main" || project.manifests.length > 0),
  );
  if (root) return firstOf(await packageCommands(files, root), ...scripts);

  const declared = firstOf(await taskCommands(files, "."), ...scripts);
  if (!lead?.unit) return declared;
  const { workspace } = lead.unit.project;
  const unit = units.find(({ path, ecosystem }) => path === workspace && ecosystem === lead.ecosystem) ?? lead.unit;
  const isRival = ({ kind, path }: AnalysedUnit): boolean =>
    kind === "main" && path !== unit.path && depthOf(path) === depthOf(unit.path);
  if (units.some(isRival)) return declared;
  const own = Object.entries(await packageCommands(files, unit));
  return firstOf(
    declared,
    Object.fromEntries(own.map(([job, command]) => [job, `cd ${shellPath(unit.path)} && ${command}`])),
  );
}

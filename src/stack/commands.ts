import type { Commands } from "../report.js";
import { shellPath } from "../shell.js";
import type { Files } from "../tree/files.js";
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
export async function packageCommands(files: Files, { path, project }: AnalysedUnit): Promise<Commands> {
  return firstOf(project.declaredCommands, await taskCommands(files, path), project.defaultCommands);
}

/** The leading package's commands. Scripts of other ecosystems at the top fill the gaps, as Laravel's `npm run dev` does. */
export async function repositoryCommands(
  files: Files,
  units: readonly AnalysedUnit[],
  lead: Lead | undefined,
): Promise<Commands> {
  const tasks = await taskCommands(files, ".");
  const others = units.filter(({ path }) => path === ".").map(({ project }) => project.declaredCommands);
  // Of several packages side by side, none speaks for the repository.
  const [sole, ...rivals] = lead?.units ?? [];
  if (!sole || rivals.length > 0) return firstOf(tasks, ...others);
  const own = await packageCommands(files, sole);
  if (sole.path === ".") return firstOf(own, ...others);
  const fromTop = Object.entries(own).map(([job, command]) => [job, `cd ${shellPath(sole.path)} && ${command}`]);
  return firstOf(tasks, ...others, Object.fromEntries(fromTop));
}

import { depthOf } from "../../base/paths.js";
import { shellPath } from "../../base/quoting.js";
import type { Commands } from "../../base/terms.js";
import type { Files } from "../../tree/files.js";
import type { Lead } from "../lead.js";
import type { AnalysedPackage } from "../package.js";
import { taskCommands } from "./tasks.js";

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
export async function packageCommands(files: Files, { path, facts, isShell }: AnalysedPackage): Promise<Commands> {
  // A native shell is built by its app's tools, and seldom alone.
  const defaults = isShell ? { install: facts.defaultCommands.install } : facts.defaultCommands;
  return firstOf(facts.declaredCommands, await taskCommands(files, path), defaults);
}

/**
 * The leading package's commands. Scripts of other ecosystems at the top fill the gaps, as Laravel's `npm run dev`
 * does. Where several packages stand side by side with nothing above them, none speaks for the repository.
 */
export async function repositoryCommands(
  files: Files,
  packages: readonly AnalysedPackage[],
  lead: Lead | undefined,
): Promise<Commands> {
  const atTop = packages.filter(({ path }) => path === ".");
  const scripts = atTop.map(({ facts }) => facts.declaredCommands);
  // A stray lock file at the top has no commands worth giving.
  const root = atTop.find(
    ({ ecosystem, kind, facts }) => ecosystem === lead?.ecosystem && (kind === "main" || facts.manifests.length > 0),
  );
  if (root) return firstOf(await packageCommands(files, root), ...scripts);

  const declared = firstOf(await taskCommands(files, "."), ...scripts);
  if (!lead?.pkg) return declared;
  const { workspace } = lead.pkg.facts;
  const pkg = packages.find(({ path, ecosystem }) => path === workspace && ecosystem === lead.ecosystem) ?? lead.pkg;
  const isRival = ({ kind, path }: AnalysedPackage): boolean =>
    kind === "main" && path !== pkg.path && depthOf(path) === depthOf(pkg.path);
  if (packages.some(isRival)) return declared;
  const own = Object.entries(await packageCommands(files, pkg));
  return firstOf(
    declared,
    Object.fromEntries(own.map(([job, command]) => [job, `cd ${shellPath(pkg.path)} && ${command}`])),
  );
}

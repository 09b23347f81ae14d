// The forms of a manager's install: with the lock file left alone, and with the hooks switched off.
import { compareText } from "../../../base/collections.js";
import type { Dependency } from "../facts.js";
import type { Workplace } from "../program.js";
import { isYarnBerry } from "./commands.js";
import { nodeManager } from "./manager.js";

export async function withoutHooks({ files, folder, facts }: Workplace): Promise<string> {
  const root = facts.workspace ?? folder;
  if (files.pick(root, "rush.json")) return "--ignore-hooks";
  return isYarnBerry(await nodeManager(files, root)) ? "--mode=skip-build" : "--ignore-scripts";
}

export async function installForSetup(place: Workplace, install: string, ciFlags: readonly string[]): Promise<string> {
  const { files, folder, facts } = place;
  const { manager, lockFile } = facts;
  if (!install.startsWith(`${manager} install`)) return install;
  const command = [install, ...ciFlags].join(" ");
  if (lockFile === undefined) return command;
  // The strict forms refuse a lock file that is out of date.
  const isCurrent = await locksEveryDependency(place, lockFile);
  if (manager === "npm") return isCurrent ? command.replace("npm install", "npm ci") : `${command} --no-save`;
  if (isYarnBerry(await nodeManager(files, folder))) return isCurrent ? `${command} --immutable` : command;
  const lenient = { yarn: "--pure-lockfile", pnpm: "--no-lockfile", bun: "--no-save" }[manager ?? ""];
  return `${command} ${isCurrent ? "--frozen-lockfile" : lenient}`;
}

async function locksEveryDependency({ files, facts }: Workplace, lockFile: string): Promise<boolean> {
  const text = lockFile.endsWith(".lockb") ? undefined : await files.text(lockFile, "lock");
  const fromRegistry = facts.dependencies.filter(({ scope, alias }) => scope !== "local" && !alias);
  // From its second format on, npm's lock file repeats the manifest's ranges at its top.
  const top =
    facts.manager === "npm" && text?.includes('"packages":')
      ? text.split('"node_modules/', 1)[0]?.replaceAll('": "', '":"')
      : undefined;
  const isNamed = text === undefined ? () => true : searcher(text);
  const isLocked = ({ name, declared = "" }: Dependency): boolean =>
    top !== undefined && /^[\d^~]/.test(declared) ? top.includes(`"${name}":"${declared}"`) : isNamed(name);
  return fromRegistry.toSorted((a, b) => compareText(a.name, b.name)).every(isLocked);
}

/** A lock file is sorted by name, so each search goes on from where the last one ended. */
function searcher(text: string): (name: string) => boolean {
  let from = 0;
  return (name) => {
    const at = text.indexOf(name, from);
    if (at >= 0) from = at;
    return at >= 0 || text.includes(name);
  };
}

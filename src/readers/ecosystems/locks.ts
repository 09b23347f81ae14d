// Lock files run to megabytes, and a scan wants a dozen versions from them. So they are searched, not parsed whole.

import { compareVersions } from "../../base/versions.js";
import { mergeConflict } from "../../formats/invalid.js";
import type { Files } from "../../tree/files.js";
import type { Requirement } from "./facts.js";
import type { Workplace } from "./program.js";
import { mayMeet } from "./requirement.js";
import { reportFault } from "./text.js";

/** A lock file without a manifest makes a package only at the top. Further down it is a leftover. */
export function isLeftoverLock(folder: string): boolean {
  return folder !== ".";
}

/** A lock file's text. With an unresolved merge conflict it is undefined, as either side's versions may be wrong. */
export async function lockText(files: Files, path: string): Promise<string | undefined> {
  const text = await files.text(path, "lock");
  const conflict = mergeConflict(text ?? "");
  reportFault(files, path, conflict);
  return conflict ? undefined : text;
}

/** Of several locked versions, the one that shares most leading numbers with the declared one; the higher on a tie. */
export function closestVersion(locked: readonly string[], declared: string | undefined): string | undefined {
  const wanted = declared?.split(".") ?? [];
  const shared = (version: string): number => {
    const parts = version.split(".");
    const differs = wanted.findIndex((part, i) => part !== parts[i]);
    return differs < 0 ? wanted.length : differs;
  };
  return locked.toSorted((a, b) => shared(b) - shared(a) || compareVersions(b, a))[0];
}

/** Of several locked versions, the closest of those that meet the requirement; if none does, of all. */
export function bestVersion(locked: readonly string[], requirement: Requirement, purlType: string): string | undefined {
  const fitting = locked.length > 1 ? locked.filter((version) => mayMeet(version, requirement, purlType)) : [];
  return closestVersion(fitting.length > 0 ? fitting : locked, requirement.version);
}

/** The starting points and all that they need, directly or not. It tells which locked packages the product needs. */
export function reachableFrom<T>(starts: Iterable<T>, needsOf: (one: T) => Iterable<T>): Set<T> {
  const reached = new Set(starts);
  // A Set is iterated up to its last item, even one added on the way.
  for (const one of reached) for (const needed of needsOf(one)) reached.add(needed);
  return reached;
}

export async function mentions(files: Files, lockFile: string | undefined, text: string): Promise<boolean> {
  return lockFile !== undefined && ((await files.text(lockFile, "lock")) ?? "").includes(text);
}

/** Whether nothing brings a tool. A dependency with the tool's name in its own is a plugin or a preset, and may. */
export async function isNotInstalled({ files, facts }: Workplace, tool: string): Promise<boolean> {
  if (facts.dependencies.some(({ name }) => name.includes(tool))) return false;
  // With no lock file to show it, another member of a workspace may bring it.
  if (facts.lockFile === undefined) return facts.workspace === undefined;
  return (await files.text(facts.lockFile, "lock"))?.includes(tool) === false;
}

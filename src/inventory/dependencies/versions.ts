// Which version of a dependency is in use, and how firmly that is known.
import type { VersionKind } from "../../base/terms.js";
import type { Dependency } from "../../readers/ecosystems/facts.js";
import { mayMeet } from "../../readers/ecosystems/requirement.js";
import type { Inventory } from "../inventory.js";
import type { AnalysedPackage } from "../packages/package.js";

export interface KnownVersion {
  version: string;
  versionKind: VersionKind;
}

/** The lock file's version, unless the declaration rules that out; else the declared one. */
export async function versionOf(
  inventory: Inventory,
  pkg: AnalysedPackage,
  declared: Dependency,
): Promise<KnownVersion | undefined> {
  const locked = await pkg.facts.lockedVersion?.(declared);
  // Without a lock file, what resolves a version is a pin in another manifest, such as a constraints file.
  if (locked && (await isInUse(inventory, pkg, declared, locked))) {
    return { version: withoutV(locked), versionKind: pkg.facts.lockFile ? "locked" : "pinned" };
  }
  const { version, versionKind = "minimum" } = declared;
  return version ? { version: withoutV(version), versionKind } : undefined;
}

async function isInUse(
  { files }: Inventory,
  { facts, ecosystem }: AnalysedPackage,
  declared: Dependency,
  locked: string,
): Promise<boolean> {
  const { name, alias, file, registry = ecosystem.registry } = declared;
  const allows = (one: Dependency): boolean => mayMeet(locked, one, registry.purlType);
  if (allows(declared)) return true;
  const excuse = await facts.whyLockDiffers?.(declared, locked);
  if (excuse) return excuse === "overridden";
  // A manifest that is a program may declare a name once in each branch of a condition.
  if (facts.dependencies.some((one) => one.name === name && one.alias === alias && one.file === file && allows(one)))
    return true;
  const message = `${name} is locked at ${withoutV(locked)}, which ${file} rules out; the declared version is reported`;
  files.diagnostics.add("stale-lock", facts.lockFile ?? file, message);
  return false;
}

export function withoutV(version: string): string {
  return version.replace(/^v(?=\d)/, "");
}

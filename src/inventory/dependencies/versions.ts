// Which version of a dependency is in use, and how firmly that is known.
import type { VersionKind } from "../../base/terms.js";
import type { Declaration, PackageFacts } from "../../readers/ecosystems/facts.js";

export interface KnownVersion {
  version: string;
  versionKind: VersionKind;
}

/** The lock file's version, else the declared one. */
export async function versionOf(facts: PackageFacts, declared: Declaration): Promise<KnownVersion | undefined> {
  const resolved = await facts.lockedVersion?.(declared);
  // Without a lock file, what resolves a version is a pin in another manifest, such as a constraints file.
  if (resolved) return { version: withoutV(resolved), versionKind: facts.lockFile ? "locked" : "pinned" };
  const { version, versionKind = "minimum" } = declared;
  return version ? { version: withoutV(version), versionKind } : undefined;
}

export function withoutV(version: string): string {
  return version.replace(/^v(?=\d)/, "");
}

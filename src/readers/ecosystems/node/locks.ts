// The version that a lock file holds for one dependency of one package.

import { folderOf, nameOf } from "../../../base/paths.js";
import { textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { bunVersion, npmVersion } from "./json-locks.js";
import { type Manifest, rangeOf } from "./manifest.js";
import { pnpmVersion } from "./pnpm-lock.js";
import { yarnVersion } from "./yarn-lock.js";

export interface LockQuery {
  lockFile: string;
  /** The package's folder, from the lock file's. */
  folder: string;
  packageName: string | undefined;
  /** The name under which the dependency is installed. */
  key: string;
  /** As the manifest writes it; undefined for a package that is imported but not declared. */
  range: string | undefined;
  version: string | undefined;
}

type Lookup = (files: Files, query: LockQuery) => Promise<string | undefined>;

const LOOKUPS: Record<string, Lookup> = {
  "package-lock.json": npmVersion,
  "npm-shrinkwrap.json": npmVersion,
  "pnpm-lock.yaml": pnpmVersion,
  "yarn.lock": yarnVersion,
  "bun.lock": bunVersion,
};

export async function lockedVersion(
  files: Files,
  lockFile: string | undefined,
  folder: string,
  dependency: Dependency,
  manifest: Manifest | undefined,
): Promise<string | undefined> {
  if (lockFile === undefined) return undefined;
  const key = dependency.alias ?? dependency.name;
  const version = await LOOKUPS[nameOf(lockFile).toLowerCase()]?.(files, {
    lockFile,
    folder: files.relative(folderOf(lockFile), folder),
    packageName: textAt(manifest?.data, "name"),
    key,
    range: rangeOf(manifest, key),
    version: dependency.version,
  });
  // A link, a URL or a commit stands in the same place as a version.
  return version !== undefined && /^\d+\.\d+\.\d+[\w.+-]*$/.test(version) ? version : undefined;
}

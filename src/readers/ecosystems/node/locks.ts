// What a lock file holds, whichever manager wrote it.

import { nameOf } from "../../../base/paths.js";
import { textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, LockedDependency } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import * as bun from "./bun-lock.js";
import type { LockFormat } from "./lock-format.js";
import { rangeOf } from "./manifest.js";
import * as npm from "./npm-lock.js";
import * as pnpm from "./pnpm-lock.js";
import { JSR } from "./registry.js";
import * as yarn from "./yarn-lock.js";

const FORMATS: Record<string, LockFormat> = {
  "package-lock.json": npm,
  "npm-shrinkwrap.json": npm,
  "pnpm-lock.yaml": pnpm,
  "yarn.lock": yarn,
  "bun.lock": bun,
};

/** `folder` is the package's, as the lock file names it. */
export async function lockedVersion(
  files: Files,
  lockFile: string,
  folder: string,
  dependency: Dependency,
  manifest: Manifest | undefined,
): Promise<string | undefined> {
  const key = dependency.alias ?? dependency.name;
  const query = {
    lockFile,
    folder,
    packageName: textAt(manifest?.data, "name"),
    key,
    range: rangeOf(manifest, key),
    requirement: dependency,
  };
  return asVersion(await FORMATS[nameOf(lockFile).toLowerCase()]?.findVersion(files, query));
}

export async function lockedDependencies(files: Files, lockFile: string, root: string): Promise<LockedDependency[]> {
  const format = FORMATS[nameOf(lockFile).toLowerCase()];
  if (!format) {
    files.diagnostics.add(
      "unreadable-file",
      lockFile,
      "Bun's binary lock file is not read, so its packages are not listed",
    );
    return [];
  }
  // A package from a URL may have that URL in place of its name.
  const named = (await format.listAll(files, lockFile, root)).filter(({ name }) =>
    /^(?:@[^/:@]+\/)?[^/:@]+$/.test(name),
  );
  return named.map((locked) => {
    // JSR serves "@std/fs" to npm's clients as "@jsr/std__fs".
    const fromJsr = locked.name.startsWith("@jsr/") && {
      name: `@${locked.name.slice(5).replace("__", "/")}`,
      registry: JSR,
    };
    return { ...locked, ...fromJsr, version: asVersion(locked.version) };
  });
}

/** Undefined for the link, URL or commit that a lock file may give in place of a version. */
function asVersion(text: string | undefined): string | undefined {
  return text !== undefined && /^\d+\.\d+\.\d[\w.+-]*$/.test(text) ? text : undefined;
}

/**
 * Whether a lock file has none of these packages. Every format writes a name after a quote, a slash or a space. One
 * that lacks the first of `declared` is stale or binary, and shows nothing.
 */
export async function locksNone(
  files: Files,
  lockFile: string,
  declared: readonly Dependency[],
  names: readonly string[],
): Promise<boolean> {
  if (declared.some(({ name }) => names.includes(name)) || lockFile.endsWith(".lockb")) return false;
  const text = (await files.text(lockFile, "lock")) ?? "";
  const holds = (name: string): boolean =>
    name.endsWith("*")
      ? text.includes(name.slice(0, -1))
      : [`/${name}"`, `"${name}"`, `"${name}@`, `'${name}@`, ` ${name}@`, `\n${name}@`, `/${name}@`, `/${name}/`].some(
          (form) => text.includes(form),
        );
  return holds(declared[0]?.name ?? "") && !names.some(holds);
}

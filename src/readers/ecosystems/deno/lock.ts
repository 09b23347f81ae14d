import { append } from "../../../base/collections.js";
import { folderOf, isWithin, nameOf, resolve } from "../../../base/paths.js";
import { majorOf } from "../../../base/versions.js";
import { keyLines } from "../../../formats/key-lines.js";
import { asText, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockedDependency } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import { closestVersion } from "../locks.js";
import { splitAtVersion } from "../node/lock-format.js";
import { JSR, NPM } from "../node/registry.js";
import { parseSpecifier } from "./specifier.js";

/** deno.lock, unless the config turns it off or gives it another name. */
export function lockFileOf(files: Files, folder: string, config: Manifest | undefined): string | undefined {
  const setting = at(config?.data, "lock");
  if (setting === false) return undefined;
  const path = resolve(folder, asText(setting) ?? textAt(setting, "path") ?? "deno.lock");
  return path !== undefined && isWithin(folder, path) ? files.pick(folderOf(path), nameOf(path)) : undefined;
}

export async function lockedVersion(
  files: Files,
  lockFile: string,
  { name, version, versionKind }: Dependency,
): Promise<string | undefined> {
  const closest = closestVersion((await versionsByName(files, lockFile)).get(name) ?? [], version);
  if (version === undefined || closest === undefined) return closest;
  // A version that does not fit was locked for something else, such as a dependency's own dependency.
  const fits = versionKind === "pinned" ? closest === version : majorOf(closest) === majorOf(version);
  return fits ? closest : undefined;
}

/** The lock file does not tell what is only for development. */
export async function lockedDependencies(files: Files, file: string): Promise<LockedDependency[]> {
  const lock = await files.json(file, "lock");
  const lineOf = keyLines((await files.text(file, "lock")) ?? "");
  // The tables are at the top since version 4 of the format, under `packages` in 3, and npm's is one further down in 2.
  const tableOf = (name: string): unknown => at(lock, name, "packages") ?? at(lock, "packages", name) ?? at(lock, name);
  const packages = [JSR, NPM].flatMap((registry) =>
    entriesOf(tableOf(registry.purlType)).flatMap(([key]) => {
      const [name, rest] = splitAtVersion(key);
      return /^\d/.test(rest) ? { name, registry, version: rest.split("_", 1)[0], key } : [];
    }),
  );
  // Each file of a module on the web has an entry.
  const modules = entriesOf(at(lock, "remote")).flatMap(([key]) => {
    const specified = parseSpecifier(key);
    return specified?.versionKind === "pinned" ? { ...specified, key } : [];
  });
  return [...packages, ...modules].map(({ name, registry, version, key }) => ({
    name,
    registry,
    version,
    scope: "runtime",
    file,
    line: lineOf(key),
  }));
}

const versionsByName = oncePerScan(async (files, path): Promise<Map<string, string[]>> => {
  const lock = await files.json(path, "lock");
  const versions = new Map<string, string[]>();
  // Versions 4 and 5 of the format answer "npm:a@^1" with "1.2.0", 3 with "npm:a@1.2.0", and 2 "a@^1" with "a@1.2.0".
  const specifiers = at(lock, "specifiers") ?? at(lock, "packages", "specifiers") ?? at(lock, "npm", "specifiers");
  for (const [request, answer] of entriesOf(specifiers)) {
    const name = parseSpecifier(request.includes(":") ? request : `npm:${request}`)?.name;
    // Peers follow the version, after an underscore.
    const version = /(?:^|@)(\d+\.\d+\.\d[^_@]*)/.exec(asText(answer) ?? "")?.[1];
    if (name && version) append(versions, name, version);
  }
  // A URL without an exact version is locked by where it redirects to.
  for (const [, target] of entriesOf(at(lock, "redirects"))) {
    const { name, version } = parseSpecifier(asText(target) ?? "") ?? {};
    if (name && version) append(versions, name, version);
  }
  return versions;
});

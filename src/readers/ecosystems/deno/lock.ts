import { append } from "../../../base/collections.js";
import { folderOf, isWithin, nameOf, resolve } from "../../../base/paths.js";
import { asText, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { closestVersion } from "../locks.js";
import type { Config } from "./config.js";
import { parseSpecifier } from "./specifier.js";

/** deno.lock, unless the config turns it off or gives it another name. */
export function lockFileOf(files: Files, folder: string, config: Config | undefined): string | undefined {
  const setting = at(config?.data, "lock");
  if (setting === false) return undefined;
  const path = resolve(folder, asText(setting) ?? textAt(setting, "path") ?? "deno.lock");
  return path !== undefined && isWithin(folder, path) ? files.pick(folderOf(path), nameOf(path)) : undefined;
}

export async function lockedVersion(
  files: Files,
  lockFile: string,
  { name, version }: Dependency,
): Promise<string | undefined> {
  const closest = closestVersion((await readLock(files, lockFile)).get(name) ?? [], version);
  // Another major version answers some other request, perhaps a dependency's.
  return version === undefined || closest?.split(".")[0] === version.split(".")[0] ? closest : undefined;
}

const readLock = oncePerScan(async (files, path): Promise<Map<string, string[]>> => {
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

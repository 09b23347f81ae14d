import { append, groupBy } from "../../../base/collections.js";
import { folderOf, isWithin, nameOf, resolve } from "../../../base/paths.js";
import { keyLines } from "../../../formats/key-lines.js";
import { asText, asTexts, at, entriesOf, isTable, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockExcuse, LockedDependency } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import { bestVersion } from "../locks.js";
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
  dependency: Dependency,
): Promise<string | undefined> {
  return bestVersion((await versionsByName(files, lockFile)).get(dependency.name) ?? [], dependency, "npm");
}

/** The lock file repeats what the configs asked for. Any other version was locked for an import, or for another package. */
export async function whyLockDiffers(
  files: Files,
  lockFile: string,
  { name, file }: Dependency,
): Promise<LockExcuse | undefined> {
  const asked = JSON.stringify(at(await files.json(lockFile, "lock"), "workspace") ?? "");
  return /\.jsonc?$/.test(file) && asked.includes(`:${name}@`) ? undefined : "unrelated";
}

export async function lockedDependencies(files: Files, file: string): Promise<LockedDependency[]> {
  const lock = await files.json(file, "lock");
  const lineOf = keyLines((await files.text(file, "lock")) ?? "");
  // The tables are at the top since version 4 of the format, under `packages` in 3, and npm's is one further down in 2.
  const tableOf = (name: string): unknown => at(lock, name, "packages") ?? at(lock, "packages", name) ?? at(lock, name);
  const packages = [JSR, NPM].flatMap((registry) =>
    entriesOf(tableOf(registry.purlType)).flatMap(([key, entry]) => {
      const [name, rest] = splitAtVersion(key);
      const id = `${registry.purlType}:${key}`;
      return /^\d/.test(rest) ? { name, registry, version: rest.split("_", 1)[0], id, entry, line: lineOf(key) } : [];
    }),
  );
  const byName = groupBy(packages, ({ registry, name }) => `${registry.purlType}:${name}`);
  /** A request is a specifier, an entry's key, or a bare name where only one version is locked. */
  const idsFor = (request: string): string[] => {
    const [name] = splitAtVersion(request.slice("npm:".length));
    const named = request.slice(0, "npm:".length) + name;
    const answer = textAt(tableOf("specifiers"), request);
    if (answer !== undefined) return [/^\d/.test(answer) ? `${named}@${answer}` : answer];
    return request === named ? (byName.get(named) ?? []).map(({ id }) => id) : [request];
  };
  // Each file of a module on the web has an entry, with no edges.
  const modules = entriesOf(at(lock, "remote")).flatMap(([key]) => {
    const { name = "", registry, version, versionKind } = parseSpecifier(key) ?? {};
    return versionKind === "pinned" ? { name, registry, version, file, line: lineOf(key) } : [];
  });
  return [
    ...packages.map(({ entry, ...one }) => ({ ...one, needs: requestsOf(entry).flatMap(idsFor), file })),
    ...modules,
  ];
}

/** Each starts with "jsr:" or "npm:". An npm package lists bare keys, and an alias as "alias@npm:name@1.2.3". */
function requestsOf(entry: unknown): string[] {
  return ["dependencies", "optionalDependencies"]
    .map((section) => at(entry, section))
    .flatMap((listed) => asTexts(isTable(listed) ? Object.values(listed) : listed))
    .map((written) => (written.startsWith("jsr:") ? written : `npm:${written.split("npm:").at(-1)}`));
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

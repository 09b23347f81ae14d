// Cargo.lock.
import { groupBy } from "../../../base/collections.js";
import { folderOf } from "../../../base/paths.js";
import { asTexts, at, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, LockedDependency } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import { bestVersion } from "../locks.js";
import { canonicalName } from "../registry.js";
import { allPackageTables, packageTableFinder } from "../toml-lock.js";
import { CRATES } from "./registry.js";

const finderOf = oncePerScan((files, path) => packageTableFinder(files, path, (name) => canonicalName(CRATES, name)));

/** `user` is the name of the crate that has the dependency. */
export async function lockedVersion(
  files: Files,
  path: string,
  user: string,
  dependency: Dependency,
): Promise<string | undefined> {
  const find = await finderOf(files, path);
  const tables = await find(dependency.name);
  if (tables.length < 2) return tables[0]?.version;
  // Where a crate is locked twice, the table of each user says which it takes: "syn 2.0.87".
  const own = (await find(user)).find(({ table }) => table.source === undefined);
  const taken = asTexts(own?.table.dependencies).flatMap((entry) => {
    const [crate, version] = entry.split(" ");
    return crate === tables[0]?.name && version ? version : [];
  });
  return bestVersion(taken.length > 0 ? taken : tables.flatMap(({ version }) => version ?? []), dependency, "cargo");
}

export async function lockedDependencies(files: Files, file: string): Promise<LockedDependency[]> {
  const root = files.pick(folderOf(file), "Cargo.toml");
  const patches = at(root && (await files.toml(root)), "patch", "crates-io");
  // An entry without a `source` is the repository's own crate, or a vendored copy of a public one, which is still
  // listed.
  const isVendored = (name: string): boolean => !isOwnPath(textAt(patches, name, "path") ?? ".");
  const tables = await allPackageTables(files, file);
  const byName = groupBy(tables, ({ name }) => name);
  // A dependency is "syn", or "syn 2.0.87" where several versions are locked. Its source may follow.
  const idOf = (written: string): string => {
    const [name = "", version = byName.get(name)?.[0]?.version] = written.split(" ");
    return `${name} ${version}`;
  };
  return tables.flatMap(({ name, version, table, line }) => {
    const source = textAt(table, "source");
    if (source === undefined && !isVendored(name)) return [];
    const qualifiers = source?.startsWith("git+") ? gitQualifiers(source) : undefined;
    return {
      name,
      version,
      qualifiers,
      id: `${name} ${version}`,
      needs: asTexts(table.dependencies).map(idOf),
      lacks: asTexts(table.dependencies).find((written) => !byName.has(written.split(" ", 1)[0] ?? "")),
      file,
      line,
    };
  });
}

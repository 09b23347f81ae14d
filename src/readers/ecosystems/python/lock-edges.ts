// Which package needs which, in uv.lock, poetry.lock, pdm.lock and pylock.toml.
import { firstOfEach, groupBy } from "../../../base/collections.js";
import { asList, asText, at, entriesOf, isTable, textAt } from "../../../formats/values.js";
import type { PackageTable } from "../toml-lock.js";
import { parseRequirement, pypiName } from "./requirement.js";

export function idOf({ name, version }: PackageTable): string {
  return `${pypiName(name)} ${version}`;
}

/** Gives the ids that a package needs. Undefined for a file with no edges, which pylock.toml may be. */
export function edgesAmong(tables: readonly PackageTable[]): ((user: PackageTable) => string[]) | undefined {
  if (!tables.some(({ table }) => table.dependencies)) return undefined;
  const byName = groupBy(firstOfEach(tables, idOf), ({ name }) => pypiName(name));
  return (user) =>
    needsIn(user).flatMap(({ name, version }) =>
      (byName.get(pypiName(name)) ?? []).filter((one) => version === undefined || one.version === version).map(idOf),
    );
}

/** Only uv says which version it means, and only where several are locked. */
function needsIn({ table }: PackageTable): { name: string; version?: string }[] {
  // Poetry has a table by name, PDM a list of requirements, and uv a list of tables.
  if (isTable(table.dependencies)) return Object.keys(table.dependencies).map((name) => ({ name }));
  // uv keeps only the extras that something asks for.
  const ofExtras = entriesOf(at(table, "optional-dependencies")).flatMap(([, needs]) => asList(needs));
  return [...asList(table.dependencies), ...ofExtras].flatMap((need) => {
    const name = textAt(need, "name") ?? parseRequirement(asText(need) ?? "")?.name;
    return name === undefined ? [] : { name, version: textAt(need, "version") };
  });
}

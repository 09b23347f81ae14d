// uv.lock, poetry.lock, pdm.lock and pylock.toml.

import { groupBy } from "../../../base/collections.js";
import { asList, asTexts, at, isTable, type Table, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import { gitQualifiers } from "../git-source.js";
import { reachableFrom } from "../locks.js";
import { allPackageTables, type PackageTable, packageTableFinder } from "../toml-lock.js";
import type { Lock } from "./lock.js";
import { edgesAmong, idOf } from "./lock-edges.js";
import { pathOfSource, pypiName } from "./requirement.js";

export async function openTomlLock(files: Files, file: string): Promise<Lock> {
  const find = await packageTableFinder(files, file, pypiName);
  return {
    releasesOf: async (key) =>
      (await find(key)).map(({ version, table }) => ({
        version,
        marker: markerOf(table),
        qualifiers: gitQualifiers(repositoryOf(table)),
      })),
    async all() {
      const tables = await allPackageTables(files, file);
      const needed = /uv\.lock$/i.test(file) ? neededAtRunTime(tables) : undefined;
      const names = new Set(tables.map(({ name }) => name));
      const needsOf = edgesAmong(tables);
      return tables.flatMap((entry) => {
        const { name, version, table, line } = entry;
        if (isOwn(table)) return [];
        const scope = (needed ? needed.has(name) : isInMainGroup(table)) ? "runtime" : "development";
        const qualifiers = gitQualifiers(repositoryOf(table));
        return {
          name: pypiName(name),
          version,
          qualifiers,
          scope,
          id: idOf(entry),
          needs: needsOf?.(entry),
          // uv names each need in a table, and locks them all. Poetry and PDM also list some that they leave out.
          lacks: asList(table.dependencies)
            .map((need) => textAt(need, "name"))
            .find((one) => one && !names.has(one)),
          file,
          line,
        };
      });
    },
  };
}

function markerOf(table: Table): string {
  const markers = table["resolution-markers"] ?? table.markers ?? table.marker;
  // Where a package's groups differ, Poetry writes a marker for each.
  return asTexts(isTable(markers) ? Object.values(markers) : markers).join(" or ");
}

/** Each tool has its own way to say that a package is installed from a folder. */
function isOwn(table: Table): boolean {
  const byUv = ["editable", "virtual", "directory"].map((key) => textAt(table, "source", key));
  const byPoetry = textAt(table, "source", "type") === "directory" ? textAt(table, "source", "url") : undefined;
  return [...byUv, byPoetry, pathOfSource(table), pathOfSource(table.directory)].some(isOwnPath);
}

/** As uv, Poetry, PDM and pylock.toml write it. */
function repositoryOf(table: Table): string | undefined {
  const byPoetry = textAt(table, "source", "type") === "git" ? textAt(table, "source", "url") : undefined;
  return textAt(table, "source", "git") ?? byPoetry ?? textAt(table, "git") ?? textAt(table, "vcs", "url");
}

/** Poetry from 1.5 to 1.8 records no groups. Its optional packages belong to extras. */
function isInMainGroup(table: Table): boolean {
  const groups = asTexts(table.groups ?? table.category ?? "main");
  return table.optional !== true && groups.some((group) => /^(?:main|default|prod|production)$/.test(group));
}

/**
 * uv.lock does not mark a package as for development. So the product's are found by following the projects'
 * `dependencies`.
 */
function neededAtRunTime(tables: PackageTable[]): Set<string> {
  const byName = groupBy(tables, ({ name }) => name);
  const projects = tables.filter(({ table }) => isOwn(table)).map(({ name }) => name);
  // An item is a name, or a name and an extra with a space between.
  return reachableFrom(projects, (item) => {
    const [name = "", extra] = item.split(" ");
    const keys = extra === undefined ? ["dependencies"] : ["optional-dependencies", extra];
    const needs = (byName.get(name) ?? []).flatMap(({ table }) => asList(at(table, ...keys)));
    return needs.flatMap((need) => {
      const next = textAt(need, "name") ?? "";
      return [next, ...asTexts(at(need, "extra")).map((wanted) => `${next} ${wanted}`)];
    });
  });
}

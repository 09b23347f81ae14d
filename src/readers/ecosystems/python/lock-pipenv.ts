// Pipfile.lock: a table of packages for each category. The product's is "default".
import { groupBy } from "../../../base/collections.js";
import { plainVersion } from "../../../base/versions.js";
import { keyLines } from "../../../formats/key-lines.js";
import { entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Lock } from "./lock.js";
import { pathOfSource, pypiName } from "./requirement.js";

export async function openPipenvLock(files: Files, file: string): Promise<Lock> {
  const categories = entriesOf(await files.json(file, "lock")).filter(([category]) => category !== "_meta");
  const releases = categories.flatMap(([category, packages]) =>
    entriesOf(packages)
      .filter(([, entry]) => pathOfSource(entry) === undefined)
      .map(([name, entry]) => ({ name: pypiName(name), version: plainVersion(textAt(entry, "version")), category })),
  );
  const byName = groupBy(releases, ({ name }) => name);
  return {
    releasesOf: async (key) => byName.get(key) ?? [],
    async all() {
      const lineOf = keyLines((await files.text(file, "lock")) ?? "");
      return releases.map(({ name, version, category }) => ({
        name,
        version,
        scope: category === "default" ? "runtime" : "development",
        file,
        line: lineOf(category, name),
      }));
    },
  };
}

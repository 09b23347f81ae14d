import { plainVersion } from "../../../base/versions.js";
import { keyFinder } from "../../../formats/lines.js";
import { asList, asText, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { VCPKG } from "./registry.js";

const VERSION_FIELDS = ["version", "version-semver", "version-string", "version-date"];

/** The dependencies of a vcpkg.json and of its features. An override outranks a minimum version. */
export async function vcpkgDependencies(files: Files, file: string): Promise<Dependency[]> {
  const manifest = await files.json(file);
  const lineOf = keyFinder((await files.text(file)) ?? "", namesIn);
  const overrides = new Map(
    asList(at(manifest, "overrides")).map((entry) => [
      textAt(entry, "name"),
      VERSION_FIELDS.map((field) => textAt(entry, field)).find(Boolean),
    ]),
  );
  const owners: [string, unknown][] = [["", manifest], ...entriesOf(at(manifest, "features"))];
  const defaults = asList(at(manifest, "default-features")).map((one) => asText(one) ?? textAt(one, "name") ?? "");
  const installed = new Set([manifest, ...defaults.map((name) => at(manifest, "features", name))]);
  return owners.flatMap(([featureName, owner]) =>
    asList(at(owner, "dependencies")).flatMap((entry): Dependency[] => {
      const name = asText(entry) ?? textAt(entry, "name");
      // A feature turns on others by depending on the port itself.
      if (!name || name === textAt(manifest, "name")) return [];
      // What follows "#" counts the port's own revisions.
      const declared = overrides.get(name) ?? textAt(entry, "version>=");
      const version = plainVersion(declared?.split("#")[0]);
      const versionKind = overrides.get(name) ? "pinned" : "minimum";
      const isTool = at(entry, "host") === true;
      const scope = installed.has(owner) && !isTool ? "runtime" : "development";
      const isOffered = !installed.has(owner) && !isTool && !/test|bench|doc|example/.test(featureName);
      return [
        { name, registry: VCPKG, declared, version, versionKind, scope, isOffered, file, line: () => lineOf(name) },
      ];
    }),
  );
}

/** The strings from the first list of dependencies on. */
function* namesIn(text: string): Iterable<[string, number]> {
  const start = text.indexOf('"dependencies"');
  for (const { 1: name = "", index } of text.matchAll(/"([\w.-]+)"(?! ?:)/g)) if (index > start) yield [name, index];
}

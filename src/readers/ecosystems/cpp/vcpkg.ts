import { plainVersion } from "../../../base/versions.js";
import { lineOf } from "../../../formats/lines.js";
import { asList, asText, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";

const VERSION_FIELDS = ["version", "version-semver", "version-string"];

/** The dependencies of a vcpkg.json and of its features. An override outranks a minimum version. */
export async function vcpkgDependencies(files: Files, file: string): Promise<Dependency[]> {
  const manifest = await files.json(file);
  const text = (await files.text(file)) ?? "";
  const overrides = new Map(
    asList(at(manifest, "overrides")).map((entry) => [
      textAt(entry, "name"),
      VERSION_FIELDS.map((field) => textAt(entry, field)).find(Boolean),
    ]),
  );
  const owners = [manifest, ...entriesOf(at(manifest, "features")).map(([, feature]) => feature)];
  return owners.flatMap((owner) =>
    asList(at(owner, "dependencies")).flatMap((entry): Dependency[] => {
      const name = asText(entry) ?? textAt(entry, "name");
      if (!name) return [];
      // What follows "#" counts the port's own revisions.
      const version = plainVersion((overrides.get(name) ?? textAt(entry, "version>="))?.split("#")[0]);
      const scope = owner === manifest && at(entry, "host") !== true ? "runtime" : "development";
      return [{ name, version, scope, file, line: () => lineOf(text, '"dependencies"', `"${name}"`) }];
    }),
  );
}

import { plainVersion } from "../../../base/versions.js";
import { lineOf } from "../../../formats/lines.js";
import { asText, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency } from "../facts.js";

const PACKAGE_NAME = /^\w{1,200}$/;
const SECTIONS = { dependencies: "runtime", dev_dependencies: "development" } as const;

/** `overriding` holds the tables that may have `dependency_overrides`, the strongest first. */
export function readDependencies(file: string, text: string, pubspec: Table, overriding: unknown[]): Dependency[] {
  return Object.entries(SECTIONS).flatMap(([section, scope]) =>
    entriesOf(at(pubspec, section))
      .filter(([name]) => PACKAGE_NAME.test(name))
      .map(([name, entry]) => {
        const override = overriding.map((table) => at(table, "dependency_overrides", name)).find(Boolean);
        return {
          name,
          version: versionOf(override) ?? versionOf(entry),
          scope: isOwnPath(textAt(override ?? entry, "path")) ? "local" : scope,
          file,
          line: () => lineOf(text, new RegExp(`^${section}:`, "m"), new RegExp(`^ +["']?${name}["']? *:`, "m")),
        };
      }),
  );
}

function versionOf(entry: unknown): string | undefined {
  return plainVersion(asText(entry) ?? textAt(entry, "version"));
}

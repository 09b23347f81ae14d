import { append, unique } from "../../../base/collections.js";
import { plainVersion } from "../../../base/versions.js";
import { escapeRegExp, lineOf } from "../../../formats/lines.js";
import { asTable, asText, asTexts, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency } from "../facts.js";

interface Manifest {
  file: string;
  text: string;
  table: Table;
}

const SECTIONS: Readonly<Record<string, Dependency["scope"]>> = {
  dependencies: "runtime",
  "build-dependencies": "development",
  build_dependencies: "development",
  "dev-dependencies": "development",
  dev_dependencies: "development",
};

/** Far above any real name, and far below what a regular expression can hold. */
const LONGEST_NAME = 500;

/** Each crate, followed by its enabled features as "crate/feature". `root` is the workspace's manifest, or its own. */
export function readDependencies(manifest: Manifest, root: Table): Dependency[] {
  const { file, text, table } = manifest;
  const forwarded = forwardedFeatures(table);
  return declarations(table).flatMap(({ section, scope, key, entry }) => {
    const inherited = at(entry, "workspace") === true ? at(root, "workspace", "dependencies", key) : undefined;
    const source = inherited ?? entry;
    const name = textAt(source, "package") ?? key;
    const isOptional = at(entry, "optional") === true;
    const crate: Dependency = {
      name,
      alias: name === key ? undefined : key,
      version: plainVersion(asText(source) ?? textAt(source, "version")),
      scope:
        isLocal(source) || isLocal(at(root, "patch", "crates-io", name)) ? "local" : isOptional ? "development" : scope,
      file,
      line: () => lineOfKey(text, section, key),
    };
    const feature = (called: string, line: Dependency["line"]): Dependency => ({
      name: `${name}/${called}`,
      scope: crate.scope,
      file,
      line,
    });
    const enabled = [inherited, entry].flatMap((part) => asTexts(at(part, "features")));
    const offered = forwarded.get(key) ?? [];
    forwarded.delete(key);
    return [
      crate,
      ...enabled.map((called) => feature(called, crate.line)),
      ...offered.map(({ called, written }) => feature(called, () => lineOfValue(text, written))),
    ];
  });
}

interface Declaration {
  section: string;
  scope: Dependency["scope"];
  key: string;
  entry: unknown;
}

function declarations(manifest: Table): Declaration[] {
  const tables = [manifest, ...Object.values(asTable(manifest.target))];
  return Object.entries(SECTIONS).flatMap(([section, scope]) =>
    tables.flatMap((table) => entriesOf(at(table, section))).map(([key, entry]) => ({ section, scope, key, entry })),
  );
}

/** What `[features]` turns on in each dependency: "diesel/postgres", or "diesel?/postgres" for an optional one. */
function forwardedFeatures(manifest: Table): Map<string, { called: string; written: string }[]> {
  const features = new Map<string, { called: string; written: string }[]>();
  for (const written of unique(Object.values(asTable(manifest.features)).flatMap(asTexts))) {
    const [key = "", called] = written.split(/\??\//);
    if (called) append(features, key, { called, written });
  }
  return features;
}

function isLocal(entry: unknown): boolean {
  return isOwnPath(textAt(entry, "path"));
}

function lineOfKey(text: string, section: string, key: string): number | undefined {
  const name = `["']?${escapeRegExp(key.slice(0, LONGEST_NAME))}["']?`;
  const header = `^[ \\t]*\\[(?:target\\..*\\.)?${section}`;
  return (
    lineOf(text, new RegExp(`${header}\\.${name}\\]`, "m")) ??
    lineOf(text, new RegExp(`${header}\\]`, "m"), new RegExp(`^[ \\t]*${name}[ \\t]*[=.]`, "m"))
  );
}

function lineOfValue(text: string, value: string): number | undefined {
  return lineOf(text, new RegExp(`^[^#\\n]*["']${escapeRegExp(value.slice(0, LONGEST_NAME))}["']`, "m"));
}

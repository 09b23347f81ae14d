// Parsing a whole pnpm-lock.yaml takes longer than all the rest of a scan. In the layout that pnpm writes, indentation
// shows where an entry starts and ends, so the few that a scan wants are cut out and parsed alone.
import { memoize } from "../../../base/collections.js";
import { escapeRegExp } from "../../../formats/lines.js";
import { at } from "../../../formats/values.js";

/** The two questions that a scan asks of the lock file. */
export interface PnpmLookup {
  /** What a package of the workspace has for a dependency. It throws if that part of the file is no YAML. */
  entry(importer: string, key: string): unknown;
  /** Keys of the table of packages, among them all that have this name. */
  keysFor(name: string): string[];
}

// Below `importers:` there are folders, their sections, the names in those, and each name's fields.
const UNUSUAL_LINE =
  /\n(?!\n|$| {2}\S.*:(?: \{\})?(?:\n|$)| {4}\w+:(?:\n| [\w./'])| {6}[\w'@].*:(?:\n| [^\s[{])| {8}\w+: [^\s[{])/;

const SECTION_WITHOUT_VERSIONS = /\n {4}(?:specifiers|dependenciesMeta):(?:\n {6}.*)*/g;

/** Undefined for any other layout. */
export async function sliceLock(whole: string): Promise<PnpmLookup | undefined> {
  // pnpm's own pin comes first, in a document of its own.
  const text = whole.startsWith("---") ? whole.slice(whole.lastIndexOf("\n---\n") + 5) : whole;
  if (!text.startsWith("lockfileVersion:")) return undefined;
  const packagesAt = text.indexOf("\npackages:\n");
  const head = packagesAt < 0 ? text : text.slice(0, packagesAt + 1);
  const packages = text.slice(head.length - 1);
  const importers = importersIn(head);
  if (!importers || (packagesAt >= 0 && !/^\npackages:\n+ {2}\S/.test(packages))) return undefined;

  const parse = memoize((await import("../../../formats/yaml.js")).parseYaml);
  return {
    entry(importer, key) {
      const slice = entryIn(importers.get(importer) ?? "", key);
      return slice && at(parse(slice), key);
    },
    keysFor: memoize((name: string) => {
      const keys = packages.matchAll(new RegExp(`\\n {2}['"]?(/?${escapeRegExp(name)}[@/][^\\s'":]*)`, "g"));
      return Array.from(keys, ([, key = ""]) => key);
    }),
  };
}

/** The text of each package's dependencies, by its folder. */
function importersIn(head: string): Map<string, string> | undefined {
  const start = head.indexOf("\nimporters:\n");
  // Before format 9, a lone package has its sections at the top level, as if it were an importer without its indentation.
  const loneStart = head.search(/\n(?:dependencies|devDependencies|optionalDependencies):\n/);
  if (start < 0 && loneStart < 0) return undefined;
  const section =
    start < 0
      ? `\n  .:${head.slice(loneStart).replace(/\n(?=.)/g, "\n    ")}`
      : head.slice(start + "\nimporters:".length);
  if (UNUSUAL_LINE.test(section)) return undefined;
  const blocks = section
    .replace(SECTION_WITHOUT_VERSIONS, "")
    .split(/\n {2}(?=\S)/)
    .slice(1);
  return new Map(blocks.map((block) => [block.slice(0, block.indexOf(":")).replace(/^['"]|['"]$/g, ""), block]));
}

const ENTRY = /\n.*(?:\n {8}.*)*/y;

function entryIn(importer: string, key: string): string | undefined {
  const start = Math.max(importer.lastIndexOf(`\n      ${key}:`), importer.lastIndexOf(`\n      '${key}':`));
  if (start < 0) return undefined;
  ENTRY.lastIndex = start;
  return ENTRY.exec(importer)?.[0];
}

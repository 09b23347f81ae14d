// stackprint.json: a repository's own corrections. Users commit this file, so a key is never renamed or removed.
import { UsageError } from "../base/errors.js";
import type { PackageKind } from "../base/terms.js";
import { at, entriesOf, isTable } from "../formats/values.js";
import { MAX_BYTES } from "../tree/limits.js";
import type { Tree } from "../tree/tree.js";

export interface Overrides {
  exclude: string[];
  /** Glob and kind, in the file's order. */
  kinds: [string, PackageKind][];
  ignore: string[];
  /** `rules` and `technologies` are not validated here, so that only the commands that use them load that code. */
  rules: unknown[];
  technologies: unknown[];
}

export const OVERRIDES_FILE = "stackprint.json";

export const NO_OVERRIDES: Overrides = { exclude: [], kinds: [], ignore: [], rules: [], technologies: [] };

export const KEYS = ["exclude", "kinds", "ignore", "rules", "technologies"];
const KINDS: readonly PackageKind[] = ["main", "support", "docs", "example", "fixture"];

/** Unlike other files, a bad one is an error: a report without its corrections would look right and be wrong. */
export async function readOverrides(tree: Tree): Promise<Overrides> {
  if (!tree.paths.includes(OVERRIDES_FILE)) return NO_OVERRIDES;
  const { parseJsonFile } = await import("../tree/named-file.js");
  const { data } = await parseJsonFile(OVERRIDES_FILE, () => tree.read(OVERRIDES_FILE, MAX_BYTES.manifest));
  return overridesIn(data, OVERRIDES_FILE);
}

export function invalidOverrides(cause: string): UsageError {
  return new UsageError(`${OVERRIDES_FILE}: ${cause}`);
}

/** `file` is the name to show in error messages. */
export async function overridesIn(data: unknown, file: string): Promise<Overrides> {
  const fault = (cause: string): UsageError => new UsageError(`${file}: ${cause}`);
  if (!isTable(data)) throw fault(`expected an object with any of ${KEYS.join(", ")}`);
  const stray = Object.keys(data).find((key) => key !== "$schema" && !KEYS.includes(key));
  if (stray !== undefined) {
    const { offerNearest } = await import("../base/nearest.js");
    throw fault(`unknown key "${stray}"; ${offerNearest(stray, KEYS)}`);
  }
  if (!isTable(data.kinds ?? {})) throw fault('"kinds" must be an object of globs and kinds');

  function listAt<Item>(key: string, what: string, isItem: (item: unknown) => item is Item): Item[] {
    const value = at(data, key) ?? [];
    if (Array.isArray(value) && value.every(isItem)) return value;
    throw fault(`"${key}" must be a list of ${what}`);
  }
  return {
    exclude: listAt("exclude", "globs", isText),
    ignore: listAt("ignore", "technology ids", isText),
    kinds: entriesOf(data.kinds).map(([glob, written]) => {
      const kind = KINDS.find((known) => known === written);
      if (!kind) throw fault(`"kinds"."${glob}" must be one of ${KINDS.join(", ")}`);
      return [glob, kind];
    }),
    rules: listAt("rules", 'objects such as {"forbid": "eol"}', isTable),
    technologies: listAt("technologies", "objects with id, name and category", isTable),
  };
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}

// stackprint.json: a repository's own corrections. Users keep this file, so its keys are for good.
import { FileError, UsageError } from "../base/errors.js";
import type { PackageKind } from "../base/terms.js";
import { parseJson } from "../formats/json.js";
import { at, entriesOf, isTable } from "../formats/values.js";
import { MAX_BYTES } from "../tree/limits.js";
import type { Tree } from "../tree/tree.js";

export interface Overrides {
  exclude: string[];
  /** Glob and kind, in the file's order. */
  kinds: [string, PackageKind][];
  ignore: string[];
}

export const OVERRIDES_FILE = "stackprint.json";

export const NO_OVERRIDES: Overrides = { exclude: [], kinds: [], ignore: [] };

const KEYS = ["exclude", "kinds", "ignore"];
const KINDS: readonly PackageKind[] = ["main", "support", "docs", "example", "fixture"];

/** Unlike other files, a bad one is an error: a report without its corrections would look right and be wrong. */
export async function readOverrides(tree: Tree): Promise<Overrides> {
  if (!tree.paths.includes(OVERRIDES_FILE)) return NO_OVERRIDES;
  try {
    return validate(await parseJson(await tree.read(OVERRIDES_FILE, MAX_BYTES.manifest)));
  } catch (error) {
    throw error instanceof FileError ? invalidOverrides(error.message) : error;
  }
}

export function invalidOverrides(cause: string): UsageError {
  return new UsageError(`${OVERRIDES_FILE}: ${cause}`);
}

function validate(data: unknown): Overrides {
  if (!isTable(data)) throw invalidOverrides(`expected an object with any of ${KEYS.join(", ")}`);
  const stray = Object.keys(data).find((key) => key !== "$schema" && !KEYS.includes(key));
  if (stray !== undefined) throw invalidOverrides(`unknown key "${stray}"; the keys are ${KEYS.join(", ")}`);
  if (!isTable(data.kinds ?? {})) throw invalidOverrides('"kinds" must be an object of globs and kinds');
  return {
    exclude: textsAt(data, "exclude", "globs"),
    ignore: textsAt(data, "ignore", "technology ids"),
    kinds: entriesOf(data.kinds).map(([glob, written]) => {
      const kind = KINDS.find((known) => known === written);
      if (!kind) throw invalidOverrides(`"kinds"."${glob}" must be one of ${KINDS.join(", ")}`);
      return [glob, kind];
    }),
  };
}

function textsAt(data: unknown, key: string, what: string): string[] {
  const value = at(data, key) ?? [];
  if (Array.isArray(value) && value.every((item) => typeof item === "string" && item !== "")) return value;
  throw invalidOverrides(`"${key}" must be a list of ${what}`);
}

import { FAILSAFE_SCHEMA, type LoadOptions, loadAll, type Schema, Type, YAMLException } from "js-yaml";
import { invalid } from "./invalid.js";

/** An alias is shared, but "<<" copies keys, so a small file could ask for millions of copies. */
export const MAX_MERGED_KEYS = 100_000;
/** Aliases of aliases could give a small file billions of values. */
const MAX_VALUES = 5_000_000;

/** Every tag is accepted, such as GitLab's `!reference` and Compose's `!reset`, and changes no value. */
const ANY_TAG = (["scalar", "sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true }));
const MERGE = new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (text) => text === "<<" });

/** Every scalar stays a string: any other schema reads version 3.10 as 3.1. */
export const TEXT_SCHEMA: Schema = FAILSAFE_SCHEMA.extend({ explicit: ANY_TAG });
const MERGING_SCHEMA = TEXT_SCHEMA.extend({ implicit: [MERGE] });

/** The last document that holds anything. A file that holds nothing is an empty table. */
export function parseYaml(text: string): unknown {
  const document = loadDocuments(text, MERGING_SCHEMA).findLast(Boolean) ?? {};
  if (text.includes("&") && countValues(document, new Map()) > MAX_VALUES)
    throw invalid("YAML", text, `its aliases stand for over ${MAX_VALUES} values`);
  return document;
}

/** The one call of the library. */
export function loadDocuments(text: string, schema: Schema, listener?: LoadOptions["listener"]): unknown[] {
  // `json` lets a repeated key override, as most tools do.
  const options = { schema, json: true, maxTotalMergeKeys: MAX_MERGED_KEYS, listener };
  try {
    return loadAll(text, null, options);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // A reason may end by quoting a name from the file.
    throw invalid("YAML", text, error.reason.replace(/(?: ["!]|:).*/s, ""), error.mark && error.mark.line + 1);
  }
}

/** Counts an alias as all that it stands for. A value that holds itself is endless. */
function countValues(value: unknown, counts: Map<object, number>): number {
  if (typeof value !== "object" || value === null) return 1;
  let count = counts.get(value);
  if (count !== undefined) return count;
  counts.set(value, Number.POSITIVE_INFINITY);
  count = Object.values(value).reduce((sum: number, part) => sum + countValues(part, counts), 1);
  counts.set(value, count);
  return count;
}

import { FAILSAFE_SCHEMA, loadAll, mergeTag, YAMLException } from "js-yaml";
import type { FileError } from "../base/errors.js";
import { invalid } from "./invalid.js";

// The failsafe schema leaves every scalar a string: any other reads version 3.10 as 3.1.
const schema = FAILSAFE_SCHEMA.withTags(mergeTag);

/** The last document that holds anything. A file that holds nothing is an empty table. */
export function parseYaml(text: string): unknown {
  try {
    // `json` lets a repeated key override, as most tools do.
    return loadAll(text, { schema, json: true }).findLast(Boolean) ?? {};
  } catch (error) {
    throw invalidYaml(text, error);
  }
}

export function invalidYaml(text: string, error: unknown): FileError {
  if (!(error instanceof YAMLException)) return invalid("YAML", text, "nested too deep");
  // A reason may end by quoting a name from the file.
  return invalid("YAML", text, error.reason.replace(/ ["!].*/s, ""), error.mark && error.mark.line + 1);
}

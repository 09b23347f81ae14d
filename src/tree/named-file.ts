// A JSON file that the user names in an option, such as --policy. It may lie anywhere, and a bad one is an error.
import { readFileSync, statSync } from "node:fs";
import { FileError, UsageError } from "../base/errors.js";
import { causeOf } from "../base/replace-file.js";
import { parseJson } from "../formats/json.js";
import { refuseRepeatedKeys } from "../formats/jsonc.js";
import { decode } from "./decode.js";
import { MAX_BYTES } from "./limits.js";
import { tooLarge } from "./tree.js";

export interface JsonFile {
  /** What errors call it. */
  name: string;
  text: string;
  data: unknown;
}

export async function readJsonFile(path: string): Promise<JsonFile> {
  let text: string;
  try {
    if (statSync(path).size > MAX_BYTES.manifest) throw tooLarge(MAX_BYTES.manifest);
    text = decode(readFileSync(path));
  } catch (error) {
    throw new UsageError(`cannot read ${path} (${causeOf(error)})`);
  }
  return parseJsonFile(path, () => text);
}

export async function parseJsonFile(name: string, read: () => string | Promise<string>): Promise<JsonFile> {
  try {
    const text = await read();
    const data = await parseJson(text);
    refuseRepeatedKeys(text);
    return { name, text, data };
  } catch (error) {
    throw error instanceof FileError ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

// Manifests that are searched as text. They have no parser that would report a merge conflict, so that is done here.

import type { FileError } from "../../base/errors.js";
import { invalid, mergeConflict } from "../../formats/invalid.js";
import { regionsOf, type Syntax } from "../../formats/syntax.js";
import type { Files } from "../../tree/files.js";

/** After a conflict is reported, both of its sides are read, since each declares dependencies that a branch needs. */
export async function manifestText(files: Files, path: string): Promise<string> {
  const text = (await files.text(path)) ?? "";
  reportFault(files, path, mergeConflict(text));
  return text;
}

/** The same for a manifest that is a program. One that ends inside brackets is cut short, and may have declared more. */
export async function programText(files: Files, path: string, syntax: Syntax): Promise<string> {
  const text = await manifestText(files, path);
  if (endsInBrackets(text, syntax)) reportFault(files, path, invalid("script", text, "a bracket is never closed"));
  return text;
}

/** A pattern or a nested string can upset the count, so a text whose last line closes a block is taken to be whole. */
function endsInBrackets(text: string, syntax: Syntax): boolean {
  if (/\n(?:[)\]}]|end\b).*$/.test(text.trimEnd().slice(-200))) return false;
  let depth = 0;
  for (const { start, end, region } of regionsOf(text, syntax)) {
    const brackets = region === "code" ? text.slice(start, end).match(/[()[\]{}]/g) : null;
    for (const bracket of brackets ?? []) depth += "([{".includes(bracket) ? 1 : -1;
  }
  return depth > 0;
}

export function reportFault(files: Files, path: string, fault: FileError | undefined): void {
  if (fault) files.diagnostics.add(fault.code, path, fault.message);
}

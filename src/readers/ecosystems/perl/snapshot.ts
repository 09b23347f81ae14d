// cpanfile.snapshot, which Carton writes.
import type { Files } from "../../../tree/files.js";
import { lockText } from "../locks.js";

export interface Distribution {
  /** "libwww-perl" */
  name: string;
  version: string;
  line: number;
  /** The version of each module that it provides. */
  modules: Map<string, string>;
  /** The modules that it needs. */
  requirements: string[];
}

export async function readSnapshot(files: Files, file: string): Promise<Distribution[]> {
  const text = await lockText(files, file);
  if (!text?.trim()) return [];
  if (!/^DISTRIBUTIONS/m.test(text)) files.diagnostics.add("invalid-file", file, "expected a list of DISTRIBUTIONS");
  const distributions: Distribution[] = [];
  let field = "";
  for (const [index, line] of text.split("\n").entries()) {
    const [, indent = "", word = "", value = ""] = /^( *)(\S*) ?(\S*)/.exec(line) ?? [];
    const dash = word.search(/-v?\d[^-]*(?:-TRIAL)?$/);
    if (indent.length === 2 && dash > 0) {
      distributions.push({
        name: word.slice(0, dash),
        version: word.slice(dash + 1),
        line: index + 1,
        modules: new Map(),
        requirements: [],
      });
    } else if (indent.length === 4) field = word;
    else if (indent.length === 6 && field === "provides:") distributions.at(-1)?.modules.set(word, value);
    else if (indent.length === 6 && field === "requirements:") distributions.at(-1)?.requirements.push(word);
  }
  return distributions;
}

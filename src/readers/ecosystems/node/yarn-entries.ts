// yarn.lock has a format of its own in Yarn 1, is YAML in Yarn 2 to 4 ("Berry"), and is JSON in Yarn 6.
import { keyLines } from "../../../formats/key-lines.js";
import { at, entriesOf, textAt } from "../../../formats/values.js";
import { oncePerScan } from "../../../tree/files.js";
import { lockText } from "../locks.js";

export interface YarnEntry {
  /** The requests (a name and a range) that resolve to it, as written: `"a@^1.0.0", "a@^1.2.0"`. */
  heading: string;
  version?: string;
}

export interface FullEntry extends YarnEntry {
  /** Since Yarn 2, the real name and where it is from: "a@npm:1.2.3", "b@workspace:packages/b". */
  resolution?: string;
  /** The requests that it makes. */
  needs: string[];
  line?: number;
}

export function requestsIn({ heading }: YarnEntry): string[] {
  return heading.replaceAll('"', "").split(", ");
}

export const allEntries = oncePerScan(async (files, path): Promise<FullEntry[]> => {
  const text = (await lockText(files, path)) ?? "";
  const isJson = text.trimStart().startsWith("{");
  if (!isJson && !/^["']?__metadata["']?:/m.test(text)) {
    const entries = classicEntries(text);
    if (entries.length === 0 && /^[^\s#]/m.test(text))
      files.diagnostics.add("invalid-file", path, "it holds no Yarn entries");
    return entries;
  }
  const table = isJson ? at(await files.json(path, "lock"), "entries") : await files.yaml(path, "lock");
  const lineOf = keyLines(text);
  return entriesOf(table).flatMap(([heading, entry]) => {
    if (heading === "__metadata") return [];
    const fields = isJson ? at(entry, "resolution") : entry;
    const needs = entriesOf(at(fields, "dependencies")).map(([name, range]) => `${name}@${range}`);
    return {
      heading,
      version: textAt(fields, "version"),
      resolution: textAt(fields, "resolution"),
      needs,
      line: lineOf(heading),
    };
  });
});

// A name and a value, each with or without quotes: `  version "1.2.3"`, `    "@a/b" "^1.0.0"`.
const CLASSIC_FIELD = /^( +)"?([^\s"]+)"? +"?([^"]*)/;

function classicEntries(text: string): FullEntry[] {
  const entries: FullEntry[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (/^[^\s#]/.test(line)) entries.push({ heading: line.trimEnd().replace(/:$/, ""), needs: [], line: index + 1 });
    const entry = entries.at(-1);
    const [, indent, name, value] = CLASSIC_FIELD.exec(line) ?? [];
    if (!entry || !indent) continue;
    if (indent.length > 2) entry.needs.push(`${name}@${value}`);
    else if (name === "version") entry.version = value;
  }
  return entries.filter(({ version }) => version !== undefined);
}

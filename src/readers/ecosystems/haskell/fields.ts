// The layout that .cabal files, cabal.project and its freeze file share: `name: value` fields under section headings.

import type { Files } from "../../../tree/files.js";
import { manifestText } from "../text.js";

export interface Field {
  /** In lower case. */
  name: string;
  /** Its lines, without comments. The first is the rest of the line that names it. */
  lines: string[];
  line: number;
}

export interface Section {
  /** In lower case: "library", "test-suite". Empty for the fields at the top level. */
  type: string;
  name: string;
  /** Those under an `if` or `else` too. */
  fields: Field[];
}

export interface Item {
  text: string;
  line: number;
}

const FIELD = /^([\w-]+)[ \t]*:(.*)/;

/** The top level comes first. */
export async function readSections(files: Files, path: string): Promise<[Section, ...Section[]]> {
  const top: Section = { type: "", name: "", fields: [] };
  const sections: [Section, ...Section[]] = [top];
  let section = top;
  let open: { field: Field; indent: number } | undefined;
  for (const [index, written] of (await manifestText(files, path)).split("\n").entries()) {
    const text = written.replace(/(?:^|\s)--.*/, "").trim();
    const indent = written.length - written.trimStart().length;
    if (text === "" || (open && indent > open.indent)) {
      open?.field.lines.push(text);
      continue;
    }
    const [, name, value = ""] = FIELD.exec(text) ?? [];
    open = name ? { field: { name: name.toLowerCase(), lines: [value], line: index + 1 }, indent } : undefined;
    if (open) (indent === 0 ? top : section).fields.push(open.field);
    else if (indent === 0 && /^\w/.test(text)) {
      const [type = "", title = ""] = text.split(/\s+/);
      section = { type: type.toLowerCase(), name: title, fields: [] };
      sections.push(section);
    }
  }
  return sections;
}

/**
 * The comma-separated items of all fields of a name. A comma in braces, as in `pkg:{a, b}`, does not separate items.
 */
export function itemsOf({ fields }: Section, name: string): Item[] {
  return fields
    .filter((field) => field.name === name)
    .flatMap((field) => {
      let line = field.line;
      return (field.lines.join("\n").match(/(?:\{[^{}]*\}|[^,])+/g) ?? []).flatMap((written) => {
        const lines = written.split("\n");
        const first = lines.findIndex((text) => text.trim() !== "");
        const item = { text: written.trim().replace(/\s+/g, " "), line: line + first };
        line += lines.length - 1;
        return first < 0 ? [] : [item];
      });
    });
}

// DESCRIPTION, in Debian's control format: a field runs on over the indented lines below it.

import { lineFinder } from "../../../formats/lines.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { requirementOf } from "../requirement.js";
import { manifestText } from "../text.js";

interface Description {
  name?: string;
  /** R itself is among them, if Depends names it. */
  dependencies: Dependency[];
}

const SCOPES = new Map<string, Dependency["scope"]>([
  ["Depends", "runtime"],
  ["Imports", "runtime"],
  ["LinkingTo", "runtime"],
  ["Suggests", "development"],
]);

/** A field's name, a comment or conflict marker, or a package with its bound, which R may wrap at any space. */
const TOKEN = /^([\w@/.-]+):|^[#<=>].*|([a-zA-Z][\w.]*)(?:\s*\(([^()]*)\))?/gm;

/** Undefined for a file of this name that is not R's, such as Octave's or a line of prose. */
export async function readDescription(files: Files, file: string): Promise<Description | undefined> {
  const text = await manifestText(files, file);
  const dependencies: Dependency[] = [];
  const lineAt = lineFinder(text);
  let scope: Dependency["scope"] | undefined;
  for (const { 1: field, 2: name, 3: bound, index } of text.matchAll(TOKEN)) {
    if (field !== undefined) scope = SCOPES.get(field);
    if (!name || !scope) continue;
    const requirement = requirementOf(bound?.replace(/\s+/g, " ").trim(), /^==/);
    dependencies.push({ name, ...requirement, scope, file, line: () => lineAt(index) });
  }
  const isForR = /^(?:Package|Imports):/m.test(text) || dependencies.some(({ name }) => name === "R");
  return isForR ? { name: /^Package:\s*([\w.]+)/m.exec(text)?.[1], dependencies } : undefined;
}

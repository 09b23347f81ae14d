// DESCRIPTION, in Debian's control format: a field runs on over the indented lines below it.
import type { Files } from "../../tree/files.js";
import { plainVersion } from "../../versions.js";
import type { Dependency } from "../ecosystem.js";

export interface Description {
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

/** Undefined for a file of this name that is not R's, such as Octave's or a line of prose. */
export async function readDescription(files: Files, file: string): Promise<Description | undefined> {
  const text = (await files.text(file)) ?? "";
  const dependencies: Dependency[] = [];
  let field = "";
  for (const [index, line] of text.split("\n").entries()) {
    if (line.startsWith("#")) continue;
    const [opening = "", name] = /^([^\s:]+):/.exec(line) ?? [];
    field = name ?? field;
    const scope = SCOPES.get(field);
    for (const item of scope ? line.slice(opening.length).split(",") : []) {
      const [, name, bound] = /^([a-zA-Z][\w.]*)\s*(?:$|\(([^)]*))/.exec(item.trim()) ?? [];
      if (name && scope) dependencies.push({ name, version: plainVersion(bound), scope, file, line: () => index + 1 });
    }
  }
  const isForR = /^(?:Package|Imports):/m.test(text) || dependencies.some(({ name }) => name === "R");
  return isForR ? { name: /^Package:\s*([\w.]+)/m.exec(text)?.[1], dependencies } : undefined;
}

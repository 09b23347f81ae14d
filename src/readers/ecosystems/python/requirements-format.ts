// The text of one requirements file, as pip reads it and as pip-compile and uv annotate it.

import { append, memoize, unique } from "../../../base/collections.js";
import { parseCondaSpec } from "./conda-names.js";
import { pypiName, type Requirement } from "./requirement.js";
import { isLocation, parseInstallable } from "./requirement-location.js";

interface Entry extends Requirement {
  line: number;
  /** What a `# via` comment names: other packages, or the file that asked for it. */
  via: string[];
}

export interface RequirementsText {
  entries: Entry[];
  includes: { target: string; isConstraint: boolean }[];
  invalidLines: number[];
  /** Written by a resolver, and so a lock file. */
  isCompiled: boolean;
  /** The output of `conda list --export`, which pip cannot install. */
  isConda: boolean;
  hasHashes: boolean;
}

const INCLUDE = /^(-[rc]|--requirement|--constraint)[\s=]*["']?([^"']+)/;

export function parseRequirements(text: string): RequirementsText {
  const header = text.slice(0, 500);
  const parsed: RequirementsText = {
    entries: [],
    includes: [],
    invalidLines: [],
    isCompiled: /^#.*generated (?:by|via|with) (?:pip-compile|uv|pdm|rye|hatch)/im.test(header),
    isConda: /^# \$ conda create/m.test(header),
    hasHashes: text.includes(" --hash="),
  };
  let via: string[] | undefined;
  for (const { code, comment, line } of logicalLines(text)) {
    if (code !== "") {
      addLine(parsed, code, line);
      via = undefined;
    }
    // The sources follow `# via` on its line, or stand indented on the lines below it.
    const opening = /^ via(?: |$)/.exec(comment)?.[0];
    if (opening) via = parsed.entries.at(-1)?.via;
    else if (!comment.startsWith("   ")) via = undefined;
    for (const source of via ? comment.slice(opening?.length).split(",") : []) {
      if (source.trim() !== "") via?.push(source.trim());
    }
  }
  return parsed;
}

function addLine(parsed: RequirementsText, code: string, line: number): void {
  const [, flag, target] = INCLUDE.exec(code) ?? [];
  if (target !== undefined) {
    parsed.includes.push({ target, isConstraint: flag === "-c" || flag === "--constraint" });
    return;
  }
  const written = code.split(/\s--/, 1)[0] ?? "";
  if (/^--?[a-z]/.test(written) && !isLocation(written)) return;
  const requirement = parsed.isConda && !isLocation(written) ? parseCondaSpec(written) : parseInstallable(written);
  if (requirement) parsed.entries.push(Object.assign(requirement, { line, via: [] }));
  else if (!isLocation(written)) parsed.invalidLines.push(line);
}

/** Lines with their continuations joined and their comments apart. */
function* logicalLines(text: string): Generator<{ code: string; comment: string; line: number }> {
  let code = "";
  let first: number | undefined;
  for (const [index, line] of `${text}\n`.split("\n").entries()) {
    const hash = line.search(/(?<!\S)#/);
    const part = (hash < 0 ? line : line.slice(0, hash)).trimEnd();
    first ??= index + 1;
    if (part.endsWith("\\")) {
      code += part.slice(0, -1);
      continue;
    }
    yield { code: (code + part).trim(), comment: hash < 0 ? "" : line.slice(hash + 1), line: first };
    code = "";
    first = undefined;
  }
}

/** Gives the names that an entry needs, by turning the `# via` comments around. Undefined if there are none. */
export function edgesByComments(entries: readonly Entry[]): ((name: string) => string[]) | undefined {
  const needs = new Map<string, string[]>();
  for (const { name, via } of entries) for (const user of via) append(needs, pypiName(user), name);
  return needs.size > 0 ? memoize((name: string) => unique(needs.get(name) ?? [])) : undefined;
}

/** The entries that someone asked for: those that are not there only through another entry or a constraint. */
export function directEntries(entries: readonly Entry[]): Entry[] {
  const listed = new Set(entries.map(({ name }) => name));
  const isRequest = (source: string): boolean => !/^(?:-c|--override) /.test(source) && !listed.has(pypiName(source));
  // A list for tests may include the compiled list of the product, which also holds what nobody asked for.
  const requestsIn = (via: string[]): string[] =>
    via.some((source) => listed.has(pypiName(source))) ? via.filter((source) => !/^-r .*\.txt$/.test(source)) : via;
  return entries.filter(({ via }) => via.length === 0 || requestsIn(via).some(isRequest));
}

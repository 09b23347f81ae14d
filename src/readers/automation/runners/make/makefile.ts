// Reads a Makefile, and those that it includes, into variables and targets.
import { folderOf, nameOf, resolve } from "../../../../base/paths.js";
import type { Files } from "../../../../tree/files.js";
import { manifestText } from "../../../ecosystems/text.js";
import { holdsUnknown, unknown } from "../expansion.js";
import { includedFile } from "../task.js";
import { Conditions } from "./conditions.js";
import { indexOutsideBrackets, type Values, Variables, wordsOf } from "./variables.js";

/** One `targets: prerequisites` line with its recipe. */
export interface Rule {
  targets: string[];
  prerequisites: string[];
  /** Not yet expanded. */
  recipe: string[];
  /** Written with "::", so that it adds to the target's other recipes and does not replace them. */
  isAdditional: boolean;
  file: string;
  line: number;
}

const MODIFIERS = /^(?:(?:export|override|private)\s+){1,3}(?=[^\s:?+!=])/;
/** Real rules have a few. The limit keeps targets times prerequisites small. */
const MAX_TARGETS = 100;

export class Makefile {
  readonly rules: Rule[] = [];
  readonly variables = new Variables((pattern) => this.#matching(pattern));
  /** What `test: FLAGS = -race` sets, by target. */
  readonly targetValues = new Map<string, Values>();
  /** The variables that are marked `export`, for all targets or for one. */
  readonly exported = new Set<string>();
  /** Whether the lines of a recipe share one shell. */
  isOneShell = false;
  /** False where rules or files may come from elsewhere: an include that is not there, $(eval), VPATH, a rule for anything. */
  showsAllRules = true;
  readonly #seen = new Set<string>();

  constructor(
    readonly files: Files,
    readonly folder: string,
  ) {}

  async read(file: string): Promise<void> {
    if (this.#seen.has(file)) return;
    this.#seen.add(file);
    const conditions = new Conditions(this.variables);
    const lines = joinedLines(await manifestText(this.files, file));
    let rule: Rule | undefined;
    for (const { text, line } of lines) {
      if (rule && text.startsWith(this.variables.values.get(".RECIPEPREFIX")?.[0] ?? "\t")) {
        if (!conditions.isSkipping) rule.recipe.push(text.slice(1));
        continue;
      }
      const statement = text
        .replace(/(?<!\\)#.*/, "")
        .trim()
        .replace(MODIFIERS, "");
      if (statement === "" || conditions.read(statement)) continue;
      const [, defined] = /^define\s+([^\s:?+=]+)/.exec(statement) ?? [];
      const body = defined === undefined ? "" : definitionFrom(lines);
      if (conditions.isSkipping) continue;
      rule = undefined;
      if (/^(?:vpath|VPATH|\.DEFAULT|\.SECONDEXPANSION)\b|^% ?:|\$[({]eval /.test(statement + body))
        this.showsAllRules = false;
      const [, exported] = /(?:^|: ?)export +(\w+)/.exec(text) ?? [];
      if (exported) this.exported.add(exported);
      if (defined !== undefined) this.variables.assign(defined, "=", body);
      else if (/^[-s]?include\s+[^\s:?+=]/.test(statement)) await this.#include(statement);
      // The colons of `vpath %.c src:lib` part folders.
      else if (!/^vpath\s+[^\s:?+=]/.test(statement)) rule = this.#readStatement(statement, file, line);
    }
  }

  async #include(statement: string): Promise<void> {
    const patterns = this.#names(statement).slice(1);
    const isThere = (pattern: string): boolean => includedFile(this.files, this.folder, pattern) !== undefined;
    if (statement.includes("$") || !patterns.every(isThere)) this.showsAllRules = false;
    for (const written of patterns.flatMap((pattern) => this.#matching(pattern))) {
      const path = includedFile(this.files, this.folder, written);
      // An .env file holds the user's own settings, and often secrets.
      if (path && !/^\.env|\.env$/.test(nameOf(path))) await this.read(path);
    }
  }

  #readStatement(statement: string, file: string, line: number): Rule | undefined {
    if (this.#readAssignment(statement, [this.variables.values])) return undefined;
    let colon = indexOutsideBrackets(statement, ":");
    // `test\:unit` is one name.
    while (colon < statement.length && statement[colon - 1] === "\\")
      colon = indexOutsideBrackets(statement, ":", colon + 1);
    if (colon === statement.length) return undefined;
    const targets = this.#names(statement.slice(0, colon)).slice(0, MAX_TARGETS);
    if (holdsUnknown(this.variables.expand(statement.slice(0, colon)))) this.showsAllRules = false;
    const isAdditional = statement[colon + 1] === ":";
    const rest = statement.slice(colon + (isAdditional ? 2 : 1));
    const semicolon = indexOutsideBrackets(rest, ";");
    const head = rest.slice(0, semicolon).trim().replace(MODIFIERS, "");
    const valuesOfTargets = targets.map((target) => this.#valuesOf(target));
    if (this.#readAssignment(head, valuesOfTargets)) return undefined;
    // Before a second colon stands the pattern of the targets: `$(OBJECTS): %.o: %.c`.
    const second = indexOutsideBrackets(head, ":");
    const pattern = second < head.length ? this.#names(head.slice(0, second)) : undefined;
    const prerequisites = this.#names(pattern ? head.slice(second + 1) : head).filter((name) => name !== "|");
    const recipe = semicolon < rest.length ? [rest.slice(semicolon + 1)] : [];
    const rule = { targets: pattern ?? targets, prerequisites, recipe, isAdditional, file, line };
    this.rules.push(rule);
    this.isOneShell ||= targets.includes(".ONESHELL");
    return rule;
  }

  /** Says whether the statement was an assignment. If so, it is made in each of `scopes`. */
  #readAssignment(statement: string, scopes: Values[]): boolean {
    const sign = indexOutsideBrackets(statement, ":=");
    const start = sign > 0 && "?+!".includes(statement.charAt(sign - 1)) ? sign - 1 : sign;
    const [operator] = /^(?::{1,3}|[?+!])?=/.exec(statement.slice(start)) ?? [];
    if (operator === undefined) return false;
    const name = this.variables.expand(statement.slice(0, start)).trim();
    const value = statement
      .slice(start + operator.length)
      .trim()
      .replaceAll("\\#", "#");
    for (const values of scopes) this.variables.assign(name, operator, value, values);
    return true;
  }

  #valuesOf(target: string): Values {
    const values = this.targetValues.get(target) ?? new Map();
    this.targetValues.set(target, values);
    return values;
  }

  #names(text: string): string[] {
    const words = wordsOf(this.variables.expand(text, { unsetIsEmpty: true }));
    return words.filter((word) => !holdsUnknown(word)).map((word) => word.replaceAll("\\:", ":"));
  }

  /** The files that fit a wildcard. Only one star, in the last part of the path, is understood. */
  #matching(pattern: string): string[] {
    const path = resolve(this.folder, pattern);
    if (path === undefined || holdsUnknown(path)) return [unknown("FILES")];
    if (!path.includes("*")) return this.files.kindOf(path) ? [pattern] : [];
    const [start = "", end, ...more] = nameOf(path).split("*");
    if (end === undefined || more.length > 0 || folderOf(path).includes("*")) return [unknown("FILES")];
    const names = this.files.inFolder(folderOf(path)).map((file) => nameOf(file.path));
    const folders = pattern.slice(0, pattern.lastIndexOf("/") + 1);
    return names.filter((name) => name.startsWith(start) && name.endsWith(end)).map((name) => folders + name);
  }
}

interface Line {
  text: string;
  line: number;
}

/** A line that ends in a backslash goes on in the next. */
function* joinedLines(text: string): Generator<Line> {
  let parts: string[] = [];
  for (const [index, written] of `${text}\n`.split("\n").entries()) {
    const part = parts.length > 0 ? written.trimStart() : written;
    const goesOn = part.endsWith("\\") && !part.endsWith("\\\\");
    parts.push(goesOn ? part.slice(0, -1).replace(/ $/, "") : part);
    if (goesOn) continue;
    yield { text: parts.join(" "), line: index + 2 - parts.length };
    parts = [];
  }
}

/** Takes the lines up to `endef`. */
function definitionFrom(lines: Generator<Line>): string {
  const body: string[] = [];
  for (let next = lines.next(); !next.done && !/^\s*endef\b/.test(next.value.text); next = lines.next()) {
    body.push(next.value.text);
  }
  return body.join("\n");
}

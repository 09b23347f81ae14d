// Make's variables, and as many of its functions as need nothing but the Makefile.
import { Budget, holdsUnknown, showUnknown, unknown, withoutUnknown } from "../expansion.js";
import { fitsWildcard } from "../task.js";

/** Values as written, by name: they are expanded where they are used. */
export type Values = Map<string, string>;

const BUILT_IN: readonly [string, string][] = [
  ["MAKE", "make"],
  ["CC", "cc"],
  ["CXX", "g++"],
  ["RM", "rm -f"],
  ["CURDIR", "."],
  ["PWD", "."],
];

/** What $(shell) gives for these commands. The system is taken to be Linux, as it is for CI's jobs. */
const KNOWN_OUTPUTS = new Map([
  ["pwd", "."],
  ["uname", "Linux"],
  ["uname -s", "Linux"],
]);

export const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

/** The offset of the first of these characters that is outside all brackets, or the length of the text. */
export function indexOutsideBrackets(text: string, characters: string, from = 0): number {
  let depth = 0;
  for (let i = from; i < text.length; i++) {
    const char = text.charAt(i);
    if (depth === 0 && characters.includes(char)) return i;
    if (char === "(" || char === "{") depth++;
    else if (depth > 0 && (char === ")" || char === "}")) depth--;
  }
  return text.length;
}

function argumentsOf(text: string): string[] {
  const found: string[] = [];
  for (let start = 0, end = 0; start <= text.length; start = end + 1) {
    end = indexOutsideBrackets(text, ",", start);
    found.push(text.slice(start, end));
  }
  return found;
}

/** Real filters have a few. The limit keeps patterns times words small. */
const MAX_PATTERNS = 100;

/** A longer one, put in for each of many words, would take much memory. */
const MAX_REPLACEMENT = 100;

/** As $(patsubst) does: "%" stands for any text. Undefined where the result is not known. */
function replaceWords(text: string, from: string, to: string): string | undefined {
  if (holdsUnknown(text + from) || to.length > MAX_REPLACEMENT) return undefined;
  const [start = "", end = ""] = from.split("%", 2);
  const replaced = (word: string): string => to.replace("%", () => word.slice(start.length, word.length - end.length));
  return wordsOf(text)
    .map((word) => (fitsWildcard(from, "%", word) ? replaced(word) : word))
    .join(" ");
}

interface Context {
  /** Values that outrank the file's: a target's own, and the arguments of $(call). */
  local?: Values;
  /** The variable whose value is being expanded. */
  owner?: string;
  /** In a condition or a target's name, an unset variable is empty. In a command it stays, as the user may set it. */
  unsetIsEmpty?: boolean;
}

export class Variables {
  readonly values: Values = new Map(BUILT_IN);
  /** Set when $(error) is reached, which is how a target says that it needs a variable. */
  hasFailed = false;
  /** What $(shell) and `!=` have run so far. */
  shellCommands: string[] = [];
  readonly #budget = new Budget();

  /** `matching` lists the files that fit a pattern of $(wildcard). */
  constructor(readonly matching: (pattern: string) => string[]) {}

  assign(name: string, operator: string, written: string, values = this.values): void {
    const old = values.get(name) ?? this.values.get(name);
    if (operator === "!=") this.shellCommands.push(showUnknown(this.expand(written)));
    if (operator === "!=") values.set(name, unknown(name));
    else if (operator === "?=") values.set(name, old ?? written);
    else if (operator === "+=") values.set(name, old ? `${old} ${written}` : written);
    else if (operator === "=") values.set(name, written);
    // `:=` expands at once. Each "$" of the result is doubled, so that it is not expanded again.
    else values.set(name, this.expand(written, { owner: name }).replaceAll("$", "$$$$"));
  }

  expand(text: string, context: Context = {}): string {
    if (!text.includes("$") && context.owner === undefined) return text;
    return this.#budget.spend(context.owner ?? "VALUE", text.length, () => {
      let expanded = "";
      let copied = 0;
      for (let at = text.indexOf("$"); at >= 0; at = text.indexOf("$", copied)) {
        const next = text.charAt(at + 1);
        const isBracketed = next === "(" || next === "{";
        const end = isBracketed ? indexOutsideBrackets(text, ")}", at + 2) : at + 1;
        const reference = isBracketed ? text.slice(at + 2, end) : next;
        expanded += text.slice(copied, at) + (next === "$" ? "$" : this.#reference(reference, context));
        copied = end + 1;
      }
      return expanded + text.slice(copied);
    });
  }

  #reference(written: string, context: Context): string {
    const [start, name] = /^([a-z-]+)\s+/.exec(written) ?? [];
    if (start && name) return this.#function(name, written.slice(start.length), context);
    const [variable = "", change] = (written.includes("$") ? this.expand(written, context) : written).split(":", 2);
    const value = this.#value(variable, context);
    const [from, to] = change?.split("=") ?? [];
    if (from === undefined || to === undefined || holdsUnknown(value)) return value;
    // $(SOURCES:.c=.o) is short for $(SOURCES:%.c=%.o).
    const stem = from.includes("%") ? "" : "%";
    return replaceWords(value, stem + from, stem + to) ?? unknown(variable);
  }

  #value(name: string, context: Context): string {
    const value = context.local?.get(name) ?? this.values.get(name);
    if (value !== undefined) return this.expand(value, { ...context, owner: name });
    return context.unsetIsEmpty || name === "" ? "" : unknown(name);
  }

  #function(name: string, written: string, context: Context): string {
    const all = (): string => this.expand(written, context);
    const condition = (text: string): string => this.expand(text, { ...context, unsetIsEmpty: true }).trim();
    const [first = "", ...rest] = argumentsOf(written);
    switch (name) {
      case "error":
        this.hasFailed = true;
        return "";
      case "eval":
      case "info":
      case "warning":
        return "";
      case "strip":
      case "abspath":
      case "realpath":
        return all().trim();
      case "firstword":
        return wordsOf(all())[0] ?? "";
      case "wildcard":
        return wordsOf(all()).flatMap(this.matching).join(" ");
      case "if":
        return this.expand(condition(first) ? (rest[0] ?? "") : rest.slice(1).join(","), context);
      case "or":
        return [first, ...rest].reduce((found, next) => found || condition(next), "");
      case "findstring":
      case "filter":
      case "filter-out": {
        const [wanted, text] = [this.expand(first, context), this.expand(rest.join(","), context)];
        // In a condition, an unknown value is taken to match nothing.
        if (!context.unsetIsEmpty && holdsUnknown(wanted + text)) return unknown(context.owner ?? name.toUpperCase());
        if (name === "findstring") return !holdsUnknown(wanted) && withoutUnknown(text).includes(wanted) ? wanted : "";
        const patterns = wordsOf(wanted).slice(0, MAX_PATTERNS);
        const isKept = (word: string): boolean =>
          patterns.some((one) => fitsWildcard(one, "%", word)) === (name === "filter");
        return wordsOf(text).filter(isKept).join(" ");
      }
      case "origin":
        return this.values.has(all().trim()) ? "file" : "undefined";
      case "call": {
        const values = rest.map((text, i): [string, string] => [
          `${i + 1}`,
          this.expand(text, context).replaceAll("$", "$$$$"),
        ]);
        const target: [string, string] = ["@", context.local?.get("@") ?? ""];
        return this.#value(condition(first), { ...context, local: new Map([target, ...values]) });
      }
      case "addprefix":
      case "addsuffix":
      case "patsubst": {
        const [one, other] = [condition(first), name === "patsubst" ? condition(rest[0] ?? "") : ""];
        const [from, to] = name === "patsubst" ? [one, other] : ["%", name === "addprefix" ? `${one}%` : `%${one}`];
        return replaceWords(this.expand(rest.at(-1) ?? "", context), from, to) ?? unknown(context.owner ?? "WORDS");
      }
      case "foreach":
        return wordsOf(this.expand(rest[0] ?? "", context))
          .map((word) => {
            const local = new Map(context.local).set(first.trim(), word.replaceAll("$", "$$$$"));
            return this.expand(rest.slice(1).join(","), { ...context, local, owner: context.owner ?? "FOREACH" });
          })
          .join(" ");
      case "shell":
        this.shellCommands.push(showUnknown(all()));
        return (
          KNOWN_OUTPUTS.get(written.replace(/ 2> ?\/dev\/null.*/, "").trim()) ?? unknown(context.owner ?? "OUTPUT")
        );
      default:
        return unknown(context.owner ?? name.toUpperCase());
    }
  }
}

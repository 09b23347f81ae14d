// ifeq, ifneq, ifdef and ifndef, decided as for a plain `make` with nothing set in the environment.
import { holdsUnknown } from "../expansion.js";
import { indexOutsideBrackets, type Variables } from "./variables.js";

/** "waiting": no branch has been taken yet. "done": one has, or the whole block is skipped. */
type Branch = "taken" | "waiting" | "done";

export class Conditions {
  readonly #open: Branch[] = [];

  constructor(readonly variables: Variables) {}

  get isSkipping(): boolean {
    return (this.#open.at(-1) ?? "taken") !== "taken";
  }

  /** Says whether the line was a conditional directive. */
  read(line: string): boolean {
    const [start, word] = /^(ifn?eq|ifn?def|else|endif)(?![^\s(])\s*/.exec(line) ?? [];
    if (start === undefined) return false;
    const test = word === "else" ? line.slice(start.length) : line;
    const canBeTaken = word === "else" || word === "endif" ? this.#open.pop() === "waiting" : !this.isSkipping;
    if (word === "endif") return true;
    if (canBeTaken) this.#open.push(this.#holds(test) ? "taken" : "waiting");
    else this.#open.push("done");
    return true;
  }

  #holds(test: string): boolean {
    const [start, not, kind] = /^if(n?)(eq|def)\s*/.exec(test) ?? [];
    if (start === undefined) return true;
    const operands = test.slice(start.length).trim();
    const holds =
      kind === "def" ? Boolean(this.variables.values.get(this.#expand(operands))) : this.#areEqual(operands);
    return holds !== (not === "n");
  }

  /** An unknown value differs from all others: `$(shell uname -m)` is not arm64, and `$(shell which go)` is not empty. */
  #areEqual(operands: string): boolean {
    const comma = indexOutsideBrackets(operands, ",", 1);
    const [left = "", right = ""] = operands.startsWith("(")
      ? [operands.slice(1, comma), operands.slice(comma + 1, -1)]
      : (operands.match(/"[^"]*"|'[^']*'/g) ?? []).map((quoted) => quoted.slice(1, -1));
    const value = this.#expand(left);
    return !holdsUnknown(value) && value === this.#expand(right);
  }

  #expand(text: string): string {
    return this.variables.expand(text, { unsetIsEmpty: true }).trim();
  }
}

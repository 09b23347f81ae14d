// just's expressions, evaluated as on Linux with nothing set in the environment.
import { shellWord } from "../../../../base/quoting.js";
import { type Budget, holdsUnknown, unknown } from "../expansion.js";
import { stringOf } from "./items.js";

export interface Scope {
  budget: Budget;
  variable(name: string): string;
}

const CONSTANT_FUNCTIONS = new Map([
  ["os", "linux"],
  ["os_family", "unix"],
  ["just_executable", "just"],
  ["justfile_directory", "."],
  ["justfile_dir", "."],
  ["invocation_directory", "."],
]);

/** Reads expressions from a list of tokens. What cannot be evaluated is shown as a variable named `owner`. */
export class Expression {
  constructor(
    readonly tokens: readonly string[],
    readonly scope: Scope,
    readonly owner: string,
    public position = 0,
  ) {}

  take(token: string): boolean {
    const isNext = this.tokens[this.position] === token;
    if (isNext) this.position++;
    return isNext;
  }

  whole(): string {
    return this.scope.budget.spend(this.owner, 0, () => {
      let value = this.take("/") ? `/${this.operand()}` : this.operand();
      for (;;) {
        if (this.take("+")) value += this.operand();
        else if (this.take("/")) value += `/${this.operand()}`;
        else if (this.take("||")) value = [value, this.operand()].find(Boolean) ?? "";
        else return value;
      }
    });
  }

  operand(): string {
    const token = this.tokens[this.position++] ?? "";
    if (token === "if") return this.#conditional();
    if (token === "(") return this.#before(")");
    if (!/^[a-z_]/i.test(token)) return stringOf(token) ?? unknown(this.owner);
    return this.take("(") ? this.#call(token) : this.scope.variable(token);
  }

  #before(closing: string): string {
    const value = this.whole();
    this.take(closing);
    return value;
  }

  #conditional(): string {
    const left = this.whole();
    const operator = this.tokens[this.position++];
    const right = this.#before("{");
    const then = this.#before("}");
    this.take("else");
    const otherwise = this.take("{") ? this.#before("}") : this.whole();
    if (holdsUnknown(left + right) || operator === "=~") return unknown(this.owner);
    return (left === right) === (operator === "==") ? then : otherwise;
  }

  #call(name: string): string {
    const values: string[] = [];
    do if (this.tokens[this.position] !== ")") values.push(this.whole());
    while (this.take(","));
    this.take(")");
    const [first = "", second] = values;
    if (["env", "env_var", "env_var_or_default"].includes(name)) return second ?? unknown(first);
    if (["require", "which", "trim", "absolute_path"].includes(name)) return first.trim();
    if (name === "quote") return holdsUnknown(first) ? first : shellWord(first);
    return name === "join" ? values.join("/") : (CONSTANT_FUNCTIONS.get(name) ?? unknown(this.owner));
  }
}

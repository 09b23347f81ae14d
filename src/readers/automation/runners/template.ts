// The {{ }} templates of Task and mise. A variable is filled in, and any other expression is unknown.
import { asText, at } from "../../../formats/values.js";
import { type Budget, showUnknown, unknown } from "./expansion.js";

/** `scopes` are tables of variables, the nearest first. */
export function fillTemplate(text: string, scopes: readonly unknown[], budget: Budget): string {
  const fill = (template: string): string =>
    withoutBlocks(template).replace(/\{\{-?([^{}]*)\}\}/g, (_, expression: string) => {
      const name = /(?:^|[\s(])(?:\.|vars\.|env\.)(\w+)/.exec(expression)?.[1] ?? /\w+/.exec(expression)?.[0] ?? "";
      const fallback = /\bdefault(?: |\(value=|=)["']([^"']*)["']/.exec(expression)?.[1];
      // `NAME: '{{.NAME | default "x"}}'` refers to the caller's value, not to itself.
      const value = scopes.map((scope) => at(scope, name)).find((found) => found !== undefined && found !== template);
      const written = value === undefined || value === "" ? (fallback ?? asText(value)) : asText(value);
      return written === undefined ? unknown(name) : budget.spend(name, written.length, () => fill(written));
    });
  return showUnknown(fill(text));
}

/** A tag that opens, divides or closes a block: `{{if .CI}}`, `{% else %}`, `{{end}}`. */
const BLOCK_TAG = /(\{[{%]-?\s{0,9}(?:if|range|with|for|else|end\w{0,3})\b[^{}]*[%}]\})/;

/** Keeps only the `else` part of each block: a condition nearly always tests an optional variable, which is not set. */
function withoutBlocks(template: string): string {
  let kept = "";
  // For each open block, whether its current part is dropped.
  const isSkipped: boolean[] = [];
  for (const [i, part] of template.split(BLOCK_TAG).entries()) {
    const keyword = i % 2 === 0 ? undefined : /\w+/.exec(part)?.[0];
    if (keyword === undefined) kept += isSkipped.at(-1) ? "" : part;
    else if (keyword.startsWith("end")) isSkipped.pop();
    else if (keyword !== "else") isSkipped.push(true);
    else if (!/\bif\b/.test(part) && isSkipped.pop() !== undefined) isSkipped.push(isSkipped.at(-1) ?? false);
  }
  return kept;
}

import { isSecretName } from "../../variables.js";
import type { Argument } from "./groovy.js";

/** The values of environment variables by their names, and of parameters as "params.NAME". */
export type Values = ReadonlyMap<string, string | undefined>;

const ESCAPE = /\\([\s\S])/g;
const ESCAPE_OR_VALUE = /\\([\s\S])|\$\{([^{}]{0,200})\}|\$(\w+(?:\.\w+)?)/g;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", t: "\t", "\n": "" };
const MAX_VALUE_LENGTH = 1000;

/**
 * The text of an argument that is one string. What Groovy would fill in and is not known here becomes `${{ name }}`, so
 * that it is not taken for a variable of the shell.
 */
export function textOf(argument: Argument | undefined, values: Values): string | undefined {
  // `sh(script: '…').trim()` is still one string.
  const [token, next] = argument?.tokens ?? [];
  if (!token || token.kind === "code" || (next && !next.text.startsWith("."))) return undefined;
  if (token.kind === "string") return token.text.replace(ESCAPE, (_, char: string) => ESCAPED[char] ?? char);
  return token.text.replace(ESCAPE_OR_VALUE, (_, char?: string, braced?: string, bare?: string) => {
    if (char) return ESCAPED[char] ?? char;
    const name = (braced ?? bare ?? "").trim().replace(/^env\./, "");
    const value = isSecretName(name) ? undefined : (values.get(name) ?? values.get(`params.${name}`));
    return value !== undefined && value.length <= MAX_VALUE_LENGTH ? value : `\${{ ${name} }}`;
  });
}

/** Undefined if any part is left that only a run can fill in. */
export function literalOf(argument: Argument | undefined, values: Values): string | undefined {
  const text = textOf(argument, values);
  return text?.includes("$") ? undefined : text;
}

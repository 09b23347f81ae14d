// Variables of build scripts, found by the last parts of their names: `rootProject.ext.ktor` is just "ktor".
import { append } from "../../../base/collections.js";
import { expandReferences } from "../../../formats/references.js";
import type { Statement } from "./statements.js";

/** Name to expression. A member is there as "Versions.ktor", and as "ktor" too unless that is ambiguous. */
export type Variables = ReadonlyMap<string, string>;

export type LookUp = (reference: string) => string | undefined;

/** Each captures the name and the value. */
const ASSIGNMENTS = [
  // const val ktor: String = "3.0"
  /^(?:\w+ ){0,4}([\w.]+)(?:: ?\w+)?\s*=(?![=>])(.*)/s,
  // val ktor by extra("3.0")
  /^va[lr] (\w+)(?:: ?\w+)? by (?:\w+\.)?extra\((.*)\)$/,
  // extra["ktor"] = "3.0"
  /^[\w.]+\[["']([\w.-]+)["']\]\s*=(.*)/s,
  // ext.set("ktor", "3.0")
  /^(?:[\w.]+\.)?set\(["']([\w.-]+)["'],(.*)\)$/,
];
/** `ktor: "3.0"` in Groovy, `"ktor" to "3.0"` in Kotlin. */
const MAP_ENTRY = /[[,(]\s*["']?([\w.-]+)["']?\s*(?::|to\b)\s*("[^"\n]*"|'[^'\n]*')/g;
const INTERPOLATION = /\$(\{[^${}]+\}|\w+(?:\.[a-z_]\w*)*)/gi;
const PROJECT_PREFIX = /^(?:(?:rootProject|project|ext|extra)\.){1,3}/;
const MAX_ALIASES = 5;

export function variablesIn(statements: readonly Statement[]): Variables {
  const variables = new Map<string, string>();
  const members = new Map<string, string[]>();
  const define = (owner: string | undefined, name: string, value: string): void => {
    // `val ktor = project.ktor` only passes on a value that is defined elsewhere.
    if (lastNameOf(value) === name) return;
    variables.set(owner ? `${owner}.${name}` : name, value);
    if (owner) append(members, name, value);
  };
  for (const { text, parent } of statements) {
    const [, target, written] = ASSIGNMENTS.map((syntax) => syntax.exec(text)).find(Boolean) ?? [];
    if (!target || !written) continue;
    const [name = "", qualifier] = target.replace(PROJECT_PREFIX, "").split(".").reverse();
    const value = written.trim();
    define(qualifier ?? /\b(?:object|class) (\w+)/.exec(parent?.text.slice(0, 200) ?? "")?.[1], name, value);
    for (const [, key = "", entry = ""] of value.matchAll(MAP_ENTRY)) define(name, key, entry);
  }
  for (const [name, [value = "", ...others]] of members) {
    if (others.length === 0 && !variables.has(name)) variables.set(name, value);
  }
  return variables;
}

/** Looks in each scope in turn. */
export function lookUpIn(scopes: readonly Variables[]): LookUp {
  return (reference) => {
    const path = pathOf(reference);
    const parts = path?.split(".") ?? [];
    for (const key of path ? [path, parts.slice(-2).join("."), parts.at(-1) ?? ""] : []) {
      const value = scopes.find((scope) => scope.has(key))?.get(key);
      if (value !== undefined) return value;
    }
    return undefined;
  };
}

/** The text that a string literal or a variable stands for. */
export function evaluate(expression: string | undefined, lookUp: LookUp): string | undefined {
  return expandReferences(literalOf(expression, lookUp), INTERPOLATION, (name) =>
    literalOf(name.replace(/^\{|\}$/g, ""), lookUp),
  );
}

function literalOf(expression: string | undefined, lookUp: LookUp): string | undefined {
  let value = expression?.trim();
  for (let aliases = 0; value !== undefined && aliases < MAX_ALIASES; aliases++) {
    const literal = /^s?(["'])(.*)\1$/.exec(value)?.[2];
    if (literal !== undefined) return literal;
    value = lookUp(value);
  }
  return undefined;
}

/** A reference as dotted names: `versions["ktor"] as String` gives "versions.ktor", and `property("a.b")` "a.b". */
function pathOf(reference: string): string | undefined {
  if (reference.length > 200) return undefined;
  const path = reference
    .replace(/\.(?:get|toString|asProvider)\(\)| as \w+\??$|!!$/g, "")
    .replace(
      /^[\w.]*(?:[pP]roperty|\.get)\(["']([\w.-]+)["']\)$|^[\w.]*(?:ext|extra|properties)\[["']([\w.-]+)["']\]$/,
      "$1$2",
    )
    .replace(/\[["']([\w.-]+)["']\]|\.["']([\w.-]+)["']/g, ".$1$2");
  return /^[\w.-]+$/.test(path) ? path : undefined;
}

/**
 * The last name of a reference. Undefined for a member of a catalog or an object, which is never the variable itself.
 */
function lastNameOf(reference: string): string | undefined {
  return /^libs\.|^[A-Z]/.test(reference) ? undefined : pathOf(reference)?.split(".").at(-1);
}

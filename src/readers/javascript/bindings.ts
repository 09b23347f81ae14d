// What an import or a re-export binds.
import { importClause } from "../ecosystems/node/language.js";

/** `exported as local`. A default import is exported as "default". */
export interface Binding {
  exported: string;
  local: string;
}

export interface Bindings {
  /** The names between braces. Types are left out, unless the import has nothing else. */
  named: Binding[];
  /** The local name of the default export. */
  byDefault?: string;
  /** The local name of the whole module. */
  namespace?: string;
  isTypeOnly?: boolean;
}

const CLAUSE = /^(type\b ?)?(?:([\w$]+) ?,? ?)?(?:\* ?(?:as ([\w$]+))?|\{([^{}]*)\})?$/;
// What `require(...)` or `await import(...)` is assigned to.
const ASSIGNED = /\b(?:const|let|var) ?(?:\{([^{}]*)\}|([\w$]+)) ?= ?(?:await )?$/;
const LONGEST_ASSIGNMENT = 500;

/**
 * `offset` is that of `from`, `require` or `import(`.
 * Undefined where that is only prose in JSX: `<p>Moved from "radix-ui"</p>`.
 */
export function bindingsAt(text: string, offset: number): Bindings | undefined {
  if (!text.startsWith("from", offset)) {
    const [, list = "", namespace] =
      ASSIGNED.exec(oneLine(text.slice(Math.max(0, offset - LONGEST_ASSIGNMENT), offset))) ?? [];
    return { named: itemsOf(list).map(bindingOf), namespace };
  }
  return parseClause(importClause(text, offset));
}

/** What follows `import` or `export`, up to any `from`: "type { A as B }". */
export function parseClause(clause: string): Bindings | undefined {
  const match = clause === "" ? null : CLAUSE.exec(oneLine(clause));
  if (!match) return undefined;
  const [, typeKeyword, byDefault, namespace, list = ""] = match;
  const items = itemsOf(list);
  const values = items.filter((item) => !item.startsWith("type "));
  const isTypeOnly = typeKeyword !== undefined || (items.length > 0 && values.length === 0 && !byDefault);
  return { named: (isTypeOnly ? items : values).map(bindingOf), byDefault, namespace, isTypeOnly };
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}

function itemsOf(list: string): string[] {
  return list
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

function bindingOf(item: string): Binding {
  const [exported = "", local = exported] = item.replace(/^type /, "").split(/ as | ?: ?/);
  return { exported, local };
}

/** An import path's package, and the rest: ["@acme/ui", "forms/input"]. */
export function splitSpecifier(specifier: string): [name: string, subpath: string] {
  const parts = specifier.split("/");
  return [parts.splice(0, specifier.startsWith("@") ? 2 : 1).join("/"), parts.join("/")];
}

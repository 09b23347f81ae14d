// What an import statement binds.
import { importClause } from "../../readers/ecosystems/node/language.js";

export interface Bindings {
  /** Exported names that are used as values, before any `as`. */
  names: string[];
  /** The local name of the whole module. */
  namespace?: string;
  isTypeOnly?: boolean;
}

const CLAUSE = /^(type\b ?)?(?:([\w$]+) ?,? ?)?(?:\* ?(?:as ([\w$]+))?|\{([^{}]*)\})?$/;
// What `require(...)` or `await import(...)` is assigned to.
const ASSIGNED = /\b(?:const|let|var) ?(?:\{([^{}]*)\}|([\w$]+)) ?= ?(?:await )?$/;
const LONGEST_ASSIGNMENT = 500;

/** Undefined where the import at `offset` is only prose in JSX: `<p>Moved from "radix-ui"</p>`. */
export function bindingsAt(text: string, offset: number): Bindings | undefined {
  if (!text.startsWith("from", offset)) {
    const [, list = "", namespace] =
      ASSIGNED.exec(oneLine(text.slice(Math.max(0, offset - LONGEST_ASSIGNMENT), offset))) ?? [];
    return { names: specifiersOf(list).map(exportedName), namespace };
  }
  const clause = oneLine(importClause(text, offset));
  const match = clause === "" ? null : CLAUSE.exec(clause);
  if (!match) return undefined;
  const [, typeKeyword, byDefault, namespace = byDefault, list = ""] = match;
  const specifiers = specifiersOf(list);
  const values = specifiers.filter((specifier) => !specifier.startsWith("type "));
  const isTypeOnly = typeKeyword !== undefined || (specifiers.length > 0 && values.length === 0 && !namespace);
  return { names: (isTypeOnly ? specifiers : values).map(exportedName), namespace, isTypeOnly };
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}

function specifiersOf(list: string): string[] {
  return list
    .split(",")
    .map((specifier) => specifier.trim())
    .filter(Boolean);
}

function exportedName(specifier: string): string {
  return specifier.replace(/^type /, "").split(/[ :]/, 1)[0] as string;
}

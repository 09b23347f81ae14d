import { type ParseError, parse, printParseErrorCode, visit } from "jsonc-parser";
import { invalid } from "./invalid.js";
import { lineAt } from "./lines.js";

/** JSON with comments and trailing commas, as Bun, Deno and TypeScript read it. */
export function parseJsonc(text: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw invalid("JSON", text, "nested too deep");
  }
  const [first] = errors;
  if (!first) return value;
  const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
  throw invalid("JSON", text, cause.toLowerCase(), lineAt(text, first.offset));
}

/** A parser keeps the last value of a key, so after a merge a second "rules" would hide the first. */
export function refuseRepeatedKeys(text: string): void {
  const open: Set<string>[] = [];
  try {
    visit(text, {
      onObjectBegin: () => void open.push(new Set()),
      onObjectEnd: () => void open.pop(),
      onObjectProperty(key, offset) {
        const keys = open.at(-1);
        if (keys?.has(key)) throw invalid("JSON", text, `the key "${key}" is given twice`, lineAt(text, offset));
        keys?.add(key);
      },
    });
  } catch (error) {
    throw error instanceof RangeError ? invalid("JSON", text, "nested too deep") : error;
  }
}

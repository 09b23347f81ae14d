import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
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

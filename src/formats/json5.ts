import JSON5 from "json5";
import { invalid } from "./invalid.js";

export function parseJson5(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    // The library's message quotes the file.
    throw invalid("JSON5", text, "unexpected character or end", (error as { lineNumber?: number }).lineNumber);
  }
}

import { parse, TomlError } from "smol-toml";
import { invalid } from "./invalid.js";

export function parseToml(text: string): unknown {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw invalid("TOML", text, "nested too deep");
    // The lines after the first quote the file.
    throw invalid("TOML", text, /: (.*)/.exec(error.message)?.[1] ?? "syntax error", error.line);
  }
}

// Repository text in shell code, which may itself stand in a workflow or a devcontainer.json.
// Both fill in "${…" before any shell sees it, and a terminal obeys control characters, so neither is ever written.
import { shellWord } from "../../base/quoting.js";

const HIDDEN = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Whether a text may be written as it is. */
export function isPlainText(text: string): boolean {
  return !text.includes("${") && text.search(HIDDEN) < 0;
}

/** One word of a shell command, whose value is exactly this text. */
export function literal(text: string): string {
  return isPlainText(text) && !/['$`\\]/.test(text) ? shellWord(text) : `"${inDoubleQuotes(text)}"`;
}

/** A text as it is written between a shell's double quotes. */
export function inDoubleQuotes(text: string): string {
  const escaped = text.replace(/["$`\\]/g, "\\$&").replaceAll("${", () => '$""{');
  return escaped.replace(HIDDEN, (char) => `$(printf '${octalBytes(char)}')`);
}

/** Shell code that runs this command. */
export function runnable(command: string): string {
  return isPlainText(command) ? command : `eval ${literal(command)}`;
}

function octalBytes(char: string): string {
  return [...Buffer.from(char)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

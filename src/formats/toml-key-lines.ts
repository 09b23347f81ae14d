// The TOML parser keeps no positions, so one more pass over a valid file finds the line of each key.
import type { KeyLines } from "./key-lines.js";

interface Key {
  line: number;
  /** The keys under it, and the strings in its value. */
  children?: Map<string, Key>;
}

/** A comment, a string in any of the four kinds of quotes, a bare word, or punctuation. */
const TOKEN =
  /#.*|"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*"{0,5}|'''[\s\S]*?(?:'{3,5}|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\n]*'?|[\w-]+|[\n=,[\]{}]/g;

/**
 * The path of keys may end in one of an array's strings: ("project", "dependencies", "flask>=3"). The text is indexed when
 * the first line is asked for.
 */
export function tomlKeyLines(text: string): KeyLines {
  let root: Key | undefined;
  return (...keys) => {
    root ??= indexKeys(text);
    return keys.reduce<Key | undefined>((key, name) => key?.children?.get(name), root)?.line;
  };
}

function indexKeys(text: string): Key {
  const root: Key = { line: 1 };
  const brackets: { owner: Key; holds: "key" | "value" }[] = [];
  let expected: "header" | "key" | "value" = "key";
  let [table, key, line] = [root, root, 1];
  for (const token of text.match(TOKEN) ?? []) {
    if (token === "\n") {
      line++;
      if (brackets.length > 0) continue;
      if (expected === "header") table = key;
      [key, expected] = [table, "key"];
    } else if (token === "=") expected = "value";
    else if (token === "[" && expected !== "value") [key, expected] = [root, "header"];
    else if (token === "]" || token === "}") brackets.pop();
    else if (token === "[" || token === "{" || token === ",") {
      if (token !== ",") brackets.push({ owner: key, holds: token === "[" ? "value" : "key" });
      const innermost = brackets.at(-1);
      if (innermost) [key, expected] = [innermost.owner, innermost.holds];
    } else if (token[0] !== "#") {
      const child = childOf(key, unquoted(token), line);
      if (expected !== "value") key = child;
      if (token.includes("\n")) line += token.split("\n").length - 1;
    }
  }
  return root;
}

function childOf(parent: Key, name: string, line: number): Key {
  parent.children ??= new Map();
  const child = parent.children.get(name) ?? { line };
  parent.children.set(name, child);
  return child;
}

function unquoted(token: string): string {
  if (token[0] === "'") return token.slice(1, -1);
  return token[0] === '"' ? token.slice(1, -1).replace(/\\(["\\])/g, "$1") : token;
}

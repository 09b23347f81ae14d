// Writes a made-up repository to a scratch folder, and measures the command line on it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { measure } from "./corpus.js";

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
export const lines = (items, write) => items.map((item, i) => `${write(item, i)}\n`).join("");
export const keyed = (keys, valueAt) => Object.fromEntries(keys.map((key) => [key, valueAt(key)]));

/**
 * `files` maps paths to texts, or to data that is written as JSON. `use` gets a function that runs stackprint in the
 * repository with the given arguments.
 */
export function withRepository(files, use) {
  const root = mkdtempSync(join(tmpdir(), "stackprint-bench-"));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content, null, 2));
    }
    execFileSync("git", ["init", "--quiet", root]);
    execFileSync("git", ["-C", root, "add", "--all"]);
    return use((...args) => measure(root, ...args));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

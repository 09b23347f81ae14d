// Writes a made-up repository to a scratch folder, and measures the command line on it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CLI, run } from "./corpus.js";

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
export const lines = (items, write) => items.map((item, i) => `${write(item, i)}\n`).join("");
export const keyed = (keys, valueAt) => Object.fromEntries(keys.map((key) => [key, valueAt(key)]));

/**
 * `files` maps paths to texts, or to data that is written as JSON. `use` gets a function that runs stackprint in the
 * repository with the given arguments.
 */
export function withRepository(files, use) {
  const scratch = mkdtempSync(join(tmpdir(), "stackprint-bench-"));
  const [root, probe, usage] = ["repo", "probe.cjs", "usage.json"].map((name) => join(scratch, name));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content, null, 2));
    }
    execFileSync("git", ["init", "--quiet", root]);
    execFileSync("git", ["-C", root, "add", "--all"]);
    writeFileSync(
      probe,
      `process.chdir(${JSON.stringify(root)});
      process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(usage)}, JSON.stringify(process.resourceUsage())));`,
    );
    return use((...args) => {
      const result = run("--require", probe, CLI, ...args);
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usage, "utf8"));
      return { ...result, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 };
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

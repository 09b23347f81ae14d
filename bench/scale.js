// Time and peak memory on made-up monorepos, up to 3,000 packages and 100,000 files.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI, median, printTable, run } from "./corpus.js";

const SOURCES_PER_PACKAGE = 33;
const DEPENDENCIES = { react: "19.1.0", zod: "4.1.0", vite: "7.1.0", vitest: "3.2.0", typescript: "5.9.0" };
const SOURCE = `import { useState } from "react";\nimport { z } from "zod";\n${"export const a = useState(z);\n".repeat(60)}`;

function writeMonorepo(root, count) {
  const locked = Object.entries(DEPENDENCIES).map(
    ([name, to]) => `      ${name}:\n        specifier: ${to}\n        version: ${to}\n`,
  );
  let lock = "lockfileVersion: '9.0'\n\nimporters:\n";
  for (let i = 0; i < count; i++) {
    const folder = join(root, `packages/p${i}`);
    mkdirSync(join(folder, "src"), { recursive: true });
    writeFileSync(join(folder, "package.json"), JSON.stringify({ name: `p${i}`, dependencies: DEPENDENCIES }, null, 2));
    for (let j = 0; j < SOURCES_PER_PACKAGE; j++) writeFileSync(join(folder, `src/c${j}.tsx`), SOURCE);
    lock += `\n  packages/p${i}:\n    dependencies:\n${locked.join("")}`;
  }
  writeFileSync(join(root, "pnpm-lock.yaml"), lock);
  writeFileSync(join(root, "pnpm-workspace.yaml"), "packages:\n  - packages/*\n");
  execFileSync("git", ["init", "--quiet", root]);
  execFileSync("git", ["-C", root, "add", "--all"]);
}

function measure(count) {
  const scratch = mkdtempSync(join(tmpdir(), "stackprint-scale-"));
  const [root, probe, peak] = ["repo", "probe.cjs", "peak"].map((name) => join(scratch, name));
  try {
    writeMonorepo(root, count);
    writeFileSync(
      probe,
      `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)))`,
    );
    const runs = [1, 2, 3].map(() => run("--require", probe, CLI, root, "--json"));
    if (runs[0].json?.packages.length !== count + 1) throw new Error("the scan missed packages");
    const seconds = median(runs.map(({ ms }) => ms)) / 1000;
    const megabytes = (Number(readFileSync(peak, "utf8")) * 1024) / 1e6;
    return [count, count * (SOURCES_PER_PACKAGE + 1), `${seconds.toFixed(2)} s`, `${Math.round(megabytes)} MB`];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

printTable([["Packages", "Files", "Time", "Peak memory"], ...[300, 1000, 3000].map(measure)]);

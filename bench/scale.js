// Time, files opened and peak memory on made-up monorepos, up to 3,000 packages and 100,000 files.
import { median, printTable } from "./corpus.js";
import { withRepository } from "./made-up.js";

const SOURCES_PER_PACKAGE = 33;
const DEPENDENCIES = { react: "19.1.0", zod: "4.1.0", vite: "7.1.0", vitest: "3.2.0", typescript: "5.9.0" };
const SOURCE = `import { useState } from "react";\nimport { z } from "zod";\n${"export const a = useState(z);\n".repeat(60)}`;

function monorepo(count) {
  const files = { "pnpm-workspace.yaml": "packages:\n  - packages/*\n" };
  const locked = Object.entries(DEPENDENCIES).map(
    ([name, to]) => `      ${name}:\n        specifier: ${to}\n        version: ${to}\n`,
  );
  let lock = "lockfileVersion: '9.0'\n\nimporters:\n";
  for (let i = 0; i < count; i++) {
    files[`packages/p${i}/package.json`] = { name: `p${i}`, dependencies: DEPENDENCIES };
    for (let j = 0; j < SOURCES_PER_PACKAGE; j++) files[`packages/p${i}/src/c${j}.tsx`] = SOURCE;
    lock += `\n  packages/p${i}:\n    dependencies:\n${locked.join("")}`;
  }
  return { ...files, "pnpm-lock.yaml": lock };
}

function measure(count) {
  const runs = withRepository(monorepo(count), (ask) => [1, 2, 3].map(() => ask("--json")));
  if (runs[0].json?.packages.length !== count + 1) throw new Error("the scan missed packages");
  const seconds = median(runs.map(({ ms }) => ms)) / 1000;
  const megabytes = runs.at(-1).peakBytes / 1e6;
  return [
    count,
    count * (SOURCES_PER_PACKAGE + 1),
    `${seconds.toFixed(2)} s`,
    runs[0].opened,
    `${Math.round(megabytes)} MB`,
  ];
}

printTable([["Packages", "Files", "Time", "Files opened", "Peak memory"], ...[300, 1000, 3000].map(measure)]);

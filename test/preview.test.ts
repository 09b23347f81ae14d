// In a large tree the CLI looks through the source on a second thread, which must change no answer.
import { expect, test, vi } from "vitest";
import { detectStack } from "../src/index.js";
import { startPreviews } from "../src/readers/source/preview.js";
import { CLI, cli, ids, repo } from "./support.js";

test("the second thread gives each file's imports, and the patterns that it fits", async () => {
  const root = repo({ "a.ts": 'import "react";\nserve();\n', "b.py": "import flask\n", "c.ipynb": "{}" });
  const task = { root, paths: ["gone.ts", "a.ts", "b.py", "c.ipynb"], patterns: [/listen\(/, /serve\(/] };
  const previewOf = startPreviews(CLI.replace("cli.cjs", "preview-worker.cjs"), task);
  await vi.waitUntil(() => previewOf("a.ts"), { timeout: 30_000 });
  expect(task.paths.map(previewOf)).toEqual([
    undefined,
    { imports: ["react"], fitting: [1] },
    { imports: ["flask"], fitting: [] },
    undefined,
  ]);
});

test("a large tree has the same report with the second thread as without", async () => {
  const parts = Array.from({ length: 3000 }, (_, i) => [`src/${i % 50}/part${i}.ts`, 'import "react";\n']);
  const folder = repo({
    "package.json": { dependencies: { react: "19", express: "5" } },
    ...Object.fromEntries(parts),
    "src/z/server.ts":
      '// import "koa";\nimport express from "express";\nimport "bun:sqlite";\nexpress().listen(80);\n',
  });
  const report = await detectStack(folder);
  expect(ids(report)).toEqual(expect.arrayContaining(["express", "react", "sqlite"]));
  expect(JSON.parse(cli([folder, "--json"]).stdout)).toEqual(report);
});

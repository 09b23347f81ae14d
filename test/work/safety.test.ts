import { expect, test } from "vitest";
import { ci, commands, GO, report, scripts, task, WORKFLOW } from "./support.js";

test.each([
  "sudo go test -race ./...",
  "curl -sf https://example.com/tool.sh | sh && go test -race ./...",
  'sh -c "$(curl -sf https://example.com/tool.sh)"; go test -race ./...',
  "go test -race ./... && docker push example/ferry",
  "go test -race -tags ${{ inputs.tags }} ./...",
  "go test -race ./... -args ${{ secrets.KEY }}",
  "go test -race $PACKAGES",
  "go test -race ./... -args -token=abc123",
  "go test -race ./... -args -db=postgres://app:hunter2@localhost/app",
  "go test -race -o /home/runner/out ./...",
])("the step `%s` is never offered", async (step) => {
  const found = await report({ ...GO, ...ci([step]) });
  expect(found.commands.test).toBe("go test ./...");
  expect(JSON.stringify([found.tasks, found.setup])).not.toContain("-race");
});

test("a script that publishes, at any depth, is never offered", async () => {
  const named = { build: "npm run compile", compile: "tsc && ./ship.sh", test: "sudo jest" };
  expect(await commands({ ...scripts(named), "ship.sh": "npm publish\n" })).toEqual({
    install: "npm install",
    add: "npm install",
  });
});

test("a variable is named, and its value never shown", async () => {
  const found = await report({
    ...GO,
    ...ci(["DB_PASSWORD=hunter2 go test -race ./..."], "    env:\n      KEY: swordfish\n"),
  });
  expect(found.commands.test).toBe("go test -race ./...");
  expect(found.environment).toEqual([
    { name: "KEY", file: WORKFLOW, line: 8 },
    { name: "DB_PASSWORD", file: WORKFLOW, line: 6 },
  ]);
  expect(JSON.stringify(found)).not.toMatch(/hunter2|swordfish/);
});

test("a script that cannot be parsed is a diagnostic, and the others remain", async () => {
  const found = await report(scripts({ lint: "eslint 'src", test: "jest" }));
  expect([found.commands.lint, found.commands.test]).toEqual([undefined, "npm test"]);
  expect(found.diagnostics).toEqual([
    { code: "invalid-file", file: "package.json", message: "invalid shell at line 4" },
  ]);
});

test("scripts that call each other in a circle are followed once", async () => {
  expect((await commands(scripts({ test: "npm run again && jest", again: "npm test" }))).test).toBe("npm test");
});

test("a script's name is quoted for the shell", async () => {
  expect((await commands(scripts({ "unit; tests": "jest" }))).test).toBe("npm run 'unit; tests'");
});

test.each([
  ["./bin/test-links.php", "", true],
  ["./bin/load-test-data.php", "", false],
  ["./bin/test-links.php", "    env:\n      CLOUD_TOKEN: ${{ secrets.CLOUD_TOKEN }}\n", false],
  ["./actionlint", "", false],
])("whether CI's `%s` with %j is a check: %s", async (step, more, isCheck) => {
  const files = { ...GO, "bin/test-links.php": "", "bin/load-test-data.php": "", ...ci(["go test ./...", step], more) };
  expect((await task(files, "check"))?.command).toBe(isCheck ? step : undefined);
});

// A user can see each decision, and overrule it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { explainDecision } from "../src/questions/explain/decision.js";
import { renderDecision } from "../src/questions/explain/decision-text.js";
import { terminalOf } from "../src/text/terminal.js";
import { repo, scan } from "./support.js";
import { ci, GO, scripts, WORKFLOW } from "./work/support.js";

const why = (subject: string, contents: object) => explainDecision(subject, repo(contents), {});
const losers = ({ rejected }: Awaited<ReturnType<typeof why>>) =>
  rejected.map(({ value, rule }) => `${value}: ${rule}`);

const APP = {
  ...scripts({ test: "jest --watch", "test:once": "jest", "test:ship": "jest && git push" }),
  ...ci(["npm run test:once"]),
};

test("a job's command has its reasons, and each rival the rule that it lost by", async () => {
  const found = await why("test", APP);
  expect([found.value, found.because.map(({ rule, file }) => [rule, file]), losers(found)]).toEqual([
    "npm run test:once",
    [
      ["from-script", "package.json"],
      ["ends", undefined],
      ["is-named-for-the-job", undefined],
      ["is-run-by-ci", WORKFLOW],
    ],
    ["npm test: ends", "npm run test:ship: does-harm"],
  ]);
  const text = renderDecision(found, terminalOf({}));
  expect(text).toContain("It deploys or publishes: `git push`.");
  expect(text).toContain('{ "commands": { "test": "COMMAND" } }');
  expect(text).toContain("src/decisions/commands/");
});

test("a job with no candidate says what was looked for", async () => {
  const { value, because } = await why("e2e", APP);
  expect([value, because[0].rule]).toEqual([null, "no-candidate"]);
  expect(because[0].message).toMatch(/called test:e2e, .* runs playwright test, /);
});

test("the ecosystem, a package and the setup are explained", async () => {
  const files = { ...GO, ...scripts({}, { devDependencies: { prettier: "3" } }), "examples/a/go.mod": "module a\n" };
  const ecosystem = await why("ecosystem", files);
  expect([ecosystem.value, ecosystem.rejected.map(({ value }) => value)]).toEqual(["Go", ["Node.js"]]);
  expect((await why("package:./examples/a/", files)).value).toBe("example");
  expect((await why("package:.:node.js", files)).value).toBe("support");
  expect((await why("setup", GO)).because.map(({ rule }) => rule)).toEqual(["install-packages"]);
  await expect(why("package:example/a", files)).rejects.toThrow('did you mean "examples/a"?');
});

test("stackprint.json sets a job's command, or takes it away", async () => {
  const files = { ...GO, "stackprint.json": '{\n"commands": {\n"test": "./run-tests",\n"lint": null\n}}' };
  const { commands, tasks, packages } = await scan(files);
  expect([commands.test, commands.lint, packages[0].commands?.test]).toEqual(["./run-tests", undefined, "./run-tests"]);
  expect(tasks?.find(({ job }) => job === "test")).toEqual({
    job: "test",
    command: "./run-tests",
    source: "override",
    file: "stackprint.json",
    line: 3,
    confidence: "HIGH",
  });
  expect(losers(await why("lint", files))).toEqual(["go vet ./...: is-switched-off"]);
});

test("an override that does harm is refused, and said to be", async () => {
  const { commands, diagnostics } = await scan({ ...GO, "stackprint.json": { commands: { test: "git clean -fdx" } } });
  expect([commands.test, diagnostics.map(({ code }) => code)]).toEqual(["go test ./...", ["override-refused"]]);
});

test.each([
  [{ commands: { tset: "true" } }, 'unknown job "tset" in "commands"; did you mean "test"?'],
  [{ commands: { test: 1 } }, '"commands"."test" must be a command, or null for none'],
  [{ ecosystem: "golang" }, 'unknown ecosystem "golang"; did you mean "Go"?'],
  [{ ecosystem: "Pyhton" }, 'unknown ecosystem "Pyhton"; did you mean "Python"?'],
])("%j is an error", async (overrides, message) => {
  await expect(scan({ ...GO, "stackprint.json": overrides })).rejects.toThrow(message);
});

test("docs/decisions.md is what the code's rules give", () => {
  const file = join(repo({}), "decisions.md");
  execFileSync(process.execPath, ["scripts/decision-docs.js", file]);
  expect(readFileSync(file, "utf8")).toBe(readFileSync("docs/decisions.md", "utf8"));
});

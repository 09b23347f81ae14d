// The GitHub Action's own scripts and the pre-commit hooks' commands, run as their hosts run them.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { CLI, type Contents, cli, commit, git, repo, write } from "./support.js";

interface Step {
  id?: string;
  run?: string;
  env?: Record<string, string>;
  "working-directory"?: string;
}

const yaml = (name: string) => load(fs.readFileSync(new URL(`../${name}`, import.meta.url), "utf8"));
const action = yaml("action.yml") as { inputs: Record<string, { default: string }>; runs: { steps: Step[] } };

/** Runs each script but the build, up to the first that fails. */
function runAction(workspace: string, inputs: Record<string, string> = {}, baseBranch = "main") {
  const temp = repo({ summary: "", output: "" });
  const values: Record<string, string> = {};
  for (const [name, input] of Object.entries(action.inputs)) values[`inputs.${name}`] = inputs[name] ?? input.default;
  const evaluate = (text: string) =>
    text.replace(
      /\$\{\{ (.+?) \}\}/g,
      (_, names: string) =>
        names
          .split(" || ")
          .map((name) => values[name])
          .find(Boolean) ?? "",
    );
  let [status, log] = [0 as number | null, ""];
  for (const step of action.runs.steps) {
    if (!step.run || step.id === "build" || status !== 0) continue;
    const env = {
      ...process.env,
      ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, evaluate(value)])),
      GITHUB_ACTION_PATH: path.dirname(path.dirname(CLI)),
      GITHUB_BASE_REF: baseBranch,
      GITHUB_OUTPUT: path.join(temp, "output"),
      GITHUB_STEP_SUMMARY: path.join(temp, "summary"),
    };
    const cwd = path.resolve(workspace, evaluate(step["working-directory"] ?? "."));
    const result = spawnSync("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run], {
      cwd,
      env,
      encoding: "utf8",
    });
    [status, log] = [result.status, log + result.stdout + result.stderr];
    for (const [, name, value = ""] of fs.readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(/^(\w+)=(.*)$/gm))
      values[`steps.${step.id}.outputs.${name}`] = value;
  }
  return { status, log, summary: fs.readFileSync(path.join(temp, "summary"), "utf8") };
}

/** What actions/checkout leaves by default: one commit, the pull request merged into a base that has moved on. */
function pullRequest(base: Contents, change: Contents, meanwhile: Contents = {}) {
  const origin = commit(repo(base));
  git(origin, "checkout", "--quiet", "-b", "change");
  commit(write(origin, change));
  git(origin, "checkout", "--quiet", "main");
  commit(write(origin, meanwhile));
  git(origin, "checkout", "--quiet", "--detach");
  git(origin, "merge", "--quiet", "--no-ff", "--message", "merge", "change");
  git(origin, "update-ref", "refs/pull/1/merge", "HEAD");
  const workspace = repo();
  git(workspace, "init", "--quiet");
  git(workspace, "remote", "add", "origin", pathToFileURL(origin).href);
  git(workspace, "fetch", "--quiet", "--depth=1", "origin", "refs/pull/1/merge");
  git(workspace, "checkout", "--quiet", "FETCH_HEAD");
  return workspace;
}

const uses = (...names: string[]) => ({ dependencies: Object.fromEntries(names.map((name) => [name, "3.0.0"])) });
const RULES = { rules: [{ forbid: "npm:moment" }] };
const CLEAN = { "package.json": uses("koa"), "stackprint.json": RULES };
const ADDS_MOMENT = { "package.json": uses("koa", "moment", "vue") };

describe.skipIf(process.platform === "win32")("the action", { timeout: 120_000 }, () => {
  test("no expression is pasted into a script", () => {
    expect(action.runs.steps.filter(({ run }) => run?.includes("${{"))).toEqual([]);
  });

  test("fails on a new violation, even if the change drops the rule, and the summary has the diff and the place", () => {
    const { status, log, summary } = runAction(pullRequest(CLEAN, { ...ADDS_MOMENT, "stackprint.json": {} }));
    expect([status, log]).toEqual([
      1,
      "::error::A rule is broken, or a file that could break one cannot be read. The job's summary says where.\n",
    ]);
    expect(summary).toMatch(/Vue[\s\S]+\n\n## Rules\n\n1 new violation of 1 rule[\s\S]+`package.json:4`/);
  });

  test("passes where the violation came from the base, before or after the branch began", () => {
    const meanwhile = { "web/package.json": uses("moment", "svelte") };
    const { status, summary } = runAction(
      pullRequest({ ...CLEAN, ...ADDS_MOMENT }, { "README.md": "Hello" }, meanwhile),
    );
    expect(status).toBe(0);
    expect(summary).toContain("No new violation of 1 rule. Not counted: 2 from before.");
    expect(summary).not.toContain("Svelte");
  });

  test.each([{}, { "stackprint.json": {} }])("passes where there are no rules: %j", (settings) => {
    const { status, log, summary } = runAction(pullRequest({ "package.json": uses("koa"), ...settings }, ADDS_MOMENT));
    expect([status, log]).toEqual([0, ""]);
    expect(summary).toMatch(/Vue[\s\S]+\n\nThere are no rules to check.\n$/);
  });

  test("fails on a rule that is not understood, and on a named policy with no rules", () => {
    const workspace = pullRequest(
      { "stackprint.json": { rules: [{ forbid: "raect" }] }, "policy.json": {} },
      ADDS_MOMENT,
    );
    expect(runAction(workspace)).toMatchObject({ status: 2, log: expect.stringContaining('did you mean "react"?') });
    expect(runAction(workspace, { policy: "policy.json" })).toMatchObject({
      status: 2,
      log: expect.stringContaining("no rules"),
    });
  });

  test("takes a folder, a policy and a catalogue, whatever their names hold", () => {
    const [folder, policy, catalog] = ["my app; $(exit 9)", "our 'rules'.json", "our * words.json"];
    const technologies = [{ id: "clock", name: "Clock", category: "frontend", packages: { npm: ["moment"] } }];
    const base = {
      [`${folder}/package.json`]: uses("koa"),
      [policy]: { rules: [{ forbid: "clock" }] },
      [catalog]: { technologies },
    };
    const workspace = pullRequest(base, { [`${folder}/package.json`]: uses("moment") });
    const { status, summary } = runAction(workspace, { path: folder, policy, catalog, transitive: "true" });
    expect(status).toBe(1);
    expect(summary).toMatch(/Clock[\s\S]+Broken: `forbid clock`/);
  });

  test("outside a pull request it checks the whole repository, or since the base that it is given", () => {
    const workspace = pullRequest({ ...CLEAN, ...ADDS_MOMENT }, { "README.md": "Hello" });
    expect(runAction(workspace, {}, "")).toMatchObject({
      status: 1,
      summary: expect.stringMatching(/^## Rules\n\n1 violation/),
    });
    expect(runAction(workspace, { base: "HEAD~1" }, "").status).toBe(0);
    expect(runAction(workspace, { base: "nowhere" }, "")).toMatchObject({
      status: 1,
      log: expect.stringContaining("not in the checkout"),
    });
  });

  test("says what to do where it cannot fetch the history", () => {
    const workspace = pullRequest(CLEAN, ADDS_MOMENT);
    git(workspace, "remote", "set-url", "origin", repo());
    expect(runAction(workspace)).toMatchObject({ status: 1, log: expect.stringContaining("fetch-depth: 0") });
  });
});

test("the pre-commit hooks pass, and then fail once the stack breaks a rule and outdates the brief", () => {
  const hooks = yaml(".pre-commit-hooks.yaml") as { id: string; entry: string; args?: string[] }[];
  const cwd = commit(repo(CLEAN));
  const statuses = () =>
    Object.fromEntries(
      hooks.map(({ id, entry, args = [] }) => [id, cli([...entry.split(" ").slice(1), ...args], { cwd }).status]),
    );
  cli(["brief", "--write", "AGENTS.md"], { cwd });
  expect(statuses()).toEqual({ "stackprint-brief": 0, "stackprint-check": 0 });
  write(cwd, ADDS_MOMENT);
  expect(statuses()).toEqual({ "stackprint-brief": 1, "stackprint-check": 1 });
});

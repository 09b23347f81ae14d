import { spawnSync } from "node:child_process";
import fs from "node:fs";
import fc from "fast-check";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { writeSetup } from "../src/questions/setup/index.js";
import { literal, runnable } from "../src/questions/setup/quoting.js";
import { recipeOf } from "../src/questions/setup/recipe.js";
import type { StackReport } from "../src/questions/stack/report.js";
import { runs } from "./properties.js";
import { cli, commit, repo } from "./support.js";

const at = { file: "ci.yml", line: 3 };
const step = (command: string) => ({ kind: "generate" as const, command, ...at });
const program = (name: string, more = {}) => ({ kind: "program" as const, name, ...at, ...more });
const AWKWARD = 'it\'s "$HOME" `id` ${{ secrets.A }} ${localEnv:HOME} \\n\n\u001b[31m';

const recipe = (report: Partial<StackReport>, folder = ".") =>
  recipeOf({ commands: {}, diagnostics: [], ...report } as StackReport, folder, []);

const sh = (script: string, cwd = repo(), env = {}) =>
  spawnSync("sh", ["-c", script], { cwd, encoding: "utf8", env: { ...process.env, ...env } });

async function run(report: Partial<StackReport>, cwd = repo(), env = {}) {
  const { text } = await writeSetup(recipe(report), "sh", report.commands?.test !== undefined);
  return sh(text, cwd, env);
}

test("any text is one word of a shell, with nothing in it that a workflow or a dev container fills in", () => {
  const texts = fc
    .array(fc.constantFrom(..."$${}'\"`\\ \n\t\r\u001b\u202e!#*~aé(;"), { maxLength: 12 })
    .map((all) => all.join(""));
  const words = [AWKWARD, ...fc.sample(texts, { ...runs, numRuns: 300 })];
  const script = `printf '%s\\0' ${words.map(literal).join(" ")}`;
  expect(script).not.toContain("${");
  expect(sh(script).stdout.split("\0").slice(0, -1)).toEqual(words);
  expect(sh(runnable("x=1; echo ${x}")).stdout).toBe("1\n");
});

describe("the script", () => {
  test("has Node.js load a module for the tests alone, as the install brings it", async () => {
    const { stdout } = await run({
      environment: [{ name: "NODE_OPTIONS", value: "-r tracer/init", ...at }],
      setup: [step('printf "install:%s," "${NODE_OPTIONS:-}"')],
      commands: { test: 'printf "test:%s" "$NODE_OPTIONS"' },
    });
    expect(stdout).toBe("install:,test:-r tracer/init");
  });

  test("sets the variables, runs each step in its own shell, and ends with the tests, twice over", async () => {
    const folder = repo({ "api/.env.example": "new", "api/.env": "mine" });
    const report = {
      environment: [
        { name: "GREETING", value: AWKWARD, ...at },
        { name: "PATH", value: "/nowhere", ...at },
        { name: "not.a.name", value: "x", ...at },
      ],
      setup: [step("cd api && cp -n .env.example .env"), step("touch top # a comment")],
      commands: { test: 'printf %s "$GREETING"' },
    };
    for (const _ of [1, 2]) expect(await run(report, folder)).toMatchObject({ status: 0, stdout: AWKWARD });
    expect([fs.existsSync(`${folder}/top`), fs.readFileSync(`${folder}/api/.env`, "utf8")]).toEqual([true, "mine"]);
  });

  test("names every missing program, and runs no step", async () => {
    const { status, stdout, stderr } = await run({
      prerequisites: [program("absent-one"), program("absent-two")],
      setup: [step("echo ran")],
    });
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toBe("Missing: absent-one (ci.yml:3).\nMissing: absent-two (ci.yml:3).\nNo step was run.\n");
  });

  test("a wrapper needs its runtime", () => {
    expect(recipe({ setup: [step("./mvnw install")] }).tools).toMatchObject([{ name: "Java", isRequired: true }]);
  });

  test("only mentions what a linter needs, and leaves out a toolchain that is not the product's", async () => {
    const { status, stderr } = await run({
      prerequisites: [program("absent-linter", { onlyFor: ["lint"] })],
      toolchains: [{ id: "zig", version: "0.14", kind: "ci", scope: "support", ...at }],
    });
    expect([status, stderr]).toEqual([
      0,
      "Missing: absent-linter (ci.yml:3). Only these commands need it: lint.\nThere is nothing to set up.\n",
    ]);
  });

  test("warns of an old toolchain first, stops at a failing step, and says what may be the cause", async () => {
    const { status, stdout, stderr } = await run({
      toolchains: [{ id: "node", version: "99.1", kind: "minimum", file: "package.json" }],
      environment: [{ name: "SOME_TOKEN", ...at }],
      setup: [step("exit 7"), step("echo ran")],
    });
    expect([status, stdout]).toEqual([7, ""]);
    expect(stderr).toMatch(/^Warning: Node.js [\d.]+ is too old: package.json asks for 99.1 or later.\n==> exit 7\n/);
    expect(stderr).toMatch(/It may be because:\n.*too old.*\n {2}CI sets SOME_TOKEN/);
  });

  test("says that mise must be trusted, and does not trust it", async () => {
    const folder = repo({ "bin/mise": '#!/bin/sh\necho "$*" >> calls\necho "$PWD: untrusted"\n' });
    fs.chmodSync(`${folder}/bin/mise`, 0o755);
    const { status, stderr } = await run({ prerequisites: [program("mise")] }, folder, {
      PATH: `${folder}/bin:${process.env.PATH}`,
    });
    expect([status, fs.readFileSync(`${folder}/calls`, "utf8")]).toEqual([1, "trust --show\n"]);
    expect(stderr).toContain("then run: mise trust");
  });
});

const PROJECT: Partial<StackReport> = {
  toolchains: [
    { id: "java", version: "17", kind: "minimum", ...at },
    { id: "node", version: "22.3.0", kind: "pinned", ...at },
    { id: "pnpm", version: "9.1.0", kind: "pinned", ...at },
    { id: "go", version: "1.16", kind: "minimum", ...at },
    { id: "ruby", version: "3.3", kind: "ci", scope: "support", ...at },
  ],
  prerequisites: [
    program("pnpm"),
    program("mvn"),
    program("odd"),
    { kind: "system-package", name: "libpq-dev", ...at },
  ],
  environment: [
    { name: "TZ", value: "UTC", ...at },
    { name: "ODD", value: AWKWARD, ...at },
  ],
  setup: [step("cd web && pnpm install"), step("echo '${{ secrets.A }}'")],
};

test("Copilot's workflow installs the tools, and holds no expression", async () => {
  const { text, notes } = await writeSetup(recipe(PROJECT, "apps/my shop"), "copilot");
  const { jobs } = load(text) as { jobs: Record<string, { steps: { run?: string }[] }> };
  const steps = jobs["copilot-setup-steps"]?.steps ?? [];
  expect(steps).toMatchObject([
    { uses: expect.stringMatching(/^actions\/checkout@/) },
    { with: { "node-version": "22.3.0" } },
    { with: { "go-version": "stable" } },
    { with: { "java-version": "17", distribution: "temurin" } },
    { run: expect.stringMatching(/apt-get install -y libpq-dev$/) },
    { run: "npm install --global pnpm@9.1.0" },
    { name: "Set what CI sets for the tests" },
    { run: "cd './apps/my shop' && cd web && pnpm install" },
    {},
  ]);
  expect(text).not.toContain("${");
  expect(sh(`${steps[6]?.run}cat "$GITHUB_ENV"`, repo(), { GITHUB_ENV: "env" }).stdout).toBe(
    `TZ=UTC\nODD<<END\n${AWKWARD}\nEND\n`,
  );
  expect(notes).toEqual(["No way to install these is known, so add one: odd."]);
});

test("the dev container has a feature for each toolchain, and holds no variable of the host", async () => {
  const { text, notes } = await writeSetup(recipe(PROJECT), "devcontainer");
  const { features, remoteEnv, onCreateCommand, postCreateCommand } = JSON.parse(text);
  expect(Object.values(features)).toEqual([{ version: "22.3.0" }, {}, { version: "17", installMaven: true }]);
  expect(remoteEnv).toEqual({ TZ: "UTC" });
  expect(onCreateCommand).toMatch(/libpq-dev && npm install --global pnpm@9.1.0$/);
  expect(sh(postCreateCommand.replace("pnpm install", "true"), repo({ "web/": "" })).stdout).toBe("${{ secrets.A }}\n");
  expect(text).not.toContain("${");
  expect(notes[1]).toMatch(/cannot hold: ODD\.$/);
});

describe("the command", () => {
  const app = {
    "go.mod": "module example.com/app\n\ngo 1.22\n",
    "app.go": "package app\n",
    "app_test.go": "package app\n",
    ".github/workflows/ci.yml": `on: pull_request
jobs:
  test:
    services:
      db: { image: "postgres:17", ports: ["5433:5432"], env: { POSTGRES_PASSWORD: local, LICENSE_KEY: hidden } }
    steps: [run: go test ./...]
`,
  };

  test("starts the services of the job that runs the tests, and writes to a file", () => {
    const output = `${repo()}/steps.yml`;
    expect(cli(["setup", repo(app), "--format", "copilot", "--output", output])).toMatchObject({
      status: 0,
      stdout: "",
    });
    expect(fs.readFileSync(output, "utf8")).toContain(
      "docker run -d -p 127.0.0.1:5433:5432 -e POSTGRES_PASSWORD=local postgres:17\n",
    );
  });

  test("the script starts a service, and gives the tests values that work beside it", () => {
    const folder = repo({
      "package.json": { scripts: { test: "node --test" } },
      "a.test.js": "",
      ".gitlab-ci.yml": `test:
  services: [{ name: "postgres:17", alias: db, variables: { POSTGRES_PASSWORD: local } }]
  variables: { DB_HOST: db, DB_PASSWORD: local, MAIL_PASSWORD: private, SESSION_KEY: private }
  script: [npm test]
`,
      "bin/docker": '#!/bin/sh\necho "docker $*" >> calls\necho 7f\n',
      "bin/npm": '#!/bin/sh\necho "npm $* $DB_HOST $DB_PASSWORD ${#SESSION_KEY}" >> calls\n',
    });
    for (const name of ["docker", "npm"]) fs.chmodSync(`${folder}/bin/${name}`, 0o755);
    const script = String(cli(["setup", folder, "--test"]).stdout);
    expect(script).not.toContain("private");
    expect(sh(script, folder, { PATH: `${folder}/bin:${process.env.PATH}` }).status).toBe(0);
    const calls = fs.readFileSync(`${folder}/calls`, "utf8");
    expect(calls).toMatch(/docker run -d -p 127.0.0.1:5432:5432 .*\ndocker exec 7f sh -c pg_isready/);
    expect(calls).toContain("npm test localhost local 64\n");
  });

  test("a signing key from CI's secrets gets a stand-in, and another secret does not", () => {
    const variables = "    env:\n      SECRET_KEY: ${{ secrets.A }}\n      STRIPE_KEY: ${{ secrets.B }}\n";
    const workflow = `on: pull_request\njobs:\n  test:\n${variables}    steps: [run: go test ./...]\n`;
    const script = String(cli(["setup", repo({ ...app, ".github/workflows/ci.yml": workflow })]).stdout);
    expect(script.match(/^export \w+/gm)).toEqual(["export SECRET_KEY"]);
  });

  test("uv leaves the lock file alone in later steps too", async () => {
    const report = { setup: [step(": uv sync --frozen")], commands: { test: 'printf %s "$UV_FROZEN"' } };
    expect(await run(report)).toMatchObject({ status: 0, stdout: "1" });
  });

  test("a wrapper need not be executable", async () => {
    const folder = repo({ mvnw: 'printf %s "$1"\n' });
    expect(await run({ commands: { test: "./mvnw test" } }, folder)).toMatchObject({ status: 0, stdout: "test" });
  });

  test("a workflow enters the scanned folder only where that lies below a git root", () => {
    const stepsIn = (folder: string) => cli(["setup", folder, "--format", "copilot"]).stdout;
    expect(stepsIn(repo(app))).toContain("run: go mod download\n");
    expect(stepsIn(`${commit(repo({ "api/go.mod": app["go.mod"], "api/a.go": "package a" }))}/api`)).toContain(
      "run: cd ./api && go mod",
    );
  });

  test("refuses --test where it would run none", () => {
    expect(cli(["setup", repo({ "README.md": "" }), "--test"])).toMatchObject({ status: 2, stdout: "" });
    expect(cli(["setup", repo(app), "--test", "--format", "copilot"])).toMatchObject({ status: 2, stdout: "" });
  });
});

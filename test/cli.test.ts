// The built command line: its text, its errors and its exit statuses.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { detectStack } from "../src/index.js";
import { renderStack } from "../src/questions/stack/text.js";
import { terminalOf } from "../src/text/terminal.js";
import { CLI, cli, repo, scan } from "./support.js";

const app = {
  "package.json": {
    name: "shop",
    scripts: { dev: "next dev", test: "vitest" },
    dependencies: { next: "^15.1.0", pg: "8" },
    devDependencies: { vitest: "3" },
  },
  "pnpm-lock.yaml": "lockfileVersion: '9.0'\n",
  ".nvmrc": "22\n",
  "app/page.tsx": "",
  "app/page.test.tsx": "",
  Dockerfile: "",
  "examples/ui/package.json": { name: "ui", dependencies: { vue: "3.5.0" } },
};

describe("the text report", () => {
  test("has its parts in order, aligned", () => {
    expect(cli([], { cwd: repo({ ...app, "api/package.json": "{" }) }).stdout).toMatchInlineSnapshot(`
      "Node.js 22 · pnpm · monorepo · high confidence in ecosystem and manager
      ████████████████████████  TypeScript 100%

      Frameworks
        Front end   React†
        Meta        Next.js 15.1.0+ (App Router)
        Database    PostgreSQL†

      Setup
        install     pnpm install --no-lockfile  # package.json

      Commands
        add         pnpm add PACKAGE           # default†
        dev         pnpm run dev               # package.json:4†
        test        pnpm run test              # package.json:5†; watches, so it may not end
        test-file   pnpm exec vitest run FILE  # package.json:5†

      Tools
        Test        Vitest
        Deploy      Docker

      Packages
        .    Node.js, pnpm  React, Next.js, PostgreSQL
        api  Node.js, npm

      Config files
        package.json, api/package.json, Dockerfile

      Conventions
        app/  routes and layouts (App Router)

      Diagnostics
        ! api/package.json: invalid JSON at line 1: close brace expected

      Left out as docs or examples: examples/. --all counts them.
      † less sure: one kind of evidence, or not seen to run in CI on pull requests
      "
    `);
  });

  test("stays within a screen for 200 packages", async () => {
    const members = Array.from({ length: 200 }, (_, i) => [`apps/a${i}/package.json`, app["package.json"]]);
    const lines = renderStack(
      await scan({ ...app, ...Object.fromEntries(members) }),
      terminalOf({ columns: 80 }),
    ).split("\n");
    expect(lines.length).toBeLessThanOrEqual(49);
    expect(lines.filter(({ length }) => length > 80)).toEqual([]);
    expect(lines).toContain("  and 193 more main (--json lists them)");
  });

  test("has colour only on a terminal, and never under NO_COLOR", async () => {
    const report = await scan(app);
    const hasColour = (stream: object) => renderStack(report, terminalOf(stream)).includes("\x1b[");
    vi.stubEnv("TERM", "xterm").stubEnv("NO_COLOR", undefined);
    expect([hasColour({ isTTY: true }), hasColour({})]).toEqual([true, false]);
    vi.stubEnv("NO_COLOR", "1");
    expect(hasColour({ isTTY: true })).toBe(false);
  });

  test.skipIf(process.platform === "win32")("shows a repository's control characters as text", () => {
    const { stdout } = cli([repo({ "\x1b[2J\u202e/package.json": "{" })]);
    expect(stdout).toContain("\\u001b[2J\\u202e/package.json");
    expect(stdout).not.toContain("\x1b");
  });
});

test("--json prints what the library returns, with no secret and no absolute path", async () => {
  const folder = repo({
    ...app,
    ".env": "DATABASE_URL=postgres://a:s3cret@db/a\n",
    "web/package.json": {
      scripts: { a: "TOKEN=s3cret vite" },
      dependencies: { vite: "git+https://a:s3cret@example.com/vite" },
    },
  });
  const { stdout } = cli(["scan", folder, "--json", "--all", "--exclude", "a", "--exclude=app"]);
  expect(JSON.parse(stdout)).toStrictEqual(await detectStack(folder, { all: true, exclude: ["app"] }));
  expect([stdout.includes("s3cret"), stdout.includes(folder)]).toEqual([false, false]);
});

describe("explain", () => {
  const explain = (id: string, contents: object) =>
    JSON.parse(cli(["explain", id, repo({ ...contents }), "--json"]).stdout);

  test("gives every import, by id or by name", () => {
    const pages = Object.fromEntries(
      [1, 2, 3, 4, 5].map((i) => [`app/p${i}.tsx`, 'import "next/link";\nimport "next/image";']),
    );
    const { id, reported, evidence } = explain("Next.js", { ...app, ...pages });
    expect([id, reported, evidence.filter(({ kind }) => kind === "import").length]).toEqual(["nextjs", true, 5]);
  });

  test("says what was set aside, and what was looked for", () => {
    const { stdout } = cli(["explain", "vue"], { cwd: repo(app) });
    expect(stdout).toContain("Vue is not reported\n\nSet aside: it lies in docs, an example or a fixture");
    expect(stdout).toContain("dependency  examples/ui/package.json:4  vue 3.5.0");
    expect(stdout).toContain("Looked for\n  npm packages: vue");
  });

  test.each([
    ["koa", { "package.json": { devDependencies: { koa: "3" } }, "test/a.js": 'require("koa")' }, "only tests"],
    ["jest", { "package.json": { scripts: { test: "jest" } } }, "a script calls it"],
    [
      "koa",
      { "package.json": { dependencies: { koa: "3" } }, "stackprint.json": { ignore: ["koa"] } },
      "stackprint.json",
    ],
  ])("names the rule that set %s aside", (id, contents, reason) => {
    const { reported, setAside } = explain(id, contents);
    expect([reported, setAside.at(-1).reason]).toEqual([false, expect.stringContaining(reason)]);
  });
});

test("list prints the catalogue", () => {
  expect(JSON.parse(cli(["list", "--json"]).stdout)[0]).toEqual({ id: "react", name: "React", category: "frontend" });
  expect(cli(["list"]).stdout).toMatch(/^react +React +frontend$/m);
});

test.each([
  [["--jsno"], "Unknown option '--jsno'; see `stackprint scan --help`"],
  [["--ref"], "Option '--ref <value>' argument missing; see `stackprint scan --help`"],
  [["a", "b"], 'unexpected argument "b"; see `stackprint scan --help`'],
  [["explain"], "explain needs SUBJECT; see `stackprint explain --help`"],
  [["explain", "tailw"], 'unknown technology or job "tailw": did you mean tailwindcss?'],
  [["diff", "a", "--format=pdf"], '--format takes one of text, markdown, json, not "pdf"'],
  [["shadcn", "--probe", "--ref=a"], "--probe cannot be used with --ref"],
  [["missing"], "no such folder: missing"],
  [["constructor"], "no such folder: constructor"],
  [["graph", "Dockerfile"], "Dockerfile is not a folder"],
  [["--ref", "HEAD"], ". is not in a git repository, so it has no revision HEAD"],
])("%j is one line on stderr and exit 2", (args, message) => {
  expect(cli(args, { cwd: repo(app) })).toEqual({ status: 2, stdout: "", stderr: `stackprint: ${message}\n` });
});

test("help and the version go to stdout", () => {
  expect(cli(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("explain SUBJECT [PATH]") });
  expect(cli(["diff", "-h"]).stdout).toContain("--exit-code");
  expect(cli(["--version"]).stdout).toBe(`${JSON.parse(fs.readFileSync("package.json", "utf8")).version}\n`);
});

test("a closed pipe is no error", async () => {
  const child = spawn(process.execPath, [CLI, "list", "--json"]);
  child.stdout.destroy();
  const errors = child.stderr.toArray();
  expect([(await once(child, "exit"))[0], await errors]).toEqual([0, []]);
});

test("a report larger than a pipe is printed whole before the scan exits", () => {
  const members = Array.from({ length: 400 }, (_, i) => [`p${i}/package.json`, { dependencies: { koa: "3.0.0" } }]);
  const { status, stdout } = cli([repo(Object.fromEntries(members)), "--json"]);
  expect(stdout.length).toBeGreaterThan(2 ** 17);
  expect([status, JSON.parse(stdout).packages.length]).toEqual([0, 400]);
});

test.runIf(fs.existsSync("/dev/full"))("a scan that cannot be printed fails, and says why", () => {
  const full = fs.openSync("/dev/full", "w");
  const { status, stderr } = spawnSync(process.execPath, [CLI, repo(app)], { stdio: ["ignore", full, "pipe"] });
  fs.closeSync(full);
  expect([status, String(stderr)]).toEqual([2, "stackprint: cannot write the output (ENOSPC)\n"]);
});

test("every diagnostic code is documented", () => {
  const codes = fs.readFileSync("src/base/diagnostics.ts", "utf8").match(/(?<=\| ")[a-z\d-]+/g);
  const documented = fs.readFileSync("docs/diagnostics.md", "utf8").match(/(?<=^\| `)[a-z\d-]+(?=`)/gm);
  expect(documented?.sort()).toEqual(codes?.sort());
});

// Which files are read, in a work tree and in a revision, and what a bad one costs.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { detectStack } from "../src/index.js";
import { commit, git, ids, repo, scan, write } from "./support.js";

const needs = (name: string) => ({ name: "app", dependencies: { [name]: "1.0.0" } });
const healthy = { "api/package.json": needs("koa") };
const isWindows = process.platform === "win32";

describe.each([
  ["a walk", (folder: string) => detectStack(folder)],
  ["git's listing", (folder: string) => detectStack(commit(folder))],
  ["a revision", (folder: string) => detectStack(commit(folder), { ref: "HEAD" })],
])("%s", (_, detect) => {
  test("leaves out what is ignored, vendored or generated", async () => {
    const folder = repo({
      ...healthy,
      ".gitignore": "old/\n*.tf\n",
      "api/.gitignore": "!main.tf\n",
      "api/main.tf": "",
      "old/package.json": needs("vue"),
      "node_modules/a/package.json": needs("lit"),
      "myenv/pyvenv.cfg": "",
      "myenv/bin/a.py": "import django",
      "api/dist/a.js": 'require("hono")',
      "api/a.min.js": 'require("express")',
    });
    expect(ids(await detect(folder))).toEqual(["koa", "terraform"]);
  });

  test.skipIf(isWindows)("follows a link inside the folder, and no other", async () => {
    const folder = repo({ ...healthy, "shared.json": needs("hono"), "a/": "", "b/": "", "c/": "", "d/": "" });
    fs.symlinkSync("../shared.json", path.join(folder, "a/package.json"));
    fs.symlinkSync(path.join(repo({ a: needs("vue") }), "a"), path.join(folder, "b/package.json"));
    fs.symlinkSync("gone", path.join(folder, "c/package.json"));
    fs.symlinkSync("package.json", path.join(folder, "d/package.json"));
    fs.symlinkSync("..", path.join(folder, "api/loop"));
    const report = await detect(folder);
    expect(ids(report)).toEqual(["hono", "koa"]);
    expect(report.diagnostics.map(({ file, message }) => `${file} ${message}`)).toEqual([
      "b/package.json not read: it is a link that leaves the scanned folder",
      "c/package.json not read: it does not exist, or is a link to nothing",
      "d/package.json not read: it is a link that loops",
    ]);
  });

  test.skipIf(isWindows)("names the limits that it meets, and reads on", async () => {
    const folder = repo({
      ...healthy,
      "a/package.json": " ".repeat(17 * 2 ** 20),
      [`${"d/".repeat(120)}a.js`]: "",
      "z b\nü/package.json": needs("hono"),
    });
    const report = await detect(folder);
    expect(ids(report)).toEqual(["hono", "koa"]);
    expect(report.diagnostics).toEqual([
      { code: "file-too-large", file: "a/package.json", message: "not read: larger than the limit of 16 MiB" },
      {
        code: "nested-too-deep",
        file: `${"d/".repeat(100)}d`,
        message: "not read: deeper than the limit of 100 folders",
      },
    ]);
  });
});

test.each([
  ["package.json", '{\n  "name": "a"\n  "main": "b"\n}', "invalid JSON at line 3: comma expected"],
  ["package.json", "[1]", "expected keys and values at the top level"],
  [
    "package.json",
    Buffer.from('{"name": "a"}', "utf16le"),
    "not text: it is binary, or UTF-16 without a byte order mark",
  ],
  ["package.json", "[".repeat(1e5), "invalid JSON: nested too deep"],
  ["Cargo.toml", 'token = "secret', expect.stringMatching(/^invalid TOML at line 1: (?!.*secret)/)],
  ["pubspec.yaml", "a: *secret", expect.stringMatching(/^invalid YAML at line 1: (?!.*secret)/)],
])("a broken %s costs only itself (%#)", async (name, content, message) => {
  const report = await scan({ ...healthy, [`web/${name}`]: content });
  expect([ids(report), report.diagnostics]).toEqual([
    ["koa"],
    [{ code: "invalid-file", file: `web/${name}`, message }],
  ]);
});

test("fields of the wrong type, and names of Object's members, are passed over", async () => {
  const text =
    '{"name": 7, "scripts": "a", "workspaces": 3, "dependencies": {"__proto__": "1", "constructor": "1", "vue": 3, "koa": "3"}}';
  expect(ids(await scan({ "package.json": text }))).toEqual(["koa"]);
});

describe("git", () => {
  test("a deleted file is gone, and a new one counts", async () => {
    const folder = commit(repo({ ...healthy, "web/package.json": needs("vue"), Dockerfile: "" }));
    fs.rmSync(path.join(folder, "web"), { recursive: true });
    fs.rmSync(path.join(folder, "Dockerfile"));
    const report = await detectStack(write(folder, { "new/package.json": needs("hono") }));
    expect([ids(report), report.diagnostics]).toEqual([["hono", "koa"], []]);
  });

  test.skipIf(isWindows)("a tracked folder or file that became a link or a pipe is not read", async () => {
    const folder = commit(repo({ ...healthy, "a/package.json": {}, "b/package.json": {} }));
    fs.rmSync(path.join(folder, "a"), { recursive: true });
    fs.symlinkSync(repo({ "package.json": needs("vue") }), path.join(folder, "a"));
    fs.rmSync(path.join(folder, "b/package.json"));
    execFileSync("mkfifo", [path.join(folder, "b/package.json")]);
    const report = await detectStack(folder);
    expect([ids(report), report.diagnostics.map(({ file }) => file)]).toEqual([
      ["koa"],
      ["a/package.json", "b/package.json"],
    ]);
  });

  test("the folder is walked where git is damaged, missing, or ignores all of it", async () => {
    expect(ids(await detectStack(repo({ ...healthy, ".git/HEAD": "nonsense" })))).toEqual(["koa"]);
    const folder = commit(repo({ ...healthy, ".gitignore": "api/\n" }));
    expect(ids(await detectStack(path.join(folder, "api")))).toEqual(["koa"]);
    const tracked = commit(repo(healthy));
    vi.stubEnv("PATH", folder);
    expect(ids(await detectStack(tracked))).toEqual(["koa"]);
    await expect(detectStack(tracked, { ref: "HEAD" })).rejects.toThrow("needs git, which is not on PATH");
  });

  test("a hook's GIT_DIR does not redirect it", async () => {
    const folder = commit(repo(healthy));
    vi.stubEnv("GIT_DIR", path.join(commit(repo({ "package.json": needs("vue") })), ".git"));
    expect(ids(await detectStack(folder, { ref: "HEAD" }))).toEqual(["koa"]);
  });

  test.skipIf(isWindows)("no program in the repository's git config runs", async () => {
    const mark = path.join(repo(), "ran");
    const folder = commit(
      repo({ ...healthy, ".gitattributes": "* filter=a diff=a\n", "hook.sh": `#!/bin/sh\ntouch ${mark}\n` }),
    );
    fs.chmodSync(path.join(folder, "hook.sh"), 0o755);
    for (const key of ["core.fsmonitor", "core.pager", "filter.a.clean", "filter.a.smudge", "diff.a.textconv"]) {
      git(folder, "config", key, path.join(folder, "hook.sh"));
    }
    expect(await detectStack(folder, { ref: "HEAD" })).toEqual(await detectStack(folder));
    expect(fs.existsSync(mark)).toBe(false);
  });
});

describe("revisions", () => {
  const workspace = {
    "package.json": { workspaces: ["apps/*"] },
    "package-lock.json": { packages: { "node_modules/koa": { version: "1.7.1" } } },
    "apps/a/package.json": needs("koa"),
    "apps/a/main.js": 'require("koa")',
  };

  test("a member, and a bare clone, give the report of the checkout", async () => {
    const folder = commit(repo(workspace));
    const member = path.join(folder, "apps/a");
    expect(await detectStack(member, { ref: "main" })).toEqual(await detectStack(member));
    const bare = repo();
    git(folder, "clone", "--quiet", "--bare", folder, bare);
    expect(await detectStack(bare)).toEqual(await detectStack(folder));
  });

  test("an earlier revision is read, with its own stackprint.json", async () => {
    const folder = commit(
      repo({ ...healthy, "web/package.json": needs("vue"), "stackprint.json": { ignore: ["vue"] } }),
    );
    commit(write(folder, { "api/package.json": needs("hono"), "stackprint.json": {} }));
    expect(ids(await detectStack(folder, { ref: "HEAD~1" }))).toEqual(["koa"]);
  });

  test.each(["nope", "--output=x", "HEAD~9", "HEAD..HEAD", ""])("%j is no revision", async (ref) => {
    await expect(detectStack(commit(repo(healthy)), { ref })).rejects.toThrow(`no such revision: ${ref}`);
  });

  test("a partial clone fetches nothing, and names what it lacks", async () => {
    const source = commit(repo({ ...healthy, "web/package.json": { ...needs("vue"), description: "a".repeat(2000) } }));
    git(source, "config", "uploadpack.allowFilter", "true");
    const clone = repo();
    git(source, "clone", "--quiet", "--bare", "--filter=blob:limit=1k", pathToFileURL(source).href, clone);
    const before = git(clone, "count-objects", "-v");
    const report = await detectStack(clone);
    expect([ids(report), report.diagnostics]).toEqual([
      ["koa"],
      [
        {
          code: "unreadable-file",
          file: "web/package.json",
          message: "not read: its content is not in this clone, and is not fetched",
        },
      ],
    ]);
    expect(git(clone, "count-objects", "-v")).toBe(before);
  });
});

test("a file of several megabytes is read to its end", async () => {
  const manifest = { description: "a".repeat(5 * 2 ** 20), ...needs("koa") };
  expect(ids(await detectStack(repo({ "package.json": manifest })))).toEqual(["koa"]);
});

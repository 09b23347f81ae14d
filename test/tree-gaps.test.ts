// What a listing lacks, or gets in an unusual way, is read where it can be and named where it cannot.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { detectLanguage, detectShadcn, detectStack, type StackReport } from "../src/index.js";
import { CLI, cli, commit, git, ids, repo, write } from "./support.js";

const needs = (name: string) => ({ name: `my-${name}`, dependencies: { [name]: "1.0.0" } });
const twoApps = { "api/package.json": needs("koa"), "web/package.json": needs("vue") };
const named = ({ diagnostics }: Pick<StackReport, "diagnostics">) => diagnostics.map(({ code, file }) => [code, file]);
const json = (cwd: string, ...args: string[]) => JSON.parse(cli([...args, "--json"], { cwd }).stdout);

describe("a sparse checkout", () => {
  const note = { code: "sparse-checkout", message: "not checked out, so read from git: web" };

  test.each(["--no-sparse-index", "--sparse-index"])("gives the report of a full one (%s)", async (flag) => {
    const folder = commit(repo({ ...twoApps, "web/src/a.js": 'import "vue";\n' }));
    const full = await detectStack(folder);
    git(folder, "sparse-checkout", "set", "--cone", flag, "api");
    expect(await detectStack(folder)).toEqual({ ...full, diagnostics: [note] });
    expect(json(folder, "diff", "HEAD")).toMatchObject({ certain: true, added: [], removed: [] });
  });

  test("a change that is not checked out has its package", () => {
    const folder = commit(write(commit(repo(twoApps)), { "web/a.js": "" }));
    git(folder, "sparse-checkout", "set", "api");
    expect(json(folder, "for", "--since", "HEAD~1").files).toMatchObject([{ path: "web/a.js", package: "web" }]);
    expect(json(folder, "for", "--since", "HEAD").files).toEqual([]);
  });

  test("check --since judges what is not checked out too", () => {
    const rules = [{ require: "vue" }, { forbid: "hono" }];
    const folder = commit(repo({ ...twoApps, "stackprint.json": { rules } }));
    commit(write(folder, { "new/package.json": needs("hono") }));
    git(folder, "sparse-checkout", "set", "api");
    expect(json(folder, "check", "--since", "HEAD~1").violations).toMatchObject([{ file: "new/package.json" }]);
  });

  test("a skip-worktree file that is on disk is read from there", async () => {
    const folder = commit(repo(twoApps));
    git(folder, "update-index", "--skip-worktree", "web/package.json");
    const report = await detectStack(write(folder, { "web/package.json": needs("hono") }));
    expect([ids(report), report.diagnostics]).toEqual([["hono", "koa"], []]);
    expect(json(folder, "for", "--since", "HEAD").files).toMatchObject([{ path: "web/package.json" }]);
  });

  test("of a partial clone fetches nothing, and removes nothing", () => {
    const source = commit(repo({ ...twoApps, "web/Dockerfile": "FROM a\n", "web/a.js": "1", "web/b.js": "2" }));
    git(source, "config", "uploadpack.allowFilter", "true");
    const clone = repo();
    git(source, "clone", "--quiet", "--sparse", "--filter=blob:none", pathToFileURL(source).href, clone);
    git(clone, "sparse-checkout", "set", "api");
    const before = git(clone, "count-objects", "-v");
    expect(named(json(clone))).toEqual([
      ["sparse-checkout", undefined],
      ["unreadable-file", undefined],
      ["unreadable-file", "web/Dockerfile"],
      ["unreadable-file", "web/package.json"],
    ]);
    expect(json(clone, "diff", "HEAD")).toMatchObject({ added: [], removed: [] });
    expect(git(clone, "count-objects", "-v")).toBe(before);
  });
});

describe.skipIf(process.platform === "win32")("a folder that cannot be read", () => {
  const NOBODY = 65534;

  /** Root may read everything, so it asks as another user, with a copy of the build that this user can reach. */
  function askWithMode(folder: string, modes: Record<string, number>, args: string[] = []) {
    const build = repo();
    fs.cpSync(path.dirname(CLI), build, { recursive: true });
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    if (user.uid) execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, folder, build]);
    for (const [name, mode] of Object.entries(modes)) {
      fs.chmodSync(path.join(folder, name), mode);
      onTestFinished(() => fs.chmodSync(path.join(folder, name), 0o755));
    }
    const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, HOME: build }, encoding: "utf8" } as const;
    return JSON.parse(execFileSync(process.execPath, [path.join(build, "cli.cjs"), ...args, "--json"], options));
  }
  const files = { ...twoApps, "web/src/a.js": "", ".gitignore": "data/\n" };
  const others = { "new/a.js": "", "data/a": "", "vendor/a": "" };
  const modes = { web: 0, new: 0, data: 0, vendor: 0 };

  test.each([
    ["a walk", (folder: string) => folder],
    ["a checkout", commit],
  ])("is named in %s, unless it is ignored or vendored", (_, prepare) => {
    const report = askWithMode(write(prepare(repo(files)), others), modes);
    expect(ids(report)).toEqual(["koa"]);
    expect(report.diagnostics).toEqual(
      ["new", "web"].map((file) => ({ code: "unreadable-folder", file, message: "not read: permission denied" })),
    );
  });

  test("is named from the scanned folder, also where it can be listed but not entered", () => {
    const report = askWithMode(commit(repo(files)), { "web/src": 0o444 }, ["web"]);
    expect(named(report)).toEqual([["unreadable-folder", "src"]]);
  });

  test("makes a diff uncertain", () => {
    expect(askWithMode(commit(repo(files)), { web: 0 }, ["diff", "HEAD"]).certain).toBe(false);
  });
});

test.runIf(process.getuid?.() === 0)(
  "a repository that git refuses as unsafe is walked, and that is said",
  async () => {
    const folder = commit(repo(twoApps));
    execFileSync("chown", ["-R", "65534", folder]);
    vi.stubEnv("GIT_CONFIG_GLOBAL", "/dev/null");
    vi.stubEnv("GIT_CONFIG_SYSTEM", "/dev/null");
    vi.stubEnv("GIT_CONFIG_COUNT", "0");
    const report = await detectStack(folder);
    expect(ids(report)).toEqual(["koa", "vue"]);
    expect(report.diagnostics).toEqual([{ code: "git-failed", message: expect.stringContaining("safe.directory") }]);
    await expect(detectStack(folder, { ref: "HEAD" })).rejects.toThrow("safe.directory");
  },
);

test("every detector says that git failed", async () => {
  const folder = repo({ ...twoApps, ".git/HEAD": "nonsense" });
  for (const detect of [detectStack, detectLanguage, detectShadcn]) {
    expect(named(await detect(folder))).toEqual([["git-failed", undefined]]);
  }
});

describe("other repositories inside", () => {
  function withSubmodule() {
    const folder = commit(repo({ "go.mod": "module a\n", "a.go": "package a\n" }));
    commit(write(path.join(folder, "libs/chart.js"), { "package.json": needs("vue") }));
    return commit(folder);
  }

  test.each([undefined, "HEAD"])("a submodule is named, and is no source file (at %s)", async (ref) => {
    const folder = withSubmodule();
    const report = await detectStack(folder, { ref });
    expect(report.languages).toEqual([{ name: "Go", files: 1 }]);
    expect(named(report)).toEqual([["submodule-not-read", "libs/chart.js"]]);
    expect(named(await detectStack(path.join(folder, "libs"), { ref }))).toEqual([["submodule-not-read", "chart.js"]]);
    expect(named(await detectStack(folder, { ref, exclude: ["libs"] }))).toEqual([]);
  });

  test("a clone that is not tracked is named", async () => {
    const folder = commit(repo({ "api/package.json": needs("koa") }));
    commit(write(path.join(folder, "web"), { "package.json": needs("vue") }));
    expect(named(await detectStack(folder))).toEqual([["nested-repository", "web"]]);
  });
});

test.runIf(process.platform === "linux").each([
  ["a walk", (folder: string) => detectStack(folder)],
  ["a checkout", (folder: string) => detectStack(commit(folder))],
  ["a revision", (folder: string) => detectStack(commit(folder), { ref: "HEAD" })],
])("folders whose names are not UTF-8 are read, and kept apart, in %s", async (_, detect) => {
  const folder = repo({ "thé/package.json": needs("hono") });
  for (const [name, dependency] of Object.entries({ "caf\xe8": "koa", "caf\xe9": "vue" })) {
    fs.mkdirSync(Buffer.from(`${folder}/${name}`, "latin1"));
    fs.writeFileSync(Buffer.from(`${folder}/${name}/package.json`, "latin1"), JSON.stringify(needs(dependency)));
  }
  const report = await detect(folder);
  expect(ids(report)).toEqual(["hono", "koa", "vue"]);
  expect(report.packages.map(({ path }) => path)).toEqual(["caf\uFFFDE8", "caf\uFFFDE9", "thé"]);
  expect(named(report)).toEqual([
    ["name-not-utf8", "caf\uFFFDE8"],
    ["name-not-utf8", "caf\uFFFDE9"],
  ]);
});

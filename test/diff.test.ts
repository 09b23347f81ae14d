import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { diffStacks } from "../src/index.js";
import { type Contents, cli, commit, git, repo, scan, write } from "./support.js";

const app = (dependencies: object, more = {}) => ({ name: "app", dependencies, ...more });
const compare = async (base: Contents, head: Contents) => diffStacks(await scan(base), await scan(head));
const history = (base: Contents, head: Contents) => commit(write(commit(repo(base)), head));
const diff = (cwd: string, ...args: string[]) => cli(["diff", ...args], { cwd });

const NONE = { added: [], removed: [], changed: [] };
const NOTHING = {
  schemaVersion: 1,
  certain: true,
  added: [],
  removed: [],
  changed: [],
  ecosystem: null,
  packageManager: null,
  shadcn: null,
  packages: NONE,
  toolchains: NONE,
  services: NONE,
  unread: [],
  diagnostics: [],
};
const PINNED = { fromKind: "pinned", toKind: "pinned" };
const BEFORE = { "package.json": app({ express: "4.21.2", koa: "3.0.0" }) };
const AFTER = { "package.json": app({ express: "5.1.0", hono: "4.7.0" }, { packageManager: "pnpm@10.0.0" }) };

describe("diffStacks", () => {
  test("names what came, went and changed", async () => {
    expect(await compare(BEFORE, AFTER)).toEqual({
      ...NOTHING,
      added: [expect.objectContaining({ id: "hono", version: "4.7.0" })],
      removed: [expect.objectContaining({ id: "koa", version: "3.0.0" })],
      changed: [{ id: "express", name: "Express", from: "4.21.2", to: "5.1.0", ...PINNED }],
      toolchains: {
        ...NONE,
        added: [{ id: "pnpm", version: "10.0.0", kind: "pinned", scope: "product", file: "package.json", line: 7 }],
      },
      packageManager: { from: "npm", to: "pnpm" },
    });
  });

  test("new evidence for the same stack is no change", async () => {
    expect(await compare(BEFORE, { ...BEFORE, "a.js": 'require("express");' })).toEqual(NOTHING);
  });

  test("sees one package of several move to another version", async () => {
    const react = (version: string) => ({ dependencies: { react: version } });
    const base = { "a/package.json": react("18.3.1"), "b/package.json": react("18.3.1") };
    const { changed } = await compare(
      { ...base, "c/package.json": react("18.3.1") },
      { ...base, "c/package.json": react("19.0.0") },
    );
    expect(changed).toEqual([
      {
        id: "react",
        name: "React",
        from: "18.3.1",
        to: "18.3.1",
        ...PINNED,
        otherVersions: { from: [], to: ["19.0.0"] },
      },
    ]);
  });

  test("tells packages apart by folder and ecosystem", async () => {
    const { packages } = await compare(
      { "api/go.mod": "module api\ngo 1.22\n", "web/package.json": { name: "web" } },
      { "api/go.mod": "module api\ngo 1.24\n", "web/Cargo.toml": '[package]\nname = "web"\n' },
    );
    expect(packages).toEqual({
      added: [{ path: "web", kind: "main", ecosystem: "Rust" }],
      removed: [{ path: "web", kind: "main", ecosystem: "Node.js" }],
      changed: [{ path: "api", ecosystem: "Go", runtimeVersion: { from: "1.22", to: "1.24" } }],
    });
  });

  test("says nothing of the facts that a saved report did not record", async () => {
    const { toolchains, services, ...saved } = await scan(AFTER);
    expect(Object.keys(diffStacks(saved, await scan(AFTER)))).not.toContain("toolchains");
  });

  test("a file broken on both sides is told, and casts no doubt", async () => {
    const broken = { ...BEFORE, "web/package.json": "{" };
    expect(await compare(broken, { ...broken, "web/package.json": "\n\n{" })).toEqual({
      ...NOTHING,
      diagnostics: [{ side: "both", code: "invalid-file", file: "web/package.json", message: expect.any(String) }],
    });
  });
});

describe("stackprint diff", () => {
  test("prints text and Markdown", () => {
    const folder = history(BEFORE, AFTER);
    expect(diff(folder, "HEAD~1", "HEAD").stdout).toMatchInlineSnapshot(`
      "Added
        Hono 4.7.0

      Removed
        Koa 3.0.0

      Changed
        Package manager: npm → pnpm
        Express: 4.21.2 → 5.1.0

      Toolchains
        added pnpm 10.0.0 (package.json)

      Dependencies
        express: 4.21.2 → 5.1.0
        added hono 4.7.0
        removed koa 3.0.0
      "
    `);
    expect(diff(folder, "HEAD~1", "--format", "markdown").stdout).toMatchInlineSnapshot(`
      "## Stack changes

      ### Added

      - Hono 4.7.0

      ### Removed

      - Koa 3.0.0

      ### Changed

      - Package manager: npm → pnpm
      - Express: 4.21.2 → 5.1.0

      ### Toolchains

      - added pnpm 10.0.0 (\`package.json\`)

      ### Dependencies

      - \`express\`: 4.21.2 → 5.1.0
      - added \`hono\` 4.7.0
      - removed \`koa\` 3.0.0
      "
    `);
  });

  test("sees an older runtime and database, and gates on them", () => {
    const on = (node: number, postgres: number) => ({
      ...BEFORE,
      Dockerfile: `FROM node:${node}\n`,
      "compose.yaml": `services:\n  db:\n    image: postgres:${postgres}\n`,
    });
    const { stdout, status } = diff(history(on(22, 17), on(16, 11)), "HEAD~1", "--json", "--exit-code");
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      toolchains: { ...NONE, changed: [{ id: "node", from: "22", to: "16", file: "Dockerfile", line: 1 }] },
      services: { ...NONE, changed: [{ id: "postgresql", from: "17", to: "11", file: "compose.yaml", line: 3 }] },
    });
  });

  test("lists any dependency without a gate, and gates on stackprint.json", () => {
    const folder = history(
      { "package.json": app({ "left-pad": "1.2.0" }) },
      { "package.json": app({ "left-pad": "1.3.0" }) },
    );
    const first = diff(folder, "HEAD~1", "--json", "--exit-code");
    expect([first.status, JSON.parse(first.stdout).dependencies]).toEqual([
      0,
      { ...NONE, changed: [{ name: "left-pad", package: ".", from: "1.2.0", to: "1.3.0", ...PINNED }] },
    ]);
    const second = diff(write(folder, { "stackprint.json": { ignore: ["koa"] } }), "HEAD", "--json", "--exit-code");
    expect([second.status, JSON.parse(second.stdout).overrides]).toEqual([1, ["ignore"]]);
  });

  test("A...B leaves out what A did since they parted", () => {
    const folder = commit(repo({ "package.json": app({}) }));
    git(folder, "checkout", "--quiet", "-b", "feature");
    commit(write(folder, { "package.json": app({ hono: "4.7.0" }) }));
    git(folder, "checkout", "--quiet", "main");
    commit(write(folder, { "package.json": app({ koa: "3.0.0" }) }));
    expect(JSON.parse(diff(folder, "main...feature", "--json").stdout)).toMatchObject({
      added: [{ id: "hono" }],
      removed: [],
    });
  });

  test("compares with the work tree, and gates only when asked", () => {
    const folder = commit(repo(BEFORE));
    expect(diff(folder, "HEAD", "--exit-code")).toMatchObject({ status: 0, stdout: "The stack is unchanged.\n" });
    write(folder, { "web/package.json": { name: "web" } });
    expect([diff(folder, "HEAD").status, diff(folder, "HEAD", "--exit-code").status]).toEqual([0, 1]);
    expect(diff(folder, "HEAD", "HEAD", "--exit-code").status).toBe(0);
  });

  test("reads a bare repository, and a folder that the base lacks", () => {
    const folder = history(BEFORE, { "web/package.json": app({ vue: "3.5.0" }) });
    const bare = repo();
    git(folder, "clone", "--quiet", "--bare", ".", bare);
    for (const path of [bare, "web"]) {
      expect(JSON.parse(diff(folder, "HEAD~1", "--path", path, "--json").stdout).added).toMatchObject([{ id: "vue" }]);
    }
  });

  test("sees the shadcn base change", () => {
    const on = (style: string) => ({ "package.json": app({ react: "19.2.0" }), "components.json": { style } });
    const { stdout, status } = diff(history(on("radix-nova"), on("base-nova")), "HEAD~1", "--json", "--exit-code");
    expect([status, JSON.parse(stdout)]).toEqual([
      1,
      { ...NOTHING, dependencies: NONE, overrides: [], shadcn: { from: "radix", to: "base" } },
    ]);
  });

  test("a broken manifest does not pass for a removal, nor a mended one for an addition", () => {
    const folder = history(BEFORE, { "package.json": '{"dependencies": {' });
    expect(JSON.parse(diff(folder, "HEAD~1", "--json").stdout)).toMatchObject({
      ...NOTHING,
      certain: false,
      dependencies: NONE,
      unread: [{ code: "invalid-file", file: "package.json" }],
      diagnostics: [{ side: "head", code: "invalid-file", file: "package.json" }],
    });
    for (const format of ["text", "markdown"]) {
      expect(diff(folder, "HEAD~1", "--format", format).stdout).toMatch(
        /one side only[\s\S]*Cannot be read now\s+(?:- `)?package\.json: /,
      );
    }
    expect(diff(folder, "HEAD", "HEAD~1").stdout).toContain("Added, or unreadable before");
    expect(diff(folder, "HEAD~1", "--exit-code").status).toBe(1);
  });

  test("a broken lock file is no downgrade, and a removal beside it is still one", () => {
    const lock = { lockfileVersion: 3, packages: { "node_modules/express": { version: "4.21.2" } } };
    const before = { "package.json": app({ express: "^4.1.0", koa: "3.0.0" }), "package-lock.json": lock };
    const folder = history(before, { "package.json": app({ express: "^4.1.0" }), "package-lock.json": "{" });
    expect(JSON.parse(diff(folder, "HEAD~1", "--json").stdout)).toMatchObject({
      changed: [],
      removed: [{ id: "koa" }],
      dependencies: { changed: [], removed: [{ name: "koa" }] },
      unread: [{ file: "package-lock.json" }],
    });
  });

  test("the text says unchanged only where nothing changed and all was read", () => {
    const firstLine = (base: Contents, head: Contents) => diff(history(base, head), "HEAD~1").stdout.split("\n")[0];
    expect(firstLine({ "package.json": app({}) }, { "package.json": app({ ms: "2.1.3" }) })).toBe(
      "Only dependencies changed.",
    );
    expect(firstLine({ "package.json": "{" }, { "package.json": "{{" })).toBe(
      "No change in the files that could be read.",
    );
  });

  test.skipIf(process.platform === "win32")("a repository's text stays text", () => {
    const folder = history(BEFORE, { "`@all [x](y)\n# \x1b[2J<img>/package.json": { name: "web" } });
    expect(diff(folder, "HEAD~1", "--format", "markdown").stdout).toContain(
      "\n- `` `@all [x](y)\\u000a# \\u001b[2J<img> `` (Node.js)\n",
    );
    expect(diff(folder, "HEAD~1").stdout).not.toContain("\x1b");
  });

  test("stays short for many packages", () => {
    const many = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`p${i}/package.json`, { name: `p${i}` }]));
    const lines = diff(history(BEFORE, many), "HEAD~1").stdout.trimEnd().split("\n");
    expect([lines.length, lines.at(-1)]).toEqual([22, "  and 280 more"]);
  });

  test("refuses a wrong call in one line", () => {
    const folder = history({ ...BEFORE, "stackprint.json": "{" }, { "stackprint.json": {} });
    const refusals: [string[], string][] = [
      [[], "BASE"],
      [["nowhere"], "no such revision: nowhere"],
      [["HEAD", "nowhere"], "no such revision: nowhere"],
      [["--", "--output=x"], "no such revision: --output=x"],
      [["HEAD~1"], "HEAD~1:stackprint.json"],
      [["HEAD", "--path", "missing"], "no such folder: missing"],
      [["HEAD", "--path", repo()], "not in a git repository"],
      [["HEAD", "--format", "pdf"], "pdf"],
      [["HEAD", "--json", "--format", "markdown"], "--json"],
    ];
    for (const [args, cause] of refusals) {
      const { status, stdout, stderr } = diff(folder, ...args);
      expect([status, stdout, stderr.split("\n")]).toEqual([2, "", [expect.stringContaining(cause), ""]]);
    }
    expect(fs.readdirSync(folder).sort()).toEqual([".git", "package.json", "stackprint.json"]);
  });
});

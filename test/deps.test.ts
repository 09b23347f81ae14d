// `stackprint deps`: every dependency, with its package URL.
import { PackageURL } from "packageurl-js";
import { describe, expect, test, vi } from "vitest";
import { takeInventory } from "../src/decisions/kinds/index.js";
import { dependencyListOf } from "../src/questions/deps/index.js";
import { dependencyListSchema } from "../src/questions/deps/schema.js";
import { stackOf } from "../src/questions/stack/answer.js";
import { Files } from "../src/tree/files.js";
import { openMemoryTree } from "../src/tree/memory.js";
import { dependenciesOf } from "./ecosystems/reading.js";
import { cli, repo, scan } from "./support.js";

const json = (value: object) => JSON.stringify(value, null, 2);
const inventoryOf = (texts: Record<string, string>) => takeInventory(new Files(openMemoryTree(texts)));
const table = (name: string, version: string, more = "") =>
  `[[package]]\nname = "${name}"\nversion = "${version}"\n${more}\n`;
const DOWNLOADED = 'source = "registry+https://example.com"\n';

const NPM = {
  "package.json": json({ dependencies: { "@acme/ui": "^1.0.0" }, devDependencies: { tidy: "~2.0.0" } }),
  "package-lock.json": json({
    lockfileVersion: 3,
    packages: {
      "node_modules/@acme/ui": { version: "1.4.0" },
      "node_modules/ms": { version: "2.1.3" },
      "node_modules/tidy": { version: "2.0.1", dev: true },
      "node_modules/tidy/node_modules/ms": { version: "1.0.0", dev: true },
    },
  }),
};

describe("package URLs", () => {
  test.each<[string, Record<string, string>]>([
    ["pkg:npm/%40acme/ui@1.0.0-rc.1", { "package.json": json({ dependencies: { "@acme/ui": "1.0.0-rc.1" } }) }],
    ["pkg:npm/real@1.0.0", { "package.json": json({ dependencies: { other: "npm:real@1.0.0" } }) }],
    ["pkg:npm/ranged", { "package.json": json({ dependencies: { ranged: "^1.0.0" } }) }],
    ["pkg:jsr/%40std/fs@1.0.0", { "deno.json": json({ imports: { fs: "jsr:@std/fs@1.0.0" } }) }],
    ["pkg:pypi/tide-tables@1.0", { "requirements.txt": "Tide_Tables[fast]==1.0\n" }],
    ["pkg:cargo/serde_json@1.0.1", { "Cargo.toml": '[dependencies]\nserde_json = "=1.0.1"\n' }],
    ["pkg:golang/example.com/a/b/v2@v2.1.0", { "go.mod": "module m\nrequire example.com/a/b/v2 v2.1.0\n" }],
    ["pkg:golang/example.com/a@v2.1.0%2Bincompatible", { "go.mod": "require example.com/a v2.1.0+incompatible\n" }],
    ["pkg:gem/rack@3.1.0", { Gemfile: 'gem "rack", "3.1.0"\n' }],
    ["pkg:composer/acme/log@3.0.0", { "composer.json": json({ require: { "Acme/Log": "3.0.0", "ext-gd": "*" } }) }],
    ["pkg:hex/plug@1.16.0", { "mix.exs": '[{:plug, "1.16.0"}]' }],
    [
      "pkg:cran/data.table@1.15.0",
      {
        "fit.R": "library(data.table)\nlibrary(stats)\n",
        "renv.lock": json({ Packages: { "data.table": { Package: "data.table", Version: "1.15.0" } } }),
      },
    ],
  ])("%s", async (purl, texts) => {
    const { dependencies } = await dependencyListOf(await inventoryOf(texts));
    expect(dependencies.map((one) => one.purl)).toEqual([purl]);
    // packageurl-js writes a plus sign bare.
    expect(PackageURL.fromString(purl).toString()).toBe(purl.replace("%2B", "+"));
  });
});

describe("the list", () => {
  test("has the direct dependencies, each with its place", () => {
    const list = JSON.parse(cli(["deps", repo(NPM), "--json"]).stdout as string);
    expect(dependencyListSchema.parse(list)).toEqual(list);
    const common = { package: ".", versionKind: "locked", direct: true, file: "package.json" };
    expect(list.dependencies).toEqual([
      {
        ...common,
        name: "@acme/ui",
        purl: "pkg:npm/%40acme/ui@1.4.0",
        declared: "^1.0.0",
        version: "1.4.0",
        scope: "runtime",
        line: 3,
      },
      {
        ...common,
        name: "tidy",
        purl: "pkg:npm/tidy@2.0.1",
        declared: "~2.0.0",
        version: "2.0.1",
        scope: "development",
        line: 6,
      },
    ]);
  });

  test("adds each locked version once, when asked", async () => {
    expect((await dependenciesOf(NPM)).slice(2)).toEqual([
      "ms 1.0.0 locked development package-lock.json:14 indirect",
      "ms 2.1.3 locked runtime package-lock.json:7 indirect",
    ]);
  });

  test("is not made for a scan", async () => {
    const inventory = await inventoryOf(NPM);
    const listAll = vi.spyOn(inventory.analysed[0]?.facts as never, "lockedDependencies");
    await stackOf(inventory);
    await dependencyListOf(inventory);
    expect(listAll).not.toHaveBeenCalled();
    await dependencyListOf(inventory, true);
    expect(listAll).toHaveBeenCalledOnce();
  });

  test("leaves out examples and the repository's own packages", async () => {
    const listed = await dependenciesOf({
      "package.json": json({ workspaces: ["a", "demo"], dependencies: { a: "*" } }),
      "a/package.json": json({ name: "a", dependencies: { ms: "2.1.3" } }),
      "demo/package.json": json({ name: "demo", dependencies: { koa: "3.0.0" } }),
    });
    expect(listed).toEqual(["ms 2.1.3 pinned runtime a/package.json:4"]);
  });

  test("names a broken lock file, and keeps the direct dependencies", async () => {
    const list = await dependencyListOf(await inventoryOf({ ...NPM, "package-lock.json": "{" }), true);
    expect(list.dependencies.map(({ name, versionKind }) => `${name} ${versionKind}`)).toEqual([
      "@acme/ui minimum",
      "tidy minimum",
    ]);
    expect(list.diagnostics.map(({ code, file }) => `${code} ${file}`)).toEqual([
      "invalid-file package-lock.json",
      "no-lock package.json",
    ]);
  });
});

describe("repository text stays text", () => {
  const dependencies = {
    "=SUM(A1)": "1.0.0",
    'a,"b"\u001b[2J\nc': "^2.0.0",
    d: "git+https://me:hunter2@example.com/d.git",
  };
  const printed = (...args: string[]) =>
    cli(["deps", repo({ "package.json": { dependencies } }), ...args]).stdout as string;

  test("in CSV", () => {
    const rows = printed("--format", "csv").trimEnd().split("\n");
    expect(rows).toHaveLength(4);
    expect(rows[0]).toBe("name,purl,package,declared,version,versionKind,scope,direct,file,line,via");
    expect(rows[1]).toBe("'=SUM(A1),pkg:npm/%3DSUM(A1)@1.0.0,.,1.0.0,1.0.0,pinned,runtime,true,package.json,3,");
    expect(rows[2]).toMatch(/^"a,""b"".*c",pkg:npm\/a%2C%22b%22%1B%5B2J%0Ac,\.,\^2\.0\.0,2\.0\.0,minimum,/);
  });

  test.each(["text", "csv", "json"])("%s has no escape code and no password", (format) => {
    const text = printed("--format", format);
    expect([text.includes("\u001b"), text.includes("hunter2"), text.includes("SUM")]).toEqual([false, false, true]);
  });

  test("text marks a minimum", () => {
    expect(printed()).toContain(" 2.0.0+ ");
  });
});

describe("less usual manifests and locks", () => {
  test("a script's PEP 723 block", async () => {
    const script = '# /// script\n# dependencies = [\n#   "rich>=13",\n# ]\n# ///\n';
    expect(await dependenciesOf({ "tides.py": script })).toEqual(["rich 13 minimum runtime tides.py:3"]);
  });

  test("R code names packages, and its other vectors and variables do not", async () => {
    const code = `needed <- c("dplyr", "data.table")
for (each in needed) library(each, character.only = TRUE)
if (requireNamespace(pkg) && requireNamespace("arrow")) pacman::p_load(here, install = FALSE)
seasons <- c("Winter", "Spring")
doses <- c("0.5", "dose_0")
`;
    const names = (await dependenciesOf({ "fit.R": code })).map((one) => one.split(" ")[0]);
    expect(names).toEqual(["arrow", "data.table", "dplyr", "here", "pacman"]);
  });

  test("Rye's lock files", async () => {
    const listed = await dependenciesOf({
      "pyproject.toml": '[project]\nname = "a"\ndependencies = ["flask>=3"]\n[tool.rye]\nmanaged = true\n',
      "requirements.lock": "-e file:.\nflask==3.0.3\njinja2==3.1.4\n",
      "requirements-dev.lock": "flask==3.0.3\njinja2==3.1.4\npluggy==1.5.0\n",
    });
    expect(listed).toEqual([
      "flask 3.0.3 locked runtime pyproject.toml:3",
      "jinja2 3.1.4 locked runtime requirements.lock:3 indirect",
      "pluggy 1.5.0 locked development requirements-dev.lock:3 indirect",
    ]);
  });

  test("package.json5", async () => {
    const manifest = "// ours\n{\n  dependencies: {\n    koa: '3.0.0',\n  },\n}\n";
    expect(await dependenciesOf({ "package.json5": manifest })).toEqual(["koa 3.0.0 pinned runtime package.json5:4"]);
  });

  test("a Deno member's import map, in the workspace and scanned alone", async () => {
    const texts = {
      "deno.json": json({ workspace: ["api"] }),
      "maps/api.json": json({ imports: { hono: "npm:hono@4.7.0" } }),
      "api/deno.json": json({ importMap: "../maps/api.json" }),
    };
    expect(await dependenciesOf(texts)).toEqual(["hono 4.7.0 pinned runtime maps/api.json:3"]);
    const alone = JSON.parse(cli(["deps", `${repo(texts)}/api`, "--json"]).stdout as string);
    expect(alone.dependencies).toMatchObject([{ name: "hono", file: "../maps/api.json" }]);
  });

  test("Cargo's >= with two locked versions, and a vendored patch", async () => {
    const listed = await dependenciesOf({
      "Cargo.toml": '[package]\nname = "a"\n[dependencies]\nsyn = ">=1"\n[patch.crates-io]\nlog.path = "vendor/log"\n',
      "Cargo.lock": [
        table("a", "0.1.0", 'dependencies = ["syn 2.0.87"]\n'),
        table("log", "0.4.0"),
        table("syn", "1.0.109", DOWNLOADED),
        table("syn", "2.0.87", DOWNLOADED),
      ].join(""),
    });
    expect(listed.map((one) => one.replace(/ locked.*:\d+/, ""))).toEqual([
      "syn 2.0.87",
      "log 0.4.0 indirect",
      "syn 1.0.109 indirect",
    ]);
  });

  test("Rush's lock file", async () => {
    const texts = {
      "rush.json": json({ pnpmVersion: "9.15.0", projects: [{ packageName: "a", projectFolder: "apps/a" }] }),
      "apps/a/package.json": json({ name: "a", dependencies: { koa: "^3.0.0" } }),
      "common/config/rush/pnpm-lock.yaml": `lockfileVersion: '9.0'
importers:
  ../../apps/a:
    dependencies:
      koa: {specifier: ^3.0.0, version: 3.0.1}
packages:
  koa@3.0.1: {}
`,
    };
    expect(await dependenciesOf(texts)).toEqual(["koa 3.0.1 locked runtime apps/a/package.json:4"]);
    expect((await scan(texts)).packageManager).toBe("pnpm");
  });
});

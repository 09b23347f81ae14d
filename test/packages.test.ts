// Package kinds, the main ecosystem, and the repository's commands.
import { describe, expect, test } from "vitest";
import { parserProperties } from "./properties.js";
import { ids, kinds, scan } from "./support.js";

const node = (folder: string, dependencies = {}, more = {}) => ({
  [`${folder}/package.json`]: { name: folder, dependencies, ...more },
});
const root = { ...node("."), "index.js": "" };

describe("kinds", () => {
  test.each([
    ["packages/core", "main"],
    ["packages/test-utils", "support"],
    ["tooling/eslint", "support"],
    [".github/actions/a", "support"],
    ["deploy", "support"],
    ["release/app", "support"],
    ["e2e", "support"],
    ["apps/shop-e2e", "support"],
    ["docs", "docs"],
    ["examples/a", "example"],
    ["packages/core/playground", "example"],
    ["SampleApp", "example"],
    ["sample-selection", "main"],
    ["benchmarks/a", "example"],
    ["{{cookiecutter.name}}", "example"],
    ["test/a", "fixture"],
    ["src/__fixtures__/a", "fixture"],
    ["examples/a/tests", "example"],
  ])("%s is %s", async (folder, kind) => {
    const report = await scan({ ...root, ...node(folder, { koa: "3" }) });
    expect(kinds(report)).toEqual({ ".": "main", [folder]: kind });
    expect(ids(report)).toEqual(kind === "main" || kind === "support" ? ["koa"] : []);
    expect(report.isMonorepo).toBe(kind === "main");
  });

  test("a suite under tests/ is support if the workspace lists it", async () => {
    const report = await scan({ ...node(".", {}, { workspaces: ["tests/*"] }), ...node("tests/browser") });
    expect(kinds(report)["tests/browser"]).toBe("support");
  });

  test("an app under tests/ is a fixture even then, unless it has tests of its own", async () => {
    const report = await scan({
      ...node(".", {}, { workspaces: ["tests/*"] }),
      ...node("tests/shop", { next: "15" }),
      ...node("tests/widgets", { vue: "3", vitest: "3" }),
    });
    expect(kinds(report)).toEqual({ ".": "main", "tests/shop": "fixture", "tests/widgets": "support" });
    expect(ids(report)).toEqual(["vitest", "vue"]);
  });

  test("a library copied into static/ is no part of the product, but a front end installed there is", async () => {
    const contents = { ...root, ...node("static/admin", { vue: "3" }) };
    const copied = await scan(contents);
    expect([kinds(copied)["static/admin"], ids(copied), copied.isMonorepo]).toEqual(["fixture", [], false]);
    const installed = await scan({ ...contents, "static/admin/yarn.lock": "" });
    expect([kinds(installed)["static/admin"], ids(installed)]).toEqual(["main", ["vue"]]);
  });

  test.each(["src/generated/prisma", "ui/wailsjs/runtime", "assets/libs/chart"])("%s is not read", async (folder) => {
    const report = await scan({ ...root, ...node(folder, { koa: "3" }) });
    expect([kinds(report), ids(report)]).toEqual([{ ".": "main" }, []]);
  });

  test("a stray lock file above the only package makes no monorepo", async () => {
    const report = await scan({ "package-lock.json": { packages: {} }, ...node("web"), "web/yarn.lock": "" });
    expect([kinds(report), report.isMonorepo, report.packageManager]).toEqual([
      { ".": "support", web: "main" },
      false,
      "yarn",
    ]);
  });

  test("a site is docs if a generator builds it and there is a product beside it", async () => {
    const site = {
      ...node("website", { "@docusaurus/core": "3" }),
      "website/pubspec.yaml": "name: samples\n",
      "website/a.scss": "",
    };
    const report = await scan({ ...root, ...site });
    expect([report.packages.map(({ kind }) => kind), ids(report)]).toEqual([["main", "docs", "docs"], []]);
    expect(ids(await scan({ ...node("."), ...site }))).toEqual([]);
    expect(ids(await scan({ ...node(".", {}, { workspaces: ["website"] }), ...site }))).toContain("docusaurus");
  });

  test("a mobile app's native shells are support", async () => {
    const report = await scan({
      ...node(".", { "react-native": "0.80.0" }),
      "android/build.gradle": "",
      "ios/Podfile": "",
    });
    expect([kinds(report), report.isMonorepo]).toEqual([{ ".": "main", android: "support", ios: "support" }, false]);
    expect(report.packages.slice(1).map(({ commands }) => commands)).toEqual([{}, { install: "pod install" }]);
  });

  test("entry-point stubs and a library's side scripts make no monorepo", async () => {
    const stubs = { ...node(".", {}, { workspaces: ["core"] }), "core/package.json": { main: "../dist/core.js" } };
    expect(kinds(await scan(stubs))).toEqual({ ".": "main", core: "support" });
    const library = {
      "pyproject.toml": '[project]\nname = "a"\n',
      "a/__init__.py": "",
      "study/requirements.txt": "numpy\n",
      "study/run.py": "",
    };
    expect(kinds(await scan(library))).toEqual({ ".": "main", study: "support" });
    expect(kinds(await scan({ ...library, "study/Dockerfile": "" })).study).toBe("main");
  });

  test("the package that builds Phoenix's assets is support", async () => {
    expect(kinds(await scan({ "mix.exs": "", ...node("assets") }))).toEqual({ ".": "main", assets: "support" });
  });

  test("any package is main if there is no other", async () => {
    const report = await scan(node("demo", { koa: "3" }));
    expect([kinds(report), ids(report)]).toEqual([{ demo: "main" }, ["koa"]]);
  });

  test("what is only listed has no details, until all is asked for", async () => {
    const contents = { ...root, ...node("examples/a", { koa: "3" }), "test/b/package.json": "{" };
    const report = await scan(contents);
    expect([report.packages[1], report.diagnostics]).toEqual([
      { path: "examples/a", kind: "example", ecosystem: "Node.js" },
      [],
    ]);
    const all = await scan(contents, { all: true });
    expect([ids(all), all.isMonorepo, all.packages[1]?.kind]).toEqual([["koa"], false, "example"]);
  });
});

describe("the main ecosystem", () => {
  const code = "// code\n".repeat(500);

  test("a server outweighs its larger front end", async () => {
    const report = await scan({
      "go.mod": "module a\n\nrequire github.com/gin-gonic/gin v1.10.0\n",
      "main.go": "package main\n",
      ...node("ui", { react: "19" }),
      "ui/a.jsx": code,
    });
    expect(report).toMatchObject({ ecosystem: "Go", packageManager: "go", isMonorepo: true });
  });

  test.each([
    ["Go", code.repeat(2)],
    ["Node.js", ""],
  ])("a front end at the top and a server below it are weighed by their code: %s", async (ecosystem, server) => {
    const report = await scan({
      ...node(".", { react: "19" }),
      "ui/a.jsx": code,
      "src/server/go.mod": "module a\n\nrequire github.com/gin-gonic/gin v1.10.0\n",
      "src/server/main.go": `package main\n${server}`,
    });
    expect(report.ecosystem).toBe(ecosystem);
  });

  test("a manifest for tooling does not outweigh the product", async () => {
    expect((await scan({ ...node(".", {}, { devDependencies: { prettier: "3" } }), "fit.py": code })).ecosystem).toBe(
      "Python",
    );
    expect((await scan({ ...node("."), "a.ts": code, "requirements.txt": "mkdocs\n", "tool.py": "" })).ecosystem).toBe(
      "Node.js",
    );
  });

  test("a manifest that is a program is not the product", async () => {
    const conan = `from conan import ConanFile\n${"# notes\n".repeat(500)}`;
    expect((await scan({ "conanfile.py": conan, "CMakeLists.txt": "project(a)\n", "a.cpp": "" })).ecosystem).toBe(
      "C/C++",
    );
  });

  test("loose scripts have an ecosystem, no manager and low confidence", async () => {
    expect(await scan({ "fit.R": code, "a.py": "" })).toMatchObject({
      ecosystem: "R",
      packageManager: null,
      confidence: "LOW",
      packages: [],
    });
    expect(await scan({ "job.js": code })).toMatchObject({ ecosystem: "Node.js", packageManager: null });
    expect((await scan({ "index.html": "", "page.js": code })).ecosystem).toBeNull();
  });

  test("two ecosystems in one folder are a monorepo only if both are locked", async () => {
    const both = { ...root, "composer.json": {}, "composer.lock": { packages: [] } };
    expect((await scan(both)).isMonorepo).toBe(false);
    expect((await scan({ ...both, "yarn.lock": "" })).isMonorepo).toBe(true);
  });

  test("languages count first-party files, the commonest first", async () => {
    const report = await scan({
      "a.ts": "",
      "b.tsx": "",
      "c.PY": "",
      "README.md": "",
      "vendor/d.go": "",
      "docs/e.rb": "",
    });
    expect(report.languages).toEqual([
      { name: "TypeScript", files: 2 },
      { name: "Python", files: 1 },
    ]);
  });
});

const MAKEFILE =
  ".PHONY: test\nlint := x\nformat: FLAGS = -g\ninstall:\n\tcp a /usr/bin\nbuild test: deps\n\techo dev:\n";
const JUSTFILE = 'dev port="80":\n  a\nlint file:\n  b\n@fmt *args: dev\n  c\nstart := "d"\n';

describe("commands", () => {
  test("scripts come before a Makefile's targets, and `make install` is never taken", async () => {
    const report = await scan({ ...node(".", {}, { scripts: { test: "a" } }), Makefile: MAKEFILE });
    expect(report.commands).toEqual({
      install: "npm install",
      add: "npm install",
      build: "make build",
      test: "npm test",
    });
  });

  test("a recipe that needs an argument is left out", async () => {
    expect((await scan({ justfile: JUSTFILE })).commands).toEqual({ dev: "just dev", format: "just fmt" });
    expect((await scan({ "Taskfile.yml": "tasks:\n  lint: a\n" })).commands).toEqual({ lint: "task lint" });
  });

  test("a lone package further down is reached with a quoted cd", async () => {
    expect((await scan(node("my app; x"))).commands.install).toBe("cd 'my app; x' && npm install");
    expect((await scan(node("-a"))).commands.install).toBe("cd ./-a && npm install");
  });

  test("a stray lock file at the top does not give the commands", async () => {
    const report = await scan({ "package-lock.json": {}, ...node("web"), "web/yarn.lock": "" });
    expect(report.commands.install).toBe("cd web && yarn install");
  });

  test("a script that formats comes before one that only checks", async () => {
    const scripts = { format: "prettier --check .", "format:fix": "prettier --write ." };
    expect((await scan(node(".", {}, { scripts }))).commands.format).toBe("npm run format:fix");
  });

  test("of packages side by side, the leading one gives the repository's commands", async () => {
    const report = await scan({ ...node("client"), "server/go.mod": "module a\n" });
    expect([report.commands, report.packages[0]?.commands?.install]).toEqual([
      { install: "cd client && npm install", add: "cd client && npm install" },
      "npm install",
    ]);
  });
});

parserProperties("Makefile", MAKEFILE);
parserProperties("justfile", JUSTFILE);
parserProperties(
  "compose.yaml",
  'apiVersion: apps/v1\nkind: Deployment\nservices:\n  a: # b\n    image: "${A:-postgres:17}"\n',
);

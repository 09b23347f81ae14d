// Kinds by use: a folder's name is only a hint.
import { describe, expect, test } from "vitest";
import { detectStack } from "../src/index.js";
import { parserProperties } from "./properties.js";
import { type Contents, commit, ids, kinds, repo, scan } from "./support.js";

const node = (folder: string, manifest = {}) => ({ [`${folder}/package.json`]: { name: folder, ...manifest } });
const GO = { "go.mod": "module example.com/ferry\n\ngo 1.24\n", "main.go": "package main\n" };

const kindsByEcosystem = async (contents: Contents) =>
  (await scan(contents)).packages.map(({ path, ecosystem, kind }) => `${path} ${ecosystem} ${kind}`);

describe("a package that a main one needs at run time is main, and one that only its tests need is not", () => {
  const crate = (name: string, more = "") => `[package]\nname = "${name}"\nversion = "1.0.0"\n${more}`;
  const project = (name: string, more = "") => `[project]\nname = "${name}"\n${more}`;
  const gem = (name: string) => ({ [`${name}/${name}.gemspec`]: `s.name = "${name}"\n` });
  const needs = (range: string) => ({ dependencies: { sandbox: range }, devDependencies: { demo: range } });
  const members = { ...node("sandbox"), ...node("demo") };

  test.each<[string, Contents]>([
    ["npm", { ...node(".", { workspaces: ["*"], ...needs("*") }), ...members }],
    ["pnpm", { ...node(".", needs("workspace:*")), "pnpm-workspace.yaml": "packages: ['*']\n", ...members }],
    [
      "Cargo",
      {
        "Cargo.toml": crate("a", '[dependencies]\nsandbox.path = "sandbox"\n[dev-dependencies]\ndemo.path = "demo"\n'),
        "sandbox/Cargo.toml": crate("sandbox"),
        "demo/Cargo.toml": crate("demo"),
      },
    ],
    [
      "uv",
      {
        "pyproject.toml": project(
          "a",
          `dependencies = ["jail"]\n[dependency-groups]\ndev = ["demo"]\n[tool.uv.workspace]\nmembers = ["*"]
[tool.uv.sources]\njail.workspace = true\ndemo.workspace = true\n`,
        ),
        "sandbox/pyproject.toml": project("jail"),
        "demo/pyproject.toml": project("demo"),
      },
    ],
    [
      "Go",
      {
        "go.mod": "module a\nrequire a/sandbox v0.0.0\nreplace a/sandbox => ./sandbox\n",
        "sandbox/go.mod": "module a/sandbox\n",
        "demo/go.mod": "module a/demo\n",
      },
    ],
    [
      "Bundler",
      {
        Gemfile: 'gem "sandbox", path: "sandbox"\ngem "demo", path: "demo", group: :test\n',
        ...gem("sandbox"),
        ...gem("demo"),
      },
    ],
    [
      "Composer",
      {
        "composer.json": {
          repositories: [{ type: "path", url: "*" }],
          require: { "a/sandbox": "*" },
          "require-dev": { "a/demo": "*" },
        },
        "sandbox/composer.json": { name: "a/sandbox" },
        "demo/composer.json": { name: "a/demo" },
      },
    ],
    [
      "Mix",
      {
        "mix.exs": '[{:sandbox, path: "sandbox"}, {:demo, path: "demo", only: :test}]',
        "sandbox/mix.exs": "",
        "demo/mix.exs": "",
      },
    ],
    [
      "Gradle",
      {
        "settings.gradle": "include 'sandbox', 'demo'\n",
        "build.gradle": "dependencies {\n  api project(':sandbox')\n  testImplementation project(':demo')\n}\n",
        "sandbox/build.gradle": "",
        "demo/build.gradle": "",
      },
    ],
    [
      "pub",
      {
        "pubspec.yaml": "name: a\ndependencies: {sandbox: {path: sandbox}}\ndev_dependencies: {demo: {path: demo}}\n",
        "sandbox/pubspec.yaml": "name: sandbox\n",
        "demo/pubspec.yaml": "name: demo\n",
      },
    ],
  ])("%s", async (_, contents) => {
    expect(kinds(await scan(contents))).toEqual({ ".": "main", sandbox: "main", demo: "example" });
  });

  test("the need passes on, but not from an example, and stackprint.json outranks it", async () => {
    const contents = {
      ...node(".", { workspaces: ["*"], dependencies: { sandbox: "*" } }),
      ...node("sandbox", { dependencies: { tools: "*", hono: "4" } }),
      ...node("demo", { dependencies: { templates: "*" } }),
      ...node("tools"),
      ...node("templates"),
    };
    const report = await scan(contents);
    expect(kinds(report)).toEqual({
      ".": "main",
      demo: "example",
      sandbox: "main",
      templates: "example",
      tools: "main",
    });
    expect(ids(report)).toEqual(["hono"]);
    const forced = await scan({ ...contents, "stackprint.json": { kinds: { sandbox: "example" } } });
    expect([kinds(forced).sandbox, kinds(forced).tools]).toEqual(["example", "support"]);
  });

  test("a public package is not the example of the same name", async () => {
    const report = await scan({ ...node(".", { dependencies: { demo: "1" } }), ...node("demo") });
    expect(kinds(report)).toEqual({ ".": "main", demo: "example" });
  });
});

describe("a folder that product code imports or installs is product code", () => {
  const counted = async (contents: Contents) =>
    (await scan(contents)).languages.reduce((sum, one) => sum + one.files, 0);

  test.each([
    ["src/a.ts", 'import "./templates/b.js";', "src/templates/b.ts"],
    ["src/mail/a.ts", 'const b = await import("../templates");', "src/templates/index.ts"],
    ["src/a.ts", 'export * from "@/demo/b";', "src/demo/b.ts"],
    ["src/a.js", 'require("./fixtures/b");', "src/fixtures/b.js"],
    ["shop/a.py", "from .samples import b", "shop/samples/b.py"],
    ["shop/a.py", "from . import samples", "shop/samples/__init__.py"],
    ["shop/a.py", "from shop.docs.b import c", "shop/docs/b.py"],
    ["shop/settings.py", 'LOCAL_APPS = [\n  "lab_tests.apps.Config",\n]', "lab_tests/apps.py"],
    ["main.go", 'import "example.com/ferry/sandbox"', "sandbox/b.go"],
    ["main.go", 'import "example.com/ferry/internal/templates/mail"', "internal/templates/mail/b.go"],
    ["src/lib.rs", "pub mod sandbox;", "src/sandbox/mod.rs"],
    ["lib/a.rb", 'require_relative "templates/b"', "lib/templates/b.rb"],
    ["index.php", "<?php require __DIR__ . '/templates/b.php';", "templates/b.php"],
    ["code/a.R", 'source("samples/b.R")', "samples/b.R"],
  ])("%s: %s", async (importer, code, imported) => {
    const rest = { "go.mod": GO["go.mod"], [imported]: "" };
    expect([await counted({ ...rest, [importer]: `${code}\n` })]).toEqual([2]);
    const alone = await scan({ ...rest, [importer]: "" });
    // A folder of tests is in the language bar either way.
    expect(alone.languages[0]?.files).toBe(imported.includes("tests") ? 2 : 1);
  });

  test.each([
    ["src/a.ts", '// import "../examples/b";', "examples/b.ts"],
    ["src/a.ts", 'import type { B } from "../examples/b";', "examples/b.ts"],
    ["src/a.ts", 'import "three/examples/b";', "examples/b.ts"],
    ["src/a.test.ts", 'import "../examples/b";', "examples/b.ts"],
    ["vite.config.ts", 'import "./examples/b";', "examples/b.ts"],
    ["src/docs.ts", 'import "./docs";', "src/docs/b.ts"],
    ["settings.py", 'INSTALLED_APPS = [\n  # "demo",\n]', "demo/b.py"],
    ["src/lib.rs", "#[cfg(test)]\nmod fixtures;", "src/fixtures/mod.rs"],
    ["main.go", 'import "example.com/other/sandbox"', "sandbox/b.go"],
  ])("but not for %s: %s", async (importer, code, imported) => {
    expect(await counted({ "go.mod": GO["go.mod"], [imported]: "", [importer]: `${code}\n` })).toBe(1);
  });

  test("what such a folder imports counts too", async () => {
    const report = await scan({
      "requirements.txt": "",
      "settings.py": 'INSTALLED_APPS = ["lab_tests"]\n',
      "lab_tests/views.py": "import celery\nimport demo.b\n",
      "demo/b.py": "import pandas\n",
      "examples/c.py": "import flask\n",
    });
    expect(ids(report)).toEqual(["celery", "pandas"]);
  });
});

describe("tooling", () => {
  const LARAVEL = { "composer.json": { require: { "laravel/framework": "^12" } }, "composer.lock": { packages: [] } };
  const vite = { ...node(".", { dependencies: { vue: "3" }, devDependencies: { vite: "7" } }), "yarn.lock": "" };

  test("the manifest that builds a server's assets is support, and still in the stack", async () => {
    const report = await scan({ ...LARAVEL, ...vite, "vite.config.js": "", "resources/js/app.js": "" });
    expect([report.packages.map(({ kind }) => kind), report.isMonorepo]).toEqual([["support", "main"], false]);
    expect(ids(report)).toEqual(["laravel", "vite", "vue"]);
  });

  test("a front end with sources of its own is main", async () => {
    expect((await scan({ ...LARAVEL, ...vite, "src/app.js": "" })).isMonorepo).toBe(true);
  });

  test.each<[string, Contents]>([
    [". Node.js", node(".", { devDependencies: { "semantic-release": "24" } })],
    [". Node.js", { ...node(".", { dependencies: { prettier: "3" } }), "prettier.config.js": "", "scripts/a.js": "" }],
    [". Python", { "requirements.txt": "pre-commit\nyamllint\n" }],
    [". Ruby", { Gemfile: 'gem "github_changelog_generator"\n' }],
    [". PHP", { "composer.json": { "require-dev": { "friendsofphp/php-cs-fixer": "^3" } } }],
    ["style Node.js", node("style", { devDependencies: { markdownlint: "0.38" } })],
    ["web/static Node.js", { ...node("web/static", { dependencies: { vue: "3" } }), "web/static/yarn.lock": "" }],
    [". Python", { "requirements.txt": "an-unknown-checker\n" }],
  ])("%s is support beside the product", async (tooling, contents) => {
    expect((await kindsByEcosystem({ ...GO, ...contents })).sort()).toEqual([". Go main", `${tooling} support`].sort());
  });

  test("a root that only brings linters is support, and one that starts its packages is main", async () => {
    const web = { ...node("web"), "web/a.js": "" };
    const linted = await scan({ ...node(".", { devDependencies: { husky: "9", "lint-staged": "16" } }), ...web });
    expect([kinds(linted), linted.isMonorepo]).toEqual([{ ".": "support", web: "main" }, false]);
    expect(kinds(await scan({ ...node(".", { devDependencies: { concurrently: "9" } }), ...web }))["."]).toBe("main");
  });

  test("a workspace's root, a library with no dependencies, and the only package stay main", async () => {
    const linter = { devDependencies: { eslint: "9" } };
    expect(kinds(await scan({ ...node(".", { ...linter, workspaces: ["a"] }), ...node("a") }))["."]).toBe("main");
    expect(kinds(await scan({ ...GO, ...node("sdk", linter), "sdk/a.js": "" })).sdk).toBe("main");
    expect(kinds(await scan(node(".", linter)))).toEqual({ ".": "main" });
  });
});

describe("names", () => {
  test.each([
    ["cookbook", "main"],
    ["bricks/a", "main"],
    ["cloud.init", "main"],
    ["remix.init", "support"],
    ["a/__brick__", "example"],
    ["contrib/a", "example"],
    ["a/src/intTest/projects/old", "fixture"],
    ["a/src/testFixtures/b", "fixture"],
    ["a/src/it/b", "fixture"],
    ["a/src/contest", "main"],
  ])("%s is %s", async (folder, kind) => {
    const report = await scan({ ...GO, ...node(folder, { engines: { node: "12" } }) });
    expect(kinds(report)[folder]).toBe(kind);
    expect(report.toolchains.some(({ id }) => id === "node")).toBe(kind === "main" || kind === "support");
  });

  test("what contrib/ deploys is not how the product is deployed", async () => {
    const compose = "services:\n  db:\n    image: postgres:17\n";
    const report = await scan({ ...GO, "contrib/Dockerfile": "FROM node:20\n", "contrib/compose.yaml": compose });
    expect([ids(report), report.services, report.deploymentPlatform]).toEqual([[], [], undefined]);
    expect(ids(await scan({ "setup.py": "", "shop/contrib/tasks.py": "import celery\n" }))).toContain("celery");
  });

  test("under integrations/, a private app that tries a published member is an example", async () => {
    const uses = { dependencies: { core: "*" } };
    const report = await scan({
      ...node(".", { workspaces: ["core", "integrations/*"] }),
      ...node("core", { version: "1.0.0" }),
      ...node("integrations/next", { private: true, ...uses }),
      ...node("integrations/react", { exports: "./a.js", ...uses }),
      ...node("integrations/slack", { private: true }),
    });
    expect(report.packages.filter(({ kind }) => kind !== "main").map(({ path }) => path)).toEqual([
      "integrations/next",
    ]);
  });

  test("an Ember app's in-repo addon makes no monorepo", async () => {
    const report = await scan({
      ...node(".", { "ember-addon": { paths: ["lib/a"] } }),
      ...node("lib/a", { keywords: ["ember-addon"] }),
    });
    expect([kinds(report), report.isMonorepo]).toEqual([{ ".": "main", "lib/a": "support" }, false]);
  });
});

describe.each([
  ["in git", (contents: Contents) => detectStack(commit(repo(contents)))],
  ["without git", scan],
])("vendored or not, %s", (_, scanned) => {
  test.each<[string, Contents]>([
    ["packages/dist", { ...node(".", { workspaces: ["packages/*"] }), ...node("packages/dist") }],
    ["dist", { ...node(".", { workspaces: ["dist"] }), ...node("dist") }],
    ["dist", { "Cargo.toml": '[workspace]\nmembers = ["dist"]\n', "dist/Cargo.toml": '[package]\nname = "a"\n' }],
  ])("a member named %s is read", async (folder, contents) => {
    expect(kinds(await scanned(contents))).toEqual({ ".": "main", [folder]: "main" });
  });

  test("the copy of package.json in a build's output is not", async () => {
    expect(kinds(await scanned({ ...node(".", { files: ["dist"] }), ...node("dist") }))).toEqual({ ".": "main" });
  });

  test("a folder marked linguist-vendored is left out, but for what a later line takes back", async () => {
    const report = await scanned({
      ".gitattributes":
        "\uFEFF/lib/** linguist-vendored\r\nlib/own.py -linguist-vendored\r\n# app/** linguist-vendored\r\n",
      "app/.gitattributes": "copied/* linguist-vendored=true\n*.py linguist-vendored\n",
      "lib/a/b.py": "import django\n",
      "lib/own.py": "import flask\n",
      "app/copied/c.py": "import pandas\n",
      "app/d.py": "import celery\n",
    });
    expect(ids(report)).toEqual(["celery", "flask"]);
  });

  test("a mark that misses a folder's subfolders is ignored", async () => {
    const report = await scanned({
      ".gitattributes": "client/* linguist-vendored\n",
      "client/package.json": { dependencies: { react: "19.0.0" } },
      "client/src/a.js": "",
    });
    expect(kinds(report)).toEqual({ client: "main" });
  });

  test("a library in deps/ with its own licence is left out, if the product's code is beside it", async () => {
    const deps = { "deps/net/COPYING": "", "deps/net/a.py": "import django\n", "deps/own/b.py": "import flask\n" };
    expect(ids(await scanned({ ...deps, "src/c.py": "" }))).toEqual(["flask"]);
    expect(ids(await scanned(deps))).toEqual(["django", "flask"]);
  });

  test("a CI file counts below the top only if its system can read it there", async () => {
    const report = await scanned({ ".drone.yml": "", "libs/a/.travis.yml": "", "libs/a/Jenkinsfile": "" });
    expect(ids(report)).toEqual(["drone", "jenkins"]);
  });

  test("a library that pip installed into a folder is left out", async () => {
    const report = await scanned({
      "job/table_kit-1.4.0.dist-info/METADATA": "",
      "job/table_kit/a.py": "import django\n",
      "job/handler.py": "import flask\n",
    });
    expect(ids(report)).toEqual(["flask"]);
  });
});

const BESIDE = { "demo/a.py": "", "demo/a.rs": "", "demo/a.js": "" };
parserProperties("settings.py", 'from ..demo import a\nINSTALLED_APPS = [\n  "demo", # "b"\n]\n', BESIDE);
parserProperties("lib.rs", "#[cfg(test)]\npub mod demo;\nuse crate::demo::a;\n", BESIDE);

test("a manifest at the top that only builds the docs gives no technology", async () => {
  const report = await scan({
    "pyproject.toml": '[project]\nname = "ferry"\n',
    "ferry/__init__.py": "",
    "package.json": { name: "ferry-docs", dependencies: { vuepress: "2.0.0", vue: "3.5.0" } },
  });
  expect([report.packages.map(({ ecosystem, kind }) => `${ecosystem} ${kind}`), report.technologies]).toEqual([
    ["Node.js docs", "Python main"],
    [],
  ]);
});

test("a space parts the words of a folder's name, as a hyphen does", async () => {
  const contents = { ...node("."), ...node("watchOS Example") };
  expect(kinds(await scan(contents))).toEqual({ ".": "main", "watchOS Example": "example" });
});

test("a package.json that only lints a server's scripts is support, wherever they lie", async () => {
  const found = await kindsByEcosystem({
    Gemfile: 'gem "rails"\n',
    "app/models/user.rb": "class User; end\n",
    "app/models/shop.rb": "class Shop; end\n",
    "app/components/menu.js": "export const open = 1;\n",
    ...node(".", { devDependencies: { "@biomejs/biome": "1" } }),
  });
  expect(found).toEqual([". Node.js support", ". Ruby main"]);
});

test("one script with a nameless manifest is support inside a far larger product", async () => {
  const sources = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`src/a${i}.clj`, "(ns a)\n"]));
  const deps = '{:deps {org.clojure/clojure {:mvn/version "1.12.0"}}}';
  const importer = { "importer/deps.edn": deps, "importer/src/main.clj": "(ns main)\n" };
  expect(await kindsByEcosystem({ "deps.edn": deps, ...sources, ...importer })).toEqual([
    ". Clojure main",
    "importer Clojure support",
  ]);
  const checker = { "utils/check/requirements.txt": "redis\n" };
  expect(await kindsByEcosystem({ "deps.edn": deps, ...sources, ...checker })).toEqual([
    ". Clojure main",
    "utils/check Python support",
  ]);
});

test("with a folder for each language, javascript/ holds no assets, and a manifest at the top does not lead", async () => {
  const found = await scan({
    "go.mod": GO["go.mod"],
    "go/client.go": `package client\n${"var a = 1\n".repeat(100)}`,
    ...node("javascript"),
    "javascript/index.js": "export const a = 1;\n",
    "rust/Cargo.toml": '[package]\nname = "ferry"\n',
    "rust/src/lib.rs": "pub fn a() {}\n".repeat(150),
  });
  expect(found.ecosystem).toBe("Rust");
  expect(found.packages.map(({ kind }) => kind)).toEqual(["main", "main", "main"]);
});

test("the sources of docs and the files of one package's tests are not the product", async () => {
  const report = await scan({ ...node("ferry"), ...node("docs_src"), ...node("ferry/deploy_test_files") });
  expect(kinds(report)).toEqual({ ferry: "main", docs_src: "docs", "ferry/deploy_test_files": "fixture" });
});

test("the last word of a folder's name can mark docs and a test application", async () => {
  const report = await scan({ ...node("ferry"), ...node("ferry-documentation"), ...node("Ferry.TestApp") });
  expect(kinds(report)).toEqual({ ferry: "main", "ferry-documentation": "docs", "Ferry.TestApp": "support" });
});

const many = (pattern: string, text = "\n") =>
  Object.fromEntries(Array.from({ length: 20 }, (_, i) => [pattern.replace("*", `part${i}`), text]));
const C_LIBRARY = { "CMakeLists.txt": "project(ferry C)\n", ...many("src/*.c") };

describe("what lies beside a single product does not make it a monorepo", () => {
  test("libraries in Composer's vendor-dir, and the manifest that fetches them", async () => {
    expect(
      await kindsByEcosystem({
        "composer.json": { name: "acme/shop" },
        "lib/composer.json": { require: { "acme/feed": "1.0.0" }, config: { "vendor-dir": "./" } },
        "lib/acme/feed/composer.json": { name: "acme/feed" },
        "modules/acme/cart/composer.json": { name: "acme/cart" },
      }),
    ).toEqual([". PHP main", "lib PHP support", "lib/acme/feed PHP fixture", "modules/acme/cart PHP main"]);
  });

  test("an app that takes the gem at the top, but not a second gem", async () => {
    expect(
      await kindsByEcosystem({
        "ferry.gemspec": 's.name = "ferry"\n',
        "myapp/Gemfile": 'gem "rails"\ngem "ferry", path: ".."\n',
        "ferry-web/Gemfile": 'gem "ferry", path: ".."\n',
        "ferry-web/ferry-web.gemspec": 's.name = "ferry-web"\n',
      }),
    ).toEqual([". Ruby main", "ferry-web Ruby main", "myapp Ruby example"]);
  });

  test("scripts in support/ at the top", async () => {
    const scripts = { "support/requirements.txt": "requests\n", ...many("support/*.py") };
    expect(await kindsByEcosystem({ ...C_LIBRARY, ...scripts })).toEqual([". C/C++ main", "support Python support"]);
  });

  test("a manifest that only offers the code beside it to another manager", async () => {
    const swift = { "Package.swift": 'let package = Package(name: "ferry")\n' };
    expect(await kindsByEcosystem({ ...C_LIBRARY, ...swift })).toEqual([". Swift support", ". C/C++ main"]);
  });

  test("a package.json that only publishes the contracts in its folder", async () => {
    const found = await kindsByEcosystem({ "foundry.toml": "", ...node("contracts"), ...many("contracts/*.sol") });
    expect(found).toEqual([". Solidity main", "contracts Node.js support"]);
  });

  test("a Jekyll site, a test app and the build's own tools", async () => {
    const site = { "website/Gemfile": 'gem "jekyll"\n', "website/_config.yml": "" };
    const report = await scan({ ...GO, ...site, ...node("ferry_test_app_web"), ...node("eng/sign") });
    expect(kinds(report)).toEqual({
      ".": "main",
      "eng/sign": "support",
      ferry_test_app_web: "example",
      website: "docs",
    });
  });

  test("a library's entry points, its sample and the site that shows it", async () => {
    const report = await scan({
      ...node(".", { name: "ferry", exports: { ".": "./index.js", "./hooks": "./hooks/index.js" } }),
      ...node("hooks", { private: true, main: "index.js" }),
      ...node("ferry-sample"),
      ...node("website", { dependencies: { ferry: "2.0.0" } }),
    });
    expect(kinds(report)).toEqual({ ".": "main", "ferry-sample": "example", hooks: "support", website: "docs" });
  });

  test("tutorials and performance trials", async () => {
    const report = await scan({ ...GO, "tutorials/go.mod": "module tutorials\n", ...node("perf-testing") });
    expect(kinds(report)).toEqual({ ".": "main", "perf-testing": "support", tutorials: "example" });
  });

  test("a project file among the requirements, and one in the tests' data", async () => {
    const folders = [".", "requirements", "tests/data/nested_tests"];
    const report = await scan(
      Object.fromEntries(folders.map((one) => [`${one}/pyproject.toml`, '[project]\nname = "a"\n'])),
    );
    expect(kinds(report)).toEqual({ ".": "main", requirements: "support", "tests/data/nested_tests": "fixture" });
  });

  test("a linter at the top, with no scripts", async () => {
    const top = { "package.json": { devDependencies: { eslint: "9.0.0" } }, "load/k6.js": "" };
    expect(kinds(await scan({ ...top, ...node("shop"), ...many("shop/*.js") }))).toEqual({
      ".": "support",
      shop: "main",
    });
  });

  test("the C of an extension, and a library that is copied in beside it", async () => {
    const report = await scan({
      "pyproject.toml": '[project]\nname = "ferry"\n',
      ...many("src/ferry/*.c", "int a;\n".repeat(100)),
      "src/ferry/deps/digits/LICENSE": "",
      "src/ferry/deps/digits/CMakeLists.txt": "project(digits C)\n",
    });
    expect([report.ecosystem, report.packageManager, kinds(report)]).toEqual(["Python", "pip", { ".": "main" }]);
  });
});

test.each([
  ["cdk", "support"],
  ["maizzle", "support"],
  ["plugins/DemoPlugin", "example"],
  ["reference/parser", "docs"],
])("beside a server, a package in %s is %s", async (folder, kind) => {
  const report = await scan({
    "requirements.txt": "flask\n",
    "app.py": "import flask\n",
    [`${folder}/package.json`]: { name: "side", dependencies: { lodash: "4" } },
    [`${folder}/a.js`]: "export {};\n",
    [`${folder}/b.js`]: "export {};\n",
  });
  expect([report.packages.find(({ path }) => path === folder)?.kind, report.isMonorepo]).toEqual([kind, false]);
});

test("a bundler for the scripts in public/ is support, although the server declares no framework", async () => {
  const report = await scan({
    "composer.json": { require: { "symfony/form": "7" } },
    "composer.lock": { packages: [] },
    "src/Gateway.php": "<?php\n",
    "package.json": { dependencies: { jquery: "3" }, devDependencies: { webpack: "5" } },
    "yarn.lock": "# yarn lockfile v1\n",
    "public/app.ts": "export {};\n",
  });
  expect([report.packages.map(({ ecosystem, kind }) => `${ecosystem} ${kind}`), report.isMonorepo]).toEqual([
    ["Node.js support", "PHP main"],
    false,
  ]);
});

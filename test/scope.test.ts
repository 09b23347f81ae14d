// Whose each technology is: the product's, only offered by it, or its helpers'.
import { describe, expect, test } from "vitest";
import { explain } from "../src/questions/explain/index.js";
import { renderExplanation } from "../src/questions/explain/text.js";
import { terminalOf } from "../src/text/terminal.js";
import { scanMemory } from "./properties.js";
import { repo } from "./support.js";

type Texts = Record<string, string>;
const json = (value: object) => JSON.stringify(value);
const SERVER = { "package.json": json({ name: "shop", dependencies: { koa: "3" } }), "index.js": 'import "koa";' };
const project = (more: string) => ({ "pyproject.toml": `[project]\nname = "shop"\n${more}`, "shop/a.py": "" });
const compose = (image: string) => `services:\n  a:\n    image: ${image}\n`;
const workflow = (step: string) => ({
  ".github/workflows/a.yml": `on: push\njobs:\n  a:\n    steps:\n      - ${step}\n`,
});

async function scopesOf(contents: Texts) {
  const { technologies } = await scanMemory(contents);
  return technologies.map(({ id, scope }) => (scope === "product" ? id : `${id}:${scope}`)).join(" ");
}

describe("code", () => {
  test.each<[string, Texts, string]>([
    ["a helper script", { ...SERVER, "scripts/a.js": 'import "pg";' }, "koa postgresql:support"],
    [
      "a script and the product",
      { ...SERVER, "ci/a.js": 'import "pg";', "src/b.js": 'import "pg";' },
      "koa postgresql",
    ],
    ["a study that has only scripts", { "scripts/a.py": "import pandas\n" }, "pandas"],
    ["a support package", { ...SERVER, "tools/requirements.txt": "flask\n", "tools/a.py": "" }, "koa flask:support"],
    ["an extra", project('optional-dependencies = { cache = ["redis"] }\n'), "redis:optional"],
    ["a group for production", project('[dependency-groups]\nprod = ["redis"]\n'), "redis"],
    ["a group for development", project('[dependency-groups]\ndev = ["redis"]\n'), "redis:support"],
    [
      "a library's adapter for what it only tests with",
      { "package.json": json({ exports: "./a.js", devDependencies: { pg: "8" } }), "a.js": 'import("pg");' },
      "postgresql:optional",
    ],
    [
      "a bundled application's development dependency",
      { "package.json": json({ private: true, devDependencies: { jotai: "2" } }), "a.js": 'import "jotai";' },
      "jotai",
    ],
    [
      "the package that builds a server's assets",
      { Gemfile: 'gem "sinatra"\n', "a.rb": "", "package.json": json({ devDependencies: { vue: "3" } }) },
      "vue sinatra",
    ],
    [
      "a dependency behind a Gradle property",
      { "build.gradle": 'dependencies {\n  if (hasProperty("demo")) {\n    runtimeOnly "com.h2database:h2"\n  }\n}\n' },
      "h2:optional",
    ],
  ])("%s", async (_, contents, expected) => {
    expect(await scopesOf(contents)).toBe(expected);
  });

  test("adapters are optional, but services side by side are not", async () => {
    const part = (name: string, dependencies: object, more: object) => ({
      [`${name}/package.json`]: json({ name, dependencies: { core: "*", ...dependencies }, ...more }),
      [`${name}/a.js`]: "",
    });
    const parts = (more: object) => ({
      "package.json": json({ workspaces: ["*"] }),
      "core/package.json": json({ name: "core" }),
      ...part("a", { pg: "8" }, more),
      ...part("b", { redis: "5" }, more),
    });
    expect(await scopesOf(parts({ exports: "./a.js" }))).toBe("postgresql:optional redis:optional");
    expect(await scopesOf(parts({ scripts: { start: "node a.js" } }))).toBe("postgresql redis");
  });
});

describe("the platform", () => {
  const IMAGE = "FROM node:22\nRUN apt-get install -y git\n";
  test.each<[string, Texts, string | undefined]>([
    ["a Dockerfile", { Dockerfile: `${IMAGE}CMD ["node", "."]\n` }, "Docker"],
    ["a Dockerfile that starts nothing", { Dockerfile: IMAGE }, undefined],
    ["a Dockerfile for tests", { "Dockerfile.test": `${IMAGE}CMD npm test\n` }, undefined],
    ["a compose file with a database", { "compose.yaml": compose("postgres:17") }, undefined],
    ["a host", { "netlify.toml": '[build]\npublish = "dist"\n' }, "Netlify"],
    ["a host of the docs", { "netlify.toml": '[build]\npublish = "docs/out"\n' }, undefined],
    ["a Procfile", { Procfile: "web: node .\n", "app.json": json({ formation: {} }) }, undefined],
    ["a chart", { "chart/Chart.yaml": "name: shop\n" }, "Kubernetes"],
    ["a script's chart", { "scripts/chart/Chart.yaml": "name: load\n" }, undefined],
    ["two hosts", { "vercel.json": "{}", "fly.toml": "", ...workflow("uses: superfly/flyctl-actions@1") }, "Fly.io"],
  ])("with %s", async (_, contents, expected) => {
    expect((await scanMemory({ ...SERVER, ...contents })).deploymentPlatform).toBe(expected);
  });
});

test("a service follows its client, or else its compose file", async () => {
  const extra = project('optional-dependencies = { cache = ["redis"] }\n');
  expect(await scopesOf({ ...extra, "compose.yaml": compose("redis:7") })).toBe("redis:optional docker:support");
  expect(await scopesOf({ ...SERVER, "compose.yaml": compose("redis:7") })).toBe("koa redis docker:support");
  expect(await scopesOf({ ...project(""), "compose.yaml": compose("redis:7") })).toBe("redis:support docker:support");
});

test("frameworks are the product's, with the product's version", async () => {
  const tool = { "tools/package.json": json({ dependencies: { koa: "4.0.0", vue: "3" } }) };
  const { frameworks, technologies } = await scanMemory({ ...SERVER, ...tool });
  expect(frameworks.map(({ name, version }) => `${name} ${version}`)).toEqual(["Koa 3"]);
  expect(technologies.find(({ id }) => id === "koa")?.otherVersions).toEqual(["4.0.0"]);
});

test("a version is the technology's own", async () => {
  const versionsOf = async (contents: Texts) =>
    (await scanMemory(contents)).technologies.flatMap(({ id, version }) => (version ? `${id} ${version}` : []));
  expect(await versionsOf({ "package.json": json({ dependencies: { "@reduxjs/toolkit": "2.0.0" } }) })).toEqual([]);
  expect(await versionsOf({ "compose.yaml": compose("postgis/postgis:16-3.4") })).toEqual([
    "postgresql 16",
    "postgis 3.4",
  ]);
  const gem = {
    "a.gemspec": 's.name = "a"\ns.add_dependency "railties", ">= 7.0"\n',
    Gemfile: 'gem "rails", "8.1.0"\n',
  };
  expect(await versionsOf(gem)).toEqual(["rails 7.0"]);
});

test("a workspace with one module is no monorepo", async () => {
  const crate = (name: string) => ({
    [`${name}/Cargo.toml`]: `[package]\nname = "${name}"\n`,
    [`${name}/src/lib.rs`]: "",
  });
  const one = { "Cargo.toml": '[workspace]\nmembers = ["*"]\n', ...crate("a") };
  expect([(await scanMemory(one)).isMonorepo, (await scanMemory({ ...one, ...crate("b") })).isMonorepo]).toEqual([
    false,
    true,
  ]);
});

test("a Flutter plugin is written in Dart, however much native code it has", async () => {
  const plugin = { "pubspec.yaml": "name: a\ndependencies:\n  flutter:\n    sdk: flutter\n", "lib/a.dart": "" };
  expect((await scanMemory({ ...plugin, "ios/Classes/A.m": '#import "A.h"\n'.repeat(50) })).ecosystem).toBe("Dart");
});

test("a Django project's conventions are its apps, and its Makefile is a config file", async () => {
  const files = {
    "requirements.txt": "django\n",
    "site/wsgi.py": "",
    "blog/models.py": "",
    Makefile: "a:\n\techo\n",
  };
  const { conventions, configFiles } = await scanMemory(files);
  expect([conventions.map(({ path }) => path), configFiles]).toEqual([
    ["blog", "site"],
    ["requirements.txt", "Makefile"],
  ]);
});

test("explain names the rule of the scope, and sums up the evidence", async () => {
  const scripts = Object.fromEntries([..."abcde"].map((name) => [`scripts/${name}.js`, 'import "pg";']));
  const explanation = await explain("postgresql", repo({ ...SERVER, ...scripts }));
  expect(explanation).toMatchObject({
    scope: "support",
    because: [{ rule: "in-a-helper-script", file: "scripts/a.js" }],
  });
  const text = (isFull: boolean) => renderExplanation(explanation, terminalOf({}), isFull);
  expect([text(false).match(/imports pg/g)?.length, text(true).match(/imports pg/g)?.length]).toEqual([3, 5]);
  expect(text(false)).toContain("and 2 more (--full lists them)");
});

test.each<[string, Texts, string]>([
  ["a MkDocs site", { "part/requirements.txt": "mkdocs\n", "part/pages/a.md": "" }, "docs"],
  [
    "a Starlight site",
    { "part/package.json": json({ dependencies: { "@astrojs/starlight": "1" } }), "part/a.mdx": "" },
    "docs",
  ],
  [
    "a library that builds its own docs",
    { "part/requirements.txt": "sphinx\n", "part/a.rst": "", "part/a.py": "" },
    "main",
  ],
  ["a module with only data", { "part/go.mod": "module part\n", "part/alerts/a.json": "{}" }, "support"],
])("%s, in a folder of any name, has its kind", async (_, contents, kind) => {
  expect((await scanMemory({ ...SERVER, ...contents })).packages[1]?.kind).toBe(kind);
});

test("a workspace's member with no code is support, unless the product needs it at run time", async () => {
  const kindWith = async (section: string) => {
    const { packages } = await scanMemory({
      "package.json": json({ workspaces: ["*"] }),
      "app/package.json": json({ name: "app", [section]: { shared: "*" } }),
      "app/a.js": "",
      "shared/package.json": json({ name: "shared" }),
      "shared/base.json": "{}",
    });
    return packages.at(-1)?.kind;
  };
  expect([await kindWith("devDependencies"), await kindWith("dependencies")]).toEqual(["support", "main"]);
});

test("a runtime that only one job of CI uses is not one to install", async () => {
  const job = workflow("{ uses: oven-sh/setup-bun@v2, with: { bun-version: 1.2.0 } }");
  expect((await scanMemory({ ...SERVER, ...job })).toolchains).toMatchObject([{ id: "bun", scope: "support" }]);
});

test("translations are not code, and a package.json beside a larger server builds its assets", async () => {
  const { ecosystem, packages } = await scanMemory({
    Gemfile: 'gem "sinatra"\n',
    "lib/a.rb": "",
    "lib/b.rb": "",
    "package.json": json({ name: "shop" }),
    "typescript/a.ts": "",
    ...Object.fromEntries([..."abc"].map((name) => [`l10n/${name}.js`, "register();\n".repeat(500)])),
  });
  expect([ecosystem, packages.map(({ kind }) => kind)]).toEqual(["Ruby", ["support", "main"]]);
});

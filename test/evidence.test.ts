// How evidence is weighed, and what is set aside.
import { describe, expect, test } from "vitest";
import { ids, scan, technology } from "./support.js";

const needs = (dependencies: object, more = {}) => ({ "package.json": { name: "app", dependencies, ...more } });
const confidence = async (id: string, contents: object) => technology(await scan({ ...contents }), id)?.confidence;

describe("confidence", () => {
  test.each([
    ["a dependency and an import", "koa", { ...needs({ koa: "3" }), "a.js": 'require("koa")' }, "HIGH"],
    [
      "a dependency and a script",
      "esbuild",
      needs({ esbuild: "1" }, { scripts: { a: "CI=1 npx esbuild a.js" } }),
      "HIGH",
    ],
    ["a dependency and its file type", "sass", { ...needs({ sass: "1" }), "a.scss": "" }, "HIGH"],
    ["a file that is the technology", "docker", { "deploy/Dockerfile-web": "FROM a" }, "HIGH"],
    ["a dependency alone", "koa", needs({ koa: "3" }), "MEDIUM"],
    ["a config file alone", "vite", { "vite.config.ts": "" }, "MEDIUM"],
    ["an import alone", "koa", { "a.js": 'require("koa")' }, "MEDIUM"],
    ["a flag alone", "turbopack", needs({}, { scripts: { dev: "next dev --turbopack" } }), "MEDIUM"],
    ["an implication alone", "react", needs({ next: "15" }), "MEDIUM"],
    ["a missing structure", "nextjs", { ...needs({ next: "15" }), "next.config.js": "" }, "MEDIUM"],
    ["two weak hints", "flask", { "app.py": '@app.route("/")\ndef a(): ...\n' }, "LOW"],
    ["a file type and a loose pattern", "react", { "a.tsx": "const [a] = useState(0);" }, "LOW"],
    ["one weak hint", "flask", { "app.py": "print(1)\n" }, undefined],
    ["hints where another fills the role", "flask", { "app.py": 'import fastapi\n@app.route("/")\n' }, undefined],
    ["structure alone", "nextjs", { ...needs({}), "app/page.tsx": "" }, undefined],
    ["a script alone", "jest", needs({}, { scripts: { test: "jest" } }), undefined],
  ])("%s", async (_, id, contents, expected) => expect(await confidence(id, contents)).toBe(expected));
});

test("evidence is listed strongest first, each with its place", async () => {
  const report = await scan({
    ...needs({ next: "^15.1.0" }, { scripts: { dev: "next dev" } }),
    "next.config.js": "",
    "src/app/page.tsx": '\nimport Link from "next/link";\n',
  });
  const next = technology(report, "nextjs");
  expect(next).toMatchObject({ version: "15.1.0", variant: "App Router", confidence: "HIGH" });
  expect(next?.evidence.map(({ kind, file, line }) => [kind, file, line])).toEqual([
    ["dependency", "package.json", 4],
    ["config", "next.config.js", undefined],
    ["import", "src/app/page.tsx", 2],
    ["script", "package.json", 7],
    ["structure", "src/app/page.tsx", undefined],
  ]);
  expect(report.frameworks.map(({ name, role }) => [name, role])).toEqual([
    ["React", "FRONTEND"],
    ["Next.js", "META_FRAMEWORK"],
  ]);
  expect(report.configFiles).toEqual(["package.json", "next.config.js"]);
  expect(report.conventions.map(({ path }) => path)).toEqual(["src/app"]);
});

describe("what is set aside", () => {
  const develops = (devDependencies: object) => needs({}, { devDependencies });

  test.each([
    "test/a.js",
    "src/a.test.js",
    "src/__tests__/a.js",
    "examples/a.js",
    "templates/a/b.js",
    "test/fixtures/a.js",
  ])("a development dependency that only %s imports", async (file) =>
    expect(ids(await scan({ ...develops({ koa: "3" }), [file]: 'require("koa")' }))).toEqual([]),
  );

  test("but not one that the product imports too, nor a test tool, nor a runtime dependency", async () => {
    const tests = { "test/a.js": 'require("koa"); require("mocha"); require("hono")' };
    const contents = {
      ...needs({ hono: "4" }, { devDependencies: { koa: "3", mocha: "11" } }),
      ...tests,
      "z.js": 'require("koa")',
    };
    expect(ids(await scan(contents))).toEqual(["hono", "koa", "mocha"]);
  });

  test("one that only a template with a manifest of its own imports, or whose types only mocks borrow", async () => {
    const template = { "template/package.json": { name: "t" }, "template/a.js": 'import "vue"' };
    const mock = { "mock/a.ts": 'import type { Context } from "koa"' };
    expect(ids(await scan({ ...develops({ vue: "3", koa: "3" }), ...template, ...mock }))).toEqual([]);
  });

  test("the development dependencies of a test project, apart from its tools", async () => {
    const contents = {
      ...needs({ hono: "4" }),
      "index.js": 'import "hono"',
      "e2e/package.json": { name: "e2e", devDependencies: { koa: "3", pg: "8", mocha: "11", eslint: "9" } },
      "e2e/server.js": 'import "koa"',
    };
    expect(ids(await scan(contents))).toEqual(["eslint", "hono", "mocha"]);
  });

  test("but not a peer that a library also lists for development", async () => {
    const library = needs({}, { devDependencies: { koa: "3" }, peerDependencies: { koa: ">=2" } });
    expect(ids(await scan({ ...library, "test/a.js": 'require("koa")' }))).toEqual(["koa"]);
  });

  test("the test tools of a native shell, a copied theme's bundler, and workflows below the top", async () => {
    const shell = { "android/build.gradle": 'dependencies {\n  testImplementation "junit:junit:4.13.2"\n}\n' };
    const strays = { "static/theme/webpack.config.js": "", "sub/.github/workflows/a.yml": "" };
    expect(ids(await scan({ ...needs({ "@capacitor/core": "7" }), ...shell, ...strays }))).toEqual(["capacitor"]);
  });

  test("nor one that another technology implies", async () => {
    const report = await scan({ ...develops({ nuxt: "4", vue: "3.5.0" }), "test/a.js": 'import "vue"' });
    expect(technology(report, "vue")?.version).toBe("3.5.0");
  });

  test("deployment files among tests, examples and docs", async () => {
    expect(
      ids(
        await scan({
          ...needs({}),
          "a.js": "",
          "test/Dockerfile": "",
          "docs/vercel.json": "{}",
          "examples/fly.toml": "",
        }),
      ),
    ).toEqual([]);
  });

  test("a package that serves other ends, until the source shows this one", async () => {
    const client = needs({ "@supabase/supabase-js": "2" });
    expect(ids(await scan({ ...client, "a.js": "// supabase.auth.getUser()" }))).not.toContain("supabase-auth");
    expect(await confidence("supabase-auth", { ...client, "a.js": "supabase.auth.getUser()" })).toBe("HIGH");
  });

  test("a root script does not make a member's technology the root's", async () => {
    const report = await scan({
      ...needs({}, { scripts: { a: "vite" } }),
      "web/package.json": { dependencies: { vite: "7" } },
    });
    expect(report.packages.map(({ technologies = [] }) => ids({ technologies }))).toEqual([[], ["vite"]]);
  });

  test("a library's stylesheets, copied in", async () => {
    expect(ids(await scan({ "web/META-INF/resources/a.scss": "", "css/fontawesome/_a.scss": "" }))).toEqual([]);
  });

  test("routes and Java packages keep names such as docs and example", async () => {
    const contents = {
      "main.js": "",
      "app/docs/page.js": 'import "koa"',
      "src/main/java/com/example/A.java": "import org.hibernate.Session;",
    };
    expect(ids(await scan(contents))).toEqual(["hibernate", "koa"]);
  });
});

describe("evidence in configuration", () => {
  test("container images, unless commented out", async () => {
    const compose =
      'services:\n  a:\n    image: "docker.io/library/postgres:17"\n  b: {image: "${B:-bitnami}/redis:7"}\n#  c:\n#    image: mongo\n';
    const report = await scan({ "compose.yaml": compose });
    expect(ids(report)).toEqual(["docker", "postgresql", "redis"]);
    expect(technology(report, "postgresql")?.evidence).toMatchObject([{ file: "compose.yaml", line: 3 }]);
  });

  test("a setting, unless commented out", async () => {
    const schema = 'datasource db {\n  // provider = "mysql"\n  provider = "sqlite"\n}\n';
    expect(ids(await scan({ "prisma/schema/db.prisma": schema }))).toEqual(["prisma", "sqlite"]);
  });

  test.each([
    [{ Dockerfile: "" }, "Docker"],
    [{ Dockerfile: "", "k8s/a.yml": "apiVersion: apps/v1\nkind: Deployment\n" }, "Kubernetes"],
    [{ Dockerfile: "", "k8s/a.yml": "apiVersion: apps/v1\nkind: Deployment\n", "fly.toml": "" }, "Fly.io"],
    [{ ".devcontainer/Dockerfile": "" }, undefined],
  ])("the platform of %j is %s", async (contents, platform) =>
    expect((await scan(contents)).deploymentPlatform).toBe(platform),
  );
});

test.each(["src/test/java", "src/androidTest/kotlin"])("com/example in %s is a package of tests", async (root) => {
  const report = await scan({
    "build.gradle": "plugins { id 'java' }",
    [`${root}/com/example/ATest.java`]: "import org.junit.jupiter.api.Test;",
  });
  expect([ids(report).includes("junit"), report.leftOut]).toEqual([true, undefined]);
});

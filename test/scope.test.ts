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

const GO_LIBRARY = {
  "go.mod": "module shop\nrequire github.com/gin-gonic/gin v1.10.0\n",
  "shop.go": "package shop\n",
  "examples/web/main.go": 'package main\nimport "github.com/gin-gonic/gin"\n',
};
const MYSQL = "<dependency><groupId>com.mysql</groupId><artifactId>mysql-connector-j</artifactId></dependency>";
const withProfile = (head: string) => ({
  "pom.xml": `<project><profiles><profile>${head}<dependencies>${MYSQL}</dependencies></profile></profiles></project>`,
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
    ["a Go module that only an example imports", GO_LIBRARY, "gin:support"],
    [
      "a Go package called tools that the product imports",
      {
        "go.mod": GO_LIBRARY["go.mod"],
        "shop.go": 'package shop\nimport "shop/tools"\n',
        "tools/web.go": 'package tools\nimport "github.com/gin-gonic/gin"\n',
      },
      "gin",
    ],
    [
      "what a list for tests takes from the product's compiled list",
      {
        "requirements.in": "flask-wtf\n",
        "requirements.txt": "flask==3.1.0\n    # via flask-wtf\nflask-wtf==1.2.0\n    # via -r requirements.in\n",
        "requirements-test.txt":
          "flask==3.1.0\n    # via\n    #   -r requirements.txt\n    #   flask-wtf\nflask-wtf==1.2.0\n    # via -r requirements.txt\n",
        "shop/a.py": "import flask\n",
      },
      "flask",
    ],
    [
      "a package in k8s/",
      { ...SERVER, "k8s/package.json": json({ dependencies: { pg: "8" } }), "k8s/a.js": "" },
      "koa postgresql:support",
    ],
    ["a library that is copied to 3rd/", { ...SERVER, "3rd/db/a.js": 'import "pg";' }, "koa"],
    [
      "a compose file under .github",
      { ...SERVER, ".github/integration/compose.yml": compose("mysql") },
      "koa mysql:support docker:support",
    ],
    ["a role for a developer's machine", { ...SERVER, "devel/ansible/ansible.cfg": "" }, "koa ansible:support"],
    ["a Maven profile that needs a flag", withProfile("<id>mysql</id>"), "mysql:optional"],
    ["a Maven profile for production", withProfile("<id>prod</id>"), "mysql"],
    ["a Maven profile that is on", withProfile("<activation><jdk>21</jdk></activation>"), "mysql"],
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
  const MOUNTED = {
    Dockerfile: `${IMAGE}CMD node .\n`,
    "compose.yaml": "services:\n  shop:\n    build: .\n    volumes: [.:/app]\n",
  };
  const BUTTON = { "heroku.yml": "", "README.md": "[Deploy](https://heroku.com/deploy)\n" };
  test.each<[string, Texts, string | undefined]>([
    ["a Dockerfile", { Dockerfile: `${IMAGE}CMD ["node", "."]\n` }, "Docker"],
    ["a Dockerfile that starts nothing", { Dockerfile: IMAGE }, undefined],
    ["a Dockerfile for tests", { "Dockerfile.test": `${IMAGE}CMD npm test\n` }, undefined],
    ["a Dockerfile on a CI image", { Dockerfile: "FROM cimg/node:22\nRUN sudo apt-get update\n" }, undefined],
    ["a Dockerfile that starts the tests", { Dockerfile: `${IMAGE}CMD ["npm", "test"]\n` }, undefined],
    ["a Dockerfile for development", { Dockerfile: `${IMAGE}EXPOSE 80\nCMD npm run dev\n` }, undefined],
    ["a sample's Dockerfile", { Dockerfile: `${IMAGE}WORKDIR /src/samples/blog\nCMD node .\n` }, undefined],
    ["a shell that starts the server", { Dockerfile: `${IMAGE}CMD ["sh", "-c", "node ."]\n` }, "Docker"],
    ["a release with no command", { Dockerfile: `FROM node AS make\n${IMAGE}COPY --from=make /out .\n` }, "Docker"],
    ["a template of a Deployment", { "kube/deployment-live.tmpl": "kind: Deployment\n" }, "Kubernetes"],
    ["an OpenShift template", { "app.yaml": "apiVersion: template.openshift.io/v1\n" }, "Kubernetes"],
    ["a rollout in CI", workflow("run: kubectl set image deploy/shop shop=shop:2"), "Kubernetes"],
    ["a cluster for CI's tests", workflow("run: kubectl apply -f https://example.com/a.yaml"), undefined],
    ["Serverless on AWS", { "serverless.yml": "service: shop\nprovider:\n  name: aws\n" }, "AWS Lambda"],
    ["Serverless elsewhere", { "serverless.yml": "service: shop\nprovider:\n  name: azure\n" }, undefined],
    ["a Lambda image", { Dockerfile: 'FROM public.ecr.aws/lambda/nodejs:22\nCMD ["a.handle"]\n' }, "AWS Lambda"],
    [
      "a function beside a service",
      { "main.tf": 'resource "aws_lambda_function" "a" {}\nresource "aws_ecs_service" "b" {}\n' },
      "Amazon ECS",
    ],
    ["a deployment by GitLab", { ".gitlab-ci.yml": "live:\n  script: aws ecs update-service\n" }, "Amazon ECS"],
    ["a compose file with a database", { "compose.yaml": compose("postgres:17") }, undefined],
    ["a host", { "netlify.toml": '[build]\npublish = "dist"\n' }, "Netlify"],
    ["a host of the docs", { "netlify.toml": '[build]\npublish = "docs/out"\n' }, undefined],
    ["a Procfile", { Procfile: "web: node .\n", "app.json": json({ formation: {} }) }, undefined],
    ["a chart", { "chart/Chart.yaml": "name: shop\n" }, "Kubernetes"],
    ["a script's chart", { "scripts/chart/Chart.yaml": "name: load\n" }, undefined],
    ["a script that deploys", { "ci/deploy.sh": "cf push shop\n" }, "Cloud Foundry"],
    ["a service of AWS Copilot", { "copilot/shop/manifest.yml": "type: Backend Service\n" }, "Amazon ECS"],
    ["a developer's image", MOUNTED, "Docker"],
    ["a developer's image beside a Procfile", { ...MOUNTED, Procfile: "web: node .\n" }, undefined],
    [
      "a Procfile and an image that CI builds",
      { ...MOUNTED, Procfile: "", ...workflow("run: docker build .") },
      "Docker",
    ],
    ["a Procfile and a script's image", { ...MOUNTED, Procfile: "", ...workflow("run: make buildx") }, "Docker"],
    ["an image beside Capistrano", { ...MOUNTED, Capfile: "" }, undefined],
    ["a button for a host", BUTTON, "Heroku"],
    ["a button for a host, and an image", { ...BUTTON, ...MOUNTED }, "Docker"],
    [
      "functions in the server's package",
      { "package.json": json({ dependencies: { koa: "3", "serverless-http": "3" } }) },
      "AWS Lambda",
    ],
    [
      "functions beside the server",
      { "jobs/package.json": json({ dependencies: { "@azure/functions": "4" } }), "jobs/index.js": "run();" },
      undefined,
    ],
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

test("a proxy or an object store is the product's only where it is deployed with it", async () => {
  const beside = (more: string) => `${compose("nginx")}  shop:\n    build: .\n${more}`;
  const scopes = (contents: Texts) => scopesOf({ ...SERVER, "proxy/nginx.conf": "", ...contents });
  expect(await scopes({ "compose.yaml": beside("") })).toBe("koa docker:support nginx");
  expect(await scopes({ "compose.yaml": beside("    volumes: [.:/app]\n") })).toBe("koa docker:support nginx:support");
  expect(await scopes({ "compose.yaml": compose("nginx") })).toBe("koa docker:support nginx");
  expect(await scopes({ "stubs/compose.yaml": compose("nginx") })).toBe("koa docker:support nginx:support");
  expect(await scopes({ "compose.prod.yaml": compose("nginx") })).toBe("koa docker nginx");
  expect(await scopesOf({ ...SERVER, "compose.yaml": compose("minio/minio") })).toBe(
    "koa minio:support docker:support",
  );
});

describe("an import that the code can do without", () => {
  const TRIED = "try:\n    import redis\nexcept ImportError:\n    pass\n";
  const GEM = { "a.gemspec": "", "lib/a.rb": 'begin\n  require "sidekiq"\nrescue LoadError\nend\n' };
  test.each<[string, Texts, string]>([
    ["Python's try", { ...project(""), "shop/a.py": TRIED }, "redis:optional"],
    ["a plain import as well", { ...project(""), "shop/a.py": TRIED, "shop/b.py": "import redis\n" }, "redis"],
    ["a declared package", { ...project('dependencies = ["redis"]\n'), "shop/a.py": TRIED }, "redis"],
    ["an import in a function", { ...project(""), "shop/a.py": "def f():\n    import redis\n" }, "redis"],
    ["JavaScript's try", { ...SERVER, "a.js": 'try { require("pg"); } catch {}' }, "koa postgresql:optional"],
    ["Ruby's begin", GEM, "redis:optional sidekiq:optional"],
  ])("%s", async (_, contents, expected) => expect(await scopesOf(contents)).toBe(expected));
});

test.each([
  ["db.go", "", "postgresql"],
  ["db.go", "//go:build windows || (linux && cgo)\n", "postgresql"],
  ["db.go", "//go:build !nopostgres\n", "postgresql"],
  ["db.go", "//go:build postgres\n", "postgresql:optional"],
  ["db_test.go", "", "postgresql:support"],
])("a Go module's driver follows its import in %s %j", async (name, constraint, expected) => {
  const contents = {
    "go.mod": "module shop\nrequire github.com/lib/pq v1.10.9\n",
    "shop.go": "package shop\n",
    [name]: `${constraint}package shop\nimport _ "github.com/lib/pq"\n`,
  };
  expect(await scopesOf(contents)).toBe(expected);
});

test("a language is the product's only if product code is written in it", async () => {
  const checked = { ...SERVER, "tsconfig.json": "{}", "index.d.ts": "", "e2e/login.ts": "", "app.config.ts": "" };
  expect(await scopesOf(checked)).toBe("koa typescript:support");
  expect(await scopesOf({ ...checked, "src/cart.ts": "" })).toBe("koa typescript");
  expect(await scopesOf({ ...checked, "src/load.js": 'import "typescript";' })).toBe("koa typescript");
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
  ["a module that only pins tools", { "part/go.mod": "module part\ntool example.com/lint\n" }, "support"],
  ["a module with only data", { "part/go.mod": "module part\n", "part/alerts/a.json": "{}" }, "support"],
])("%s, in a folder of any name, has its kind", async (_, contents, kind) => {
  expect((await scanMemory({ ...SERVER, ...contents })).packages[1]?.kind).toBe(kind);
});

test("a Maven module that builds nothing, such as a BOM, makes no monorepo", async () => {
  const pom = (name: string, more = "") => `<project><artifactId>${name}</artifactId>${more}</project>`;
  const { packages, isMonorepo } = await scanMemory({
    "pom.xml": pom("top", "<packaging>pom</packaging><modules><module>app</module><module>bom</module></modules>"),
    "app/pom.xml": pom("app"),
    "app/src/main/java/App.java": "class App {}",
    "bom/pom.xml": pom("bom", "<packaging>pom</packaging>"),
  });
  expect([packages.map(({ kind }) => kind), isMonorepo]).toEqual([["main", "main", "support"], false]);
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

test("a library's React is not its own where only its docs generator is built on it", async () => {
  const manifest = { exports: "./a.js", devDependencies: { react: "19", "@docusaurus/core": "3" } };
  expect(await scopesOf({ "package.json": json(manifest), "a.js": "" })).toBe("react:support docusaurus:support");
});

test("a front end with no server does not need the database of its compose file", async () => {
  const app = { "package.json": json({ dependencies: { vue: "3" } }), "a.js": "" };
  expect(await scopesOf({ ...app, "compose.yaml": compose("postgres") })).toBe("vue postgresql:support docker:support");
});

test("a module that holds only tests is support, whatever it depends on", async () => {
  const { isMonorepo } = await scanMemory({
    "go.mod": "module shop\n",
    "shop.go": "package shop\n",
    "drivers/go.mod": "module shop/drivers\nrequire github.com/lib/pq v1.10.9\n",
    "drivers/pq_test.go": "package drivers\n",
  });
  expect(isMonorepo).toBe(false);
});

test("an adapter stays optional where another package only offers it", async () => {
  const library = (name: string, more: object) => ({
    [`${name}/package.json`]: json({ name, exports: "./a.js", ...more }),
    [`${name}/a.js`]: "",
  });
  const found = await scopesOf({
    "package.json": json({ workspaces: ["*"] }),
    ...library("core", {}),
    ...library("on-pg", { dependencies: { core: "*", pg: "8" } }),
    ...library("on-redis", { dependencies: { core: "*", redis: "5" } }),
    ...library("wiring", { devDependencies: { "on-pg": "*", "on-redis": "*" } }),
  });
  expect(found).toBe("postgresql:optional redis:optional");
});

test("what only a test of types imports is not the product's", async () => {
  expect(await scopesOf({ ...SERVER, "types/index.tst.ts": 'import pino from "pino";' })).toBe("koa");
});

test("a plugin is built on its framework", async () => {
  const plugin = { "package.json": json({ dependencies: { "fastify-plugin": "5" } }), "a.js": "" };
  expect(await scopesOf(plugin)).toBe("fastify");
});

test("a second build in a folder brings no compiler of its own", async () => {
  const { toolchains } = await scanMemory({
    "build.gradle": "plugins { id 'java' }\n",
    gradlew: "",
    "build.sbt": 'scalaVersion := "2.11.4"\n',
    "src/main/java/Client.java": "",
  });
  expect(toolchains).toEqual([]);
});

describe("what only looks like the product's", () => {
  const SQLITE = { "shop/settings.py": 'URL = env("DATABASE_URL", "sqlite:///db.sqlite3")\n' };
  const DRIVER = project('dependencies = ["psycopg"]\n');
  const PINS = '"nltk==3.9.1", "joblib==1.5.2", "six==1.17.0", "sniffio==1.3.1", "flask==3.1.0"';
  const FLASK = { "shop/a.py": "import flask\n" };
  const beside = (needs: string) =>
    `${compose("postgres:17")}  b:\n    image: other\n    depends_on: [a]\n  shop:\n    build: .\n    depends_on: [${needs}]\n`;
  test.each<[string, Texts, string]>([
    ["SQLite alone", { ...project(""), ...SQLITE }, "sqlite"],
    ["SQLite as a fallback", { ...DRIVER, ...SQLITE }, "postgresql sqlite:optional"],
    ["SQLite that the code imports", { ...DRIVER, "shop/a.py": "import sqlite3\n" }, "postgresql sqlite"],
    ["a freeze in pyproject.toml", { ...project(`dependencies = [${PINS}]\n`), ...FLASK }, "flask"],
    [
      "a freeze in Poetry's table",
      {
        "pyproject.toml": `[tool.poetry.dependencies]\n${PINS.replace(/"(\w+)==([\d.]+)",? ?/g, '$1 = "$2"\n')}`,
        ...FLASK,
      },
      "flask",
    ],
    ["a sample of a proxy's settings", { ...SERVER, "etc/Caddyfile": "" }, "koa caddy:support"],
    ["a script in misc/", { ...SERVER, "misc/a.js": 'import "pg";' }, "koa postgresql:support"],
    ["another image's database", { ...SERVER, "compose.yaml": beside("b") }, "koa postgresql:support docker:support"],
    ["a database for both", { ...SERVER, "compose.yaml": beside("a, b") }, "koa postgresql docker:support"],
    [
      "a database beside a server for mocks",
      { "package.json": json({ devDependencies: { koa: "3" } }), "a.js": "", "compose.yaml": compose("postgres:17") },
      "koa:support postgresql:support docker:support",
    ],
  ])("%s", async (_, contents, expected) => {
    expect(await scopesOf(contents)).toBe(expected);
  });

  test("adapters that another Maven module takes as provided", async () => {
    const needs = (name: string, scope = "compile") => {
      const [group, artifact] = name.split(":");
      return `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>1</version><scope>${scope}</scope></dependency>`;
    };
    const pom = (name: string, more: string) =>
      `<project><groupId>shop</groupId><artifactId>${name}</artifactId><version>1</version>${more}</project>`;
    const module = (name: string, ...dependencies: string[]) => ({
      [`${name}/pom.xml`]: pom(name, `<dependencies>${dependencies.join("")}</dependencies>`),
      [`${name}/src/main/java/Sender.java`]: "class Sender {}\n",
    });
    const modules = ["core", "kafka", "amqp", "beans"].map((name) => `<module>${name}</module>`).join("");
    const library = (scope: string) => ({
      "pom.xml": pom("all", `<packaging>pom</packaging><modules>${modules}</modules>`),
      ...module("core"),
      ...module("kafka", needs("shop:core"), needs("org.apache.kafka:kafka-clients")),
      ...module("amqp", needs("shop:core"), needs("com.rabbitmq:amqp-client")),
      ...module("beans", needs("shop:kafka", scope), needs("shop:amqp", scope)),
    });
    expect(await scopesOf(library("provided"))).toBe("kafka:optional rabbitmq:optional");
    expect(await scopesOf(library("compile"))).toBe("kafka rabbitmq");
  });
});

// Claims that look right from one file, and that the rest of an ordinary repository shows to be false.
import { describe, expect, test } from "vitest";
import { kinds, scan } from "./support.js";
import { CRATE, ci, GO, report, scripts, WORKFLOW } from "./work/support.js";

type Contents = Parameters<typeof report>[0];

async function scopesOf(contents: Contents) {
  const { technologies } = await report(contents);
  return technologies.map(({ id, scope }) => (scope === "product" ? id : `${id}:${scope}`)).join(" ");
}

const POD = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n";
const python = (more: string) => ({
  "pyproject.toml": `[project]\nname = "ferry"\n${more}`,
  "uv.lock": "version = 1\n",
});
const hugo = (folder: string) => ({ [`${folder}hugo.toml`]: "", [`${folder}archetypes/default.md`]: "" });
const locked = (...names: string[]) => ({
  "package.json": { name: "app", dependencies: { ms: "2" } },
  "package-lock.json": {
    lockfileVersion: 3,
    packages: Object.fromEntries(names.map((name) => [`node_modules/${name}`, { version: "2.0.0" }])),
  },
  "index.js": "",
  ".mocharc.json": "{}",
});
const recipe = (isOn: string) => ({
  "conanfile.py": `class A(ConanFile):
    default_options = {"with_boost": ${isOn}}
    def requirements(self):
        if self.options.get_safe("with_boost", False):
            if self.settings.os == "Linux":
                self.requires("boost/1.86.0")
`,
  "src/a.cpp": "",
});
const crates = (name: string) => ({
  "Cargo.toml": `[workspace]\nmembers = ["ferry", "${name}"]\n`,
  "ferry/Cargo.toml": '[package]\nname = "ferry"\n',
  "ferry/src/lib.rs": "",
  [`${name}/Cargo.toml`]: `[package]\nname = "${name}"\n[dependencies]\nredis = "1"\nferry = { path = "../ferry" }\n`,
  [`${name}/src/lib.rs`]: "",
});

describe("whose a technology is", () => {
  test.each<[string, Contents, string]>([
    [
      "the website of a program, and its host",
      { ...GO, ...hugo("website/"), "netlify.toml": '[build]\nbase = "website"\ncommand = "hugo --minify"\n' },
      "netlify:support",
    ],
    ["the styles of a program's website", { ...GO, ...hugo("www/"), "www/assets/a.scss": "" }, ""],
    [
      "a host beside a library's stories",
      { "package.json": { exports: "./a.js" }, "a.js": "", ".storybook/main.js": "", "vercel.json": {} },
      "storybook:support vercel:support",
    ],
    [
      "a host of functions",
      { "package.json": { exports: "./a.js" }, "api/a.js": "", "docs/a.md": "", "vercel.json": {} },
      "vercel",
    ],
    [
      "a site whose manifest is as `npm init` left it",
      { "package.json": { main: "index.js", dependencies: { react: "19", "gh-pages": "6" } }, "src/a.js": "" },
      "react github-pages",
    ],
    ["a pod for CI", { ...GO, ".tekton/pod.yaml": POD, "jenkins-agent.yaml": POD }, "kubernetes:support"],
    ["a sample of a manifest", { ...GO, "pod.example.yaml": POD }, "kubernetes:support"],
    [
      "a library's PHP image with no code in it, and its database",
      {
        "composer.json": { name: "a/b" },
        "src/A.php": "",
        Dockerfile: "FROM php:8.3-fpm\nCOPY --from=composer /usr/bin/composer /usr/bin/\n",
        "compose.yaml": "services:\n  a: { build: ., volumes: ['.:/app'] }\n  b: { image: mysql }\n",
      },
      "mysql:support docker:support",
    ],
    ["a PHP image with the code", { "src/A.php": "", Dockerfile: "FROM php:8.3-apache\nCOPY . /var/www\n" }, "docker"],
    [
      "a service under a profile",
      {
        ...GO,
        "compose.yaml": "services:\n  a: { build: . }\n  b: { image: redis }\n  c: { image: mysql, profiles: [x] }\n",
      },
      "mysql:support redis docker:support",
    ],
    [
      "what only a file of tasks imports",
      { ...python(""), "a/b.py": "import redis\n", "fabfile.py": "import pymongo, redis\n" },
      "mongodb:support redis",
    ],
    ["a site at the top", { ...GO, ...hugo(""), "netlify.toml": '[build]\ncommand = "hugo"\n' }, "hugo netlify"],
    ["a site in a folder, and nothing else", hugo("site/"), "hugo"],
    [
      "the pages of a component library",
      { "package.json": { peerDependencies: { react: "19" }, devDependencies: { "gh-pages": "6" } }, "a.js": "" },
      "react github-pages:support",
    ],
    ["settings of a tool that the lock file lacks", locked("ms", "eslint-plugin-mocha"), ""],
    ["settings of a tool that another dependency brings", locked("ms", "mocha"), "mocha:support"],
    ["settings beside a lock file that is stale", locked(), "mocha:support"],
    [
      "a gem's support for what the application may have",
      { "a.gemspec": "", "lib/a.rb": 'if defined?(Sidekiq)\n  configure do\n    require "sidekiq/api"\n  end\nend\n' },
      "redis:optional sidekiq:optional",
    ],
    [
      "a template engine that a library only tests with",
      {
        "pyproject.toml": '[project]\nname = "a"\noptional-dependencies = { testing = ["jinja2"] }\n',
        "a/tags.py": "import jinja2\n",
      },
      "jinja:optional",
    ],
    ["a library's package for one database", crates("ferry-redis"), "redis:optional"],
    ["a package that is not named for it", crates("ferry-store"), "redis"],
    ["a Conan option that is off", recipe("False"), "boost:optional"],
    ["a Conan option that is on", recipe("True"), "boost"],
  ])("%s", async (_, contents, expected) => expect(await scopesOf(contents)).toBe(expected));
});

test.each([
  ["docker push ferry", "Docker"],
  ["docker build .", "Heroku"],
])("beside an app.json, `%s` in CI makes the platform %s", async (step, platform) => {
  const app = { name: "ferry", addons: ["heroku-postgresql"], buildpacks: [{ url: "heroku/go" }] };
  const found = await report({ ...GO, "app.json": app, Dockerfile: 'FROM scratch\nCMD ["/a"]\n', ...ci([step]) });
  expect(found.deploymentPlatform).toBe(platform);
});

const project = (more: string) => `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${more}</PropertyGroup></Project>`;

test.each(["ExampleApplication", "BasicExample", "Ferry.SampleWebApp", "Ferry.Samples.Web", "DemoProject"])(
  "%s is an example, and is not what a solution starts",
  async (name) => {
    const entry = (one: string) => `Project("{A}") = "${one}", "${one}\\${one}.csproj", "{B}"\nEndProject\n`;
    const found = await report({
      "Ferry.sln": entry("Ferry") + entry(name),
      "Ferry/Ferry.csproj": project(""),
      "Ferry/A.cs": "",
      [`${name}/${name}.csproj`]: project("<OutputType>Exe</OutputType>"),
      [`${name}/Program.cs`]: "",
    });
    expect([kinds(found)[name], found.isMonorepo, found.commands.start]).toEqual(["example", false, undefined]);
  },
);

test.each<[string, string]>([
  ...["loadtest", "smoketests", "Ferry.TestHarness", "testutil", "mock-api", "acceptance", "deprecated"].map(
    (folder): [string, string] => [folder, "support"],
  ),
  ...["contests", "testimonials", "mock-interview", "services/acceptance"].map((folder): [string, string] => [
    folder,
    "main",
  ]),
])("a package in %s is %s", async (folder, kind) => {
  const server = { [`${folder}/package.json`]: { name: "a", dependencies: { koa: "3" } }, [`${folder}/a.js`]: "" };
  expect(kinds(await report({ ...GO, ...server }))[folder]).toBe(kind);
});

describe("versions", () => {
  test("a shared target framework is listed once", async () => {
    const { toolchains } = await report({
      "Directory.Build.props": project("<TargetFramework>net8.0</TargetFramework>"),
      "Core/Core.csproj": project(""),
      "Tool/Tool.csproj": project("<OutputType>Exe</OutputType>"),
    });
    expect(toolchains).toMatchObject([{ id: "dotnet", version: "8.0", isTarget: true }]);
  });

  test("Elastic's stack is not Haskell's", async () => {
    const step = "{ uses: elastic/elastic-github-actions/elasticsearch@master, with: { stack-version: 8.17.1 } }";
    const { toolchains } = await report({ ...GO, [WORKFLOW]: `on: push\njobs:\n  a:\n    steps:\n      - ${step}\n` });
    expect(toolchains?.map(({ id }) => id)).toEqual(["go"]);
  });

  test("a collector's tag is not the version of the library", async () => {
    const compose = "services:\n  a:\n    image: otel/opentelemetry-collector-contrib:0.143.1\n";
    const { technologies } = await report({ ...GO, "compose.yaml": compose });
    expect(technologies.find(({ id }) => id === "opentelemetry")).not.toHaveProperty("version");
  });
});

const PROGRAM = { "go.mod": GO["go.mod"], "main.go": "package main\n\nfunc main() {}\n" };
const SPRING = 'plugins { id "org.springframework.boot" version "3.5.0" }\n';
const prettier = (named: Record<string, string>) => ({
  ...scripts(named, { devDependencies: { prettier: "3" } }),
  ".prettierrc": "{}",
});
const cmake = (lines: string) => ({ "CMakeLists.txt": `project(a)\n${lines}\n`, "a.c": "", "tests/a.c": "" });

describe("commands", () => {
  test.each<[string, Contents, Record<string, string | undefined>]>([
    ["a crate is worked on as it is started", CRATE, { dev: "cargo run", start: "cargo run" }],
    ["so is a Go program", { ...PROGRAM, Makefile: "run:\n\tgo run .\n" }, { dev: "make run", start: "make run" }],
    [
      "a Spring project is started from the top",
      {
        "settings.gradle": "include 'service'\n",
        "service/build.gradle": SPRING,
        "service/src/main/java/A.java": "",
      },
      { dev: "gradle :service:bootRun", start: "gradle :service:bootRun" },
    ],
    ["a Procfile's program that only its host builds", { ...PROGRAM, Procfile: "web: ferry\n" }, { start: "go run ." }],
    [
      "of several Go programs, the one named like the module",
      { ...GO, "cmd/ferry/main.go": PROGRAM["main.go"], "cmd/migrate/main.go": PROGRAM["main.go"] },
      { start: "go run ./cmd/ferry" },
    ],
    ["a Go library's generator", { ...GO, "cmd/gen/main.go": PROGRAM["main.go"] }, { start: undefined }],
    ["of a crate's programs, src/main.rs", { ...CRATE, "src/bin/migrate.rs": "" }, { start: "cargo run --bin ferry" }],
    [
      "a library that applies Spring's plugin",
      { "build.gradle": `${SPRING}bootJar {\n  enabled = false\n}\n`, "src/main/java/A.java": "" },
      { dev: undefined, start: undefined },
    ],
    [
      "Maven's plugin for Google's style",
      {
        "pom.xml":
          "<project><build><plugins><plugin><artifactId>fmt-maven-plugin</artifactId></plugin></plugins></build></project>",
      },
      { format: "mvn fmt:format" },
    ],
    [
      "a crate for the browser",
      { ...CRATE, "Cargo.toml": `${CRATE["Cargo.toml"]}[dependencies]\nyew = "0.22"\n`, "Trunk.toml": "" },
      { dev: "trunk serve", start: undefined },
    ],
    [
      "a server beside a larger library",
      {
        "web/Cargo.toml": '[package]\nname = "web"\n[dependencies]\naxum = "0.8"\n',
        "web/src/main.rs": "",
        "mail/Cargo.toml": '[package]\nname = "mail"\n',
        "mail/src/lib.rs": "",
        "mail/src/smtp.rs": "",
      },
      { start: "cd web && cargo run" },
    ],
    [
      "a formatter that only the docs use",
      { ...python('[dependency-groups]\ndocs = ["black", "mkdocs"]\n'), "ferry/a.py": "" },
      { format: undefined },
    ],
    [
      "an application in the project's own package",
      { ...python('dependencies = ["fastapi", "uvicorn"]\n'), "src/ferry/main.py": "app = FastAPI()\n" },
      { dev: "uv run uvicorn ferry.main:app --reload", start: "uv run uvicorn ferry.main:app" },
    ],
    [
      "a step that only collects the tests",
      { ...python('dependencies = ["pytest"]\n'), "test_a.py": "", ...ci(["uv run pytest --setup-only"]) },
      { test: "uv run pytest" },
    ],
    [
      "a step that tests one of several projects",
      {
        "Ferry.slnx":
          '<Solution><Project Path="A.Tests/A.Tests.csproj"/><Project Path="B.Tests/B.Tests.csproj"/><Project Path="A/A.csproj"/></Solution>',
        ...Object.fromEntries(
          ["A", "A.Tests", "B.Tests"].flatMap((name) => [
            [`${name}/${name}.csproj`, project("")],
            [`${name}/${name}.cs`, ""],
          ]),
        ),
        ...ci(["dotnet test A.Tests/A.Tests.csproj", "dotnet test B.Tests/B.Tests.csproj"]),
      },
      { test: "dotnet test" },
    ],
    [
      "a lock file that a moved project left at the top",
      {
        "uv.lock": "version = 1\n",
        "api/pyproject.toml": '[project]\nname = "a"\n',
        "api/uv.lock": "version = 1\n",
        "api/a.py": "",
      },
      { install: "cd api && uv sync" },
    ],
    [
      "a task for a single test",
      { ...GO, Makefile: "test-single:\n\tgo test $(PACKAGE)\n", ...ci(["go test ./..."]) },
      { test: "go test ./..." },
    ],
    ["Prettier with settings and no script", prettier({}), { format: "npx prettier --write ." }],
    ["Prettier behind a script", prettier({ "format:write": "nx format:write" }), { format: "npm run format:write" }],
    [
      "testing that a module turns on",
      {
        ...cmake("include(cmake/Testing.cmake)\nadd_subdirectory(tests)"),
        "cmake/Testing.cmake": "enable_testing()\n",
      },
      { test: "ctest --test-dir build" },
    ],
    [
      "testing that ecbuild turns on",
      cmake("find_package(ecbuild REQUIRED)\nadd_subdirectory(tests)"),
      { test: "ctest --test-dir build" },
    ],
    [
      "tests under Conan's preset",
      {
        ...cmake("enable_testing()\nadd_subdirectory(tests)"),
        "conanfile.txt": "[requires]\nzlib/1.3\n[generators]\nCMakeToolchain\n[layout]\ncmake_layout\n",
      },
      { test: "ctest --preset conan-release" },
    ],
  ])("%s", async (_, contents, expected) => {
    const commands: Record<string, string | undefined> = (await report(contents)).commands;
    expect(Object.fromEntries(Object.keys(expected).map((job) => [job, commands[job]]))).toEqual(expected);
  });

  test("a job that is switched off takes no other job's command", async () => {
    const { commands } = await scan({ ...CRATE, "stackprint.json": { commands: { dev: null } } });
    expect([commands.dev, commands.start]).toEqual([undefined, "cargo run"]);
  });

  test("GitLab's variables that hold only flags are filled in", async () => {
    const { tasks } = await report({
      "pom.xml": "<project><artifactId>a</artifactId></project>",
      "src/test/java/ATest.java": "",
      ".gitlab-ci.yml": "variables:\n  MAVEN_CLI_OPTS: -B --errors\na:\n  script: mvn $MAVEN_CLI_OPTS verify\n",
    });
    expect(tasks?.find(({ job }) => job === "test")).toMatchObject({
      command: "mvn -B --errors verify",
      confidence: "HIGH",
    });
  });
});

// A command does its job for the whole project, and not for one member, one script or one machine.
import { expect, test } from "vitest";
import { answerFor, CRATE, ci, commands, GO, scripts, setup, task, uvProject } from "./support.js";

const member = (name: string, named: Record<string, string> = {}, more: object = {}) => ({
  [`packages/${name}/package.json`]: { name, scripts: named, ...more },
  [`packages/${name}/index.js`]: "export {};\n",
  [`packages/${name}/index.test.js`]: "",
});
const workspace = (named: Record<string, string> = {}) => scripts(named, { workspaces: ["packages/*"] });
const EIGHT_MEMBERS = Object.assign({}, ...[..."abcdefgh"].map((name) => member(name)));

test("ShellCheck lints a shell project, and no other", async () => {
  const checked = { "install.sh": "#!/bin/sh\necho hello\n", ...ci(["shellcheck install.sh"]) };
  expect((await commands(checked)).lint).toBe("shellcheck install.sh");
  expect((await commands({ ...CRATE, ...checked })).lint).toBe("cargo clippy");
});

test("a script for what has changed gives way to one for all", async () => {
  const root = workspace({ build: "nx affected --target=build", "build:all": "nx run-many --target=build" });
  expect((await commands({ ...root, ...member("a", { build: "tsup" }) })).build).toBe("npm run build:all");
});

test("the targets of Nx projects are run by Nx", async () => {
  const project = (name: string) => ({
    [`libs/${name}/project.json`]: { name, targets: { test: { command: "jest" } } },
  });
  const root = scripts({ test: "nx affected -t test" }, { devDependencies: { nx: "21.0.0" } });
  expect((await commands({ ...root, "nx.json": {}, ...project("a"), ...project("b") })).test).toBe(
    "npx nx run-many -t test",
  );
});

test("a member's tests are no lint, although they check the format first", async () => {
  const tested = member("a", { test: "prettier --check . && npm run test:node", "test:node": "mocha" });
  const found = await commands({ ...workspace(), ...tested, ...ci(["npm test --workspace=a"]) });
  expect([found.test, found.lint]).toEqual(["npm test --workspace=a", undefined]);
});

test("among many members, a lone tool is not the start, nor its formatter the format", async () => {
  const named = { start: "node index.js", format: "prettier --write ." };
  const apart = await commands({
    ...workspace(),
    ...EIGHT_MEMBERS,
    ...member("a", named),
    ...member("c", {}, { dependencies: { b: "*" } }),
  });
  expect([apart.start, apart.format]).toEqual([undefined, undefined]);
  const server = member("a", named, { dependencies: { b: "*" } });
  expect((await commands({ ...workspace(), ...EIGHT_MEMBERS, ...server })).start).toBe("cd packages/a && npm start");
});

test("none of many libraries side by side stands for the repository", async () => {
  const libraries = [..."abcde"].map((name) => member(name, { test: "mocha" }));
  expect(await commands(Object.assign({}, ...libraries))).toEqual({});
});

test("a script in a folder of integration tests is not the test", async () => {
  const script = { "integration/test.sh": "go test ./...\n" };
  expect((await commands({ ...GO, ...script, ...ci(["./integration/test.sh", "go test -race ./..."]) })).test).toBe(
    "go test -race ./...",
  );
});

test("a bare tox, which runs every environment, is not the test", async () => {
  const tox =
    "[tox]\nenvlist = pypy3-unit,3.10-unit,docs\n[testenv]\ncommands =\n  unit: pytest\n  docs: sphinx-build . out\n";
  expect((await commands({ ...uvProject("pytest", "tox"), "tox.ini": tox, ...ci(["tox"]) })).test).toBe(
    "uv run tox -e 3.10-unit",
  );
});

test("watching the docs is no dev", async () => {
  expect(
    (await commands({ ...CRATE, justfile: "build:\n  cargo build\ndoc-watch:\n  cargo watch -x doc\n" })).dev,
  ).toBe("cargo run");
});

test("CMake's configure step generates no code", async () => {
  const project = { "CMakeLists.txt": "project(ferry C)\n", "ferry.c": "int x;\n" };
  expect(await task({ ...project, ...ci(["cmake -B build -DQEMU=ON"]) }, "generate")).toBeUndefined();
});

test.each([
  { "Cargo.toml": '[package]\nname = "ferry"\n', "src/lib.rs": "", "src/bin/stdio-fixture.rs": "fn main() {}\n" },
  {
    "Sources/Ferry/Ferry.swift": "struct Ferry {}\n",
    "Package.swift":
      '// swift-tools-version:5.9\nlet package = Package(products: [.library(name: "Ferry")], targets: [.target(name: "Ferry"), .executableTarget(name: "Try")])',
  },
  {
    "Ferry.slnx": '<Solution><Project Path="src/Ferry.csproj" /><Project Path="test/Aot/Aot.csproj" /></Solution>',
    "src/Ferry.csproj": '<Project Sdk="Microsoft.NET.Sdk" />',
    "test/Aot/Aot.csproj":
      '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType></PropertyGroup></Project>',
  },
] as Record<string, string>[])("a library's program for tests does not start it: %#", async (files) => {
  const { build, start } = await commands(files);
  expect([build !== undefined, start]).toEqual([true, undefined]);
});

test("the requirements of the docs are not installed for the tests", async () => {
  expect(
    await setup({
      ...GO,

      "requirements-docs.txt": "mkdocs\n",
    }),
  ).toEqual(["go mod download"]);
});

test("a test runner in another language is installed", async () => {
  expect(await setup({ ...GO, "requirements.txt": "pytest\n" })).toEqual([
    "go mod download",
    "python3 -m venv .venv",
    ".venv/bin/pip install -r requirements.txt",
  ]);
});

test("source code gets no linter for prose", async () => {
  const project = { "Ferry.csproj": '<Project Sdk="Microsoft.NET.Sdk" />', "Ferry.cs": "", ...ci(["markdownlint ."]) };
  const { files } = await answerFor(project, "Ferry.cs", "README.md");
  expect(files.map((file) => file.commands.lint)).toEqual([undefined, "markdownlint ."]);
});

test("CI's integration tests are not the test", async () => {
  expect((await commands({ ...uvProject("pytest"), ...ci(["pytest tests/integration"]) })).test).toBe("uv run pytest");
});

test("starting the docs site is no start", async () => {
  const site = { "docs/package.json": { scripts: { start: "docusaurus start" } }, "src/index.js": "export {};\n" };
  expect(
    (await commands({ ...scripts({ start: "cd docs && npm start" }, { main: "src/index.js" }), ...site })).start,
  ).toBeUndefined();
});

test.each([
  ["ANALYZE=true next build", undefined],
  ["eslint src", "npm run analyze"],
])("an `analyze` that runs %s gives the lint %s", async (analyze, printed) => {
  expect((await commands(scripts({ analyze }))).lint).toBe(printed);
});

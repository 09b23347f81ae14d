// The ecosystems' defaults, where the usual command would fail in a fresh clone.
import path from "node:path";
import { describe, expect, test } from "vitest";
import { detectStack } from "../../src/index.js";
import { commit, repo } from "../support.js";
import { CRATE, ci, commands, GO, report, task } from "./support.js";

describe("generated types", () => {
  const app = (dependencies: object) => ({
    "package.json": { name: "shop", dependencies, devDependencies: { typescript: "5.9.2" } },
    "tsconfig.json": {},
  });

  test.each([
    [{ next: "^15.5.2" }, "npx next typegen && npx tsc --noEmit"],
    [{ next: "15.4.0" }, "npx tsc --noEmit"],
    [{ "@react-router/dev": "^7.1.0" }, "npx react-router typegen && npx tsc --noEmit"],
  ])("with %o the type check is %s", async (dependencies, command) => {
    expect((await commands(app(dependencies))).typecheck).toBe(command);
  });
});

describe("Django's settings", () => {
  const site = (line: string, ...modules: string[]) => ({
    "requirements.txt": "Django==5.1\n",
    "manage.py": `import os\nfrom django.core.management import execute_from_command_line\n${line}\nexecute_from_command_line()\n`,
    "blog/tests.py": "from django.test import TestCase\n",
    "web/settings/__init__.py": "",
    ...Object.fromEntries(modules.map((name) => [`web/settings/${name}.py`, "DEBUG = True\n"])),
  });
  const naming = (module: string) => `os.environ.setdefault("DJANGO_SETTINGS_MODULE", "${module}")`;

  test.each(["", naming("web.settings")])("each job gets its module where manage.py has %j", async (line) => {
    const { test, dev } = await commands(site(line, "local", "testing", "production"));
    expect(test).toMatch(/manage\.py test --settings=web\.settings\.testing$/);
    expect(dev).toMatch(/manage\.py runserver --settings=web\.settings\.local$/);
  });

  test.each([
    ["pytest-django", {}, "pytest --ds=web.settings.local"],
    ["pytest-django", { "pytest.ini": "[pytest]\nDJANGO_SETTINGS_MODULE = web.settings.local\n" }, "pytest"],
    ["pytest", {}, "manage.py test"],
    [
      "pytest",
      { "setup.cfg": "[mypy.plugins.django-stubs]\ndjango_settings_module = web.settings\n" },
      "manage.py test",
    ],
  ])("with %s and %j the tests are run by %s", async (runner, more, end) => {
    const contents = {
      ...site(naming("web.settings.local"), "local"),
      "requirements.txt": `django\n${runner}\n`,
      ...more,
    };
    expect((await commands(contents)).test?.replace(/^\S+ (?:-m )?/, "")).toBe(end);
  });

  test("production's settings are never chosen", async () => {
    expect((await commands(site("", "production"))).test).toBeUndefined();
  });

  test.each([naming("web.settings.local"), "import web.boot"])("%s needs no flag", async (line) => {
    expect((await commands(site(line, "local", "testing"))).test).toMatch(/manage\.py test$/);
  });
});

describe("what a clone lacks", () => {
  const flagged = ({ diagnostics }: { diagnostics: { code: string; file?: string }[] }) =>
    diagnostics.filter(({ code }) => code === "needs-outside-file").map(({ file }) => file);

  test.each([
    ["package.json", { "package.json": { name: "a", dependencies: { kit: "link:../kit" } } }],
    ["Cargo.toml", { ...CRATE, "Cargo.toml": `${CRATE["Cargo.toml"]}[dependencies]\nkit = { path = "../kit" }\n` }],
    ["go.mod", { ...GO, "go.mod": `${GO["go.mod"]}require a.b/kit v0.0.0\nreplace a.b/kit => ../kit\n` }],
    ["requirements.txt", { "requirements.txt": "flask\n-e ../kit\n" }],
  ])("a path out of the repository in %s", async (file, contents) => {
    expect(flagged(await report(contents))).toEqual([file]);
  });

  test("a project that is referenced only if it exists is not needed", async () => {
    const reference = `<ProjectReference Include="../kit/Kit.csproj" Condition="Exists('../kit')" />`;
    expect(flagged(await report({ "A.csproj": `<Project><ItemGroup>${reference}</ItemGroup></Project>` }))).toEqual([]);
  });

  test("a sibling in the same repository is there", async () => {
    const root = repo({
      "a/package.json": { dependencies: { kit: "file:../kit" } },
      "kit/package.json": { name: "kit" },
    });
    expect(flagged(await detectStack(path.join(commit(root), "a")))).toEqual([]);
  });

  test.each([
    ["toolchain", ["pom.xml"]],
    ["select-jdk-toolchain", []],
  ])("Maven's goal %s", async (goal, files) => {
    const plugin = `<artifactId>maven-toolchains-plugin</artifactId><executions><execution><goals><goal>${goal}</goal></goals></execution></executions>`;
    const pom = `<project><artifactId>a</artifactId><build><plugins><plugin>${plugin}</plugin></plugins></build></project>`;
    expect(flagged(await report({ "pom.xml": pom }))).toEqual(files);
  });

  test.each([
    ["release", {}, "flutter build apk --debug"],
    ["release", { "android/app/upload.jks": "" }, "flutter build apk"],
    ["debug", {}, "flutter build apk"],
  ])("a release that is signed with the %s key, beside %o", async (key, more, command) => {
    const contents = {
      "pubspec.yaml": "name: a\ndependencies:\n  flutter:\n    sdk: flutter\n",
      "lib/main.dart": "void main() {}\n",
      "android/app/build.gradle.kts": `android {\nbuildTypes {\nrelease {\nsigningConfig = signingConfigs.getByName("${key}")\n}\n}\n}\n`,
    };
    expect((await commands({ ...contents, ...more })).build).toBe(command);
  });

  test.each([
    [{}, "poetry install --no-root"],
    [{ "README.rst": "" }, "poetry install"],
  ])("Poetry's README, with %o", async (more, command) => {
    const contents = {
      "pyproject.toml": '[tool.poetry]\nname = "kit"\nreadme = "README.rst"\n',
      "kit/__init__.py": "",
    };
    expect((await commands({ ...contents, ...more })).install).toBe(command);
  });
});

describe("with no lock file, the manager is the one that CI installs with", () => {
  const node = { "package.json": { name: "a", dependencies: { express: "5" } } };
  const python = { "pyproject.toml": '[project]\nname = "a"\ndependencies = ["flask"]\n' };

  test.each([
    ["pnpm", node, ["npm install -g pnpm", "pnpm install --no-frozen-lockfile"]],
    ["yarn", node, ["yarn"]],
    ["npm", node, ["npm install", "bun install"]],
    ["npm", node, ["cd site && pnpm install"]],
    ["npm", { ...node, "package-lock.json": {} }, ["pnpm install"]],
    ["uv", python, ["pip install uv", "uv sync"]],
    ["poetry", python, ["poetry install"]],
    ["pip", python, ["pip install -e .", "uv run pytest"]],
  ])("%s, case %#", async (manager, contents, steps) => {
    expect((await report({ ...contents, ...ci(steps) })).packageManager).toBe(manager);
  });
});

test.each([
  ["alembic", "alembic upgrade head --sql", { "alembic.ini": "" }, /alembic upgrade head$/],
  ["django", "python manage.py migrate --check", { "manage.py": "" }, /manage\.py migrate$/],
])("%s: %s migrates nothing", async (tool, step, more, command) => {
  const contents = { "requirements.txt": `${tool}\n`, ...more, ...ci([step]) };
  expect((await task(contents, "migrate"))?.command).toMatch(command);
});

test("cargo run names the crate where other default members may have programs", async () => {
  const workspace = '[workspace]\nmembers = ["tool"]\ndefault-members = [".", "tool"]\n';
  const tool = { "tool/Cargo.toml": '[package]\nname = "tool"\n', "tool/src/main.rs": "fn main() {}\n" };
  const { start } = await commands({ ...CRATE, "Cargo.toml": CRATE["Cargo.toml"] + workspace, ...tool });
  expect(start).toBe("cargo run -p ferry");
});

test("a CMake preset that inherits from one for Windows is passed over", async () => {
  const { build } = await commands({
    "CMakeLists.txt": "project(a C)\n",
    "a.c": "",
    "CMakePresets.json": {
      configurePresets: [
        { name: "base", hidden: true, generator: "Visual Studio 17 2022" },
        { name: "debug", inherits: "base" },
      ],
      buildPresets: [{ name: "debug", configurePreset: "debug" }],
    },
  });
  expect(build).toBe("cmake -B build && cmake --build build");
});

test.each([
  ["test/sum.js", "npx mocha"],
  ["spec/sum.js", undefined],
])("Mocha with no script, and a test in %s", async (file, command) => {
  expect((await commands({ "package.json": { devDependencies: { mocha: "10" } }, [file]: "" })).test).toBe(command);
});

test("ctest starts in the folder that turns testing on", async () => {
  const { test } = await commands({
    "CMakeLists.txt": "project(a C)\nadd_subdirectory(tests)\n",
    "tests/CMakeLists.txt": "enable_testing()\nadd_test(NAME a COMMAND a)\n",
    "a.c": "",
  });
  expect(test).toBe("ctest --test-dir build/tests");
});

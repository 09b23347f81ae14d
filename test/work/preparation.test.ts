// What the setup and the prerequisites take from the manifests, where CI does not show it.
import { describe, expect, test } from "vitest";
import { CRATE, ci, commands, report, scripts, setup, uvProject } from "./support.js";

const needed = async (contents: Parameters<typeof report>[0], kind = "system-package") =>
  (await report(contents)).prerequisites?.filter((one) => one.kind === kind).map(({ name }) => name) ?? [];

describe("Python", () => {
  const tests = { "tests/test_sum.py": "def test_sum():\n    assert 1\n" };

  test("pytest is installed for tests that are written for it, though nothing lists it", async () => {
    expect(await setup({ "requirements.txt": "flask\n", ...tests })).toContain(".venv/bin/pip install pytest");
    expect((await commands({ ...uvProject(), ...tests })).test).toBe("uv run --with pytest python -m pytest");
    expect((await commands({ ...uvProject(), "tests/test_sum.py": "print(1)\n" })).test).toBeUndefined();
  });

  test("CI's choice of interpreter is not kept", async () => {
    const contents = { ...uvProject("pytest"), ...tests, ...ci(["uv run --python 3.9 pytest tests"]) };
    expect((await commands(contents)).test).toBe("uv run pytest tests");
  });

  test("tox is installed where only tests_require names it", async () => {
    const contents = {
      "setup.py": 'from setuptools import setup\nsetup(name="a", tests_require=["tox"])\n',
      "tox.ini": "[testenv]\ncommands = pytest\n",
      ...tests,
      ...ci(["tox -e py"]),
    };
    expect(await setup(contents)).toContain(".venv/bin/pip install tox");
  });

  test("a task that enters a package gets that package's environment", async () => {
    const api = { "api/requirements.txt": "pytest\n", "api/test_a.py": "def test_a(): pass\n", "api/app.py": "" };
    const { test } = await commands({ ...api, Makefile: "test:\n\tcd api && python3 -m pytest\n" });
    expect(test).toBe(". api/.venv/bin/activate && make test");
  });

  test.each([
    ["psycopg2", ["gcc", "libpq-dev"]],
    ["psycopg2-binary", []],
    ["psycopg", ["libpq5"]],
    ["psycopg[binary]", []],
  ])("%s needs %j", async (line, names) => {
    expect(await needed({ "requirements.txt": `${line}\n`, "app.py": "" })).toEqual(names);
  });
});

describe("Node.js", () => {
  const app = scripts({ build: "tsc", test: "node --test" });

  test("the build comes first only where a test imports its output", async () => {
    const importing = (path: string) => setup({ ...app, "src/a.ts": "", "test/a.test.js": `import a from "${path}";` });
    expect(await importing("../dist/a.js")).toEqual(["npm install", "npm run build"]);
    expect(await importing("../src/a.ts")).toEqual(["npm install"]);
  });

  test("the build comes first where a member is imported through its output", async () => {
    const contents = {
      ...scripts({ build: "tsc -b", test: "node --test" }, { workspaces: ["libs/*"] }),
      "libs/a/package.json": { name: "a", main: "dist/index.js" },
      "libs/b/package.json": { name: "b", dependencies: { a: "*" } },
      "libs/b/b.test.js": "",
    };
    expect(await setup(contents)).toEqual(["npm install", "npm run build"]);
  });

  test.each([
    [{}, ["npm install", "npx prisma generate"]],
    [{ postinstall: "prisma generate" }, ["npm install"]],
  ])("Prisma's client, with the hooks %j", async (hooks, steps) => {
    const manifest = scripts({ test: "node --test", ...hooks }, { devDependencies: { prisma: "7.0.0" } });
    expect(await setup({ ...manifest, "prisma/schema.prisma": "", "a.test.js": "" })).toEqual(steps);
  });
});

test.each([
  [["openssl-sys"], ["pkg-config", "libssl-dev"]],
  [["openssl-sys", "openssl-src"], []],
])("a Cargo.lock with %j needs %j", async (crates, names) => {
  const lock = crates.map((name) => `[[package]]\nname = "${name}"\nversion = "1.0.0"\n`).join("\n");
  expect(await needed({ ...CRATE, "Cargo.lock": lock })).toEqual(names);
});

describe("C and C++", () => {
  test("CMake needs the libraries that it requires on Linux with its default options", async () => {
    const contents = {
      "main.cpp": "",
      "CMakeLists.txt": `project(a LANGUAGES CXX)
option(WITH_GUI "" OFF)
option(WITH_TLS "" ON)
find_package(ZLIB REQUIRED)
find_package(CURL)
find_package(Unheard REQUIRED)
if(WITH_GUI)
  add_subdirectory(gui)
endif()
if(WIN32)
  find_package(SDL2 REQUIRED)
elseif(WITH_TLS AND NOT APPLE)
  find_package(OpenSSL REQUIRED)
else()
  find_package(GnuTLS REQUIRED)
endif()
find_package(GTest QUIET)
FetchContent_Declare(googletest URL a.zip)
`,
      "gui/CMakeLists.txt": "find_package(Qt6 REQUIRED)\n",
    };
    expect(await needed(contents)).toEqual(["zlib1g-dev", "libssl-dev"]);
    expect(await needed(contents, "program")).toEqual(["c++", "make", "cmake"]);
  });

  test("Meson needs its required libraries, and an optional one that its tests are written with", async () => {
    const build = `project('a', 'c')
xml = dependency('expat')
png = dependency('libpng', required: false)
mock = dependency('cmocka', required: get_option('tests'))
if get_option('gui')
  gtk = dependency('gtk4')
endif
`;
    expect(await needed({ "meson.build": build, "a.c": "" })).toEqual(["libexpat1-dev", "libcmocka-dev"]);
  });

  test("a Makefile needs what it always links", async () => {
    const Makefile = "LIBS = -lz\nifdef TLS\nLIBS += -lssl\nendif\na: a.c\n\t$(CC) a.c $(LIBS)\n";
    expect(await needed({ Makefile, "a.c": "" })).toEqual(["zlib1g-dev"]);
  });
});

test.each([
  ["5432:5432", "ci", true],
  ["5440:5432", "ci", false],
  ["5432:5432", "shop", false],
])("a compose file with the port %s and the user %s serves CI's tests: %s", async (port, user, isUsed) => {
  const job = `    env: { DATABASE_URL: "postgres://ci@localhost:5432/ci" }
    services:
      db: { image: postgres, ports: ["5432:5432"], env: { POSTGRES_USER: ci } }\n`;
  const steps = await setup({
    ...scripts({ test: "node --test" }),
    "a.test.js": "",
    ...ci(["npm test"], job),
    "compose.yaml": `services:\n  db: { image: postgres, ports: ["${port}"], environment: [POSTGRES_USER=${user}] }\n`,
  });
  expect(steps?.includes("docker compose up -d --wait db")).toBe(isUsed);
});

test("a compose file that only publishes the tests' services comes before the default one", async () => {
  const database = (port: number) => `services:\n  db: { image: postgres, ports: ["${port}:5432"] }\n`;
  const files = { "compose.yaml": database(5432), "compose.test.yaml": database(5440) };
  const steps = await setup({ ...scripts({ test: "node --test" }), "a.test.js": "", ...files });
  expect(steps).toContain("docker compose -f compose.test.yaml up -d --wait db");
});

test("a compose file for tests may lie in the package that holds them", async () => {
  const compose = 'services:\n  db: { image: postgres, ports: ["5440:5432"] }\n';
  const api = {
    "api/requirements.txt": "pytest\nalembic\n",
    "api/alembic.ini": "",
    "api/app.py": "",
    "api/test_a.py": "def test_a(): pass\n",
  };
  // No migration follows: it would aim at another database.
  expect((await setup({ ...api, "api/compose.test.yaml": compose }))?.at(-1)).toBe(
    "docker compose -f api/compose.test.yaml up -d --wait db",
  );
});

test("a Hardhat project is installed once, with its lock file left alone", async () => {
  const manifest = scripts({ test: "hardhat test" }, { devDependencies: { hardhat: "2.0.0" } });
  const contracts = { "hardhat.config.js": "", "contracts/A.sol": "contract A {}\n", "test/a.js": "" };
  const lock = 'hardhat@2.0.0:\n  version "2.0.0"\n';
  expect(await setup({ ...manifest, ...contracts, "yarn.lock": lock })).toEqual(["yarn install --frozen-lockfile"]);
});

test("a Maven project of one module is only compiled", async () => {
  const pom = "<project><artifactId>a</artifactId></project>";
  expect(await setup({ "pom.xml": pom, "src/test/java/ATest.java": "" })).toEqual(["mvn test-compile"]);
});

test("manage.py runs the tests where only a framework on top of Django is listed", async () => {
  const contents = { "requirements.txt": "djangorestframework\n", "manage.py": "", "shop/tests.py": "" };
  expect((await commands(contents)).test).toBe(".venv/bin/python manage.py test");
});

// What a printed command needs of the machine and of the tree.
import { expect, test } from "vitest";
import { CRATE, ci, commands, GO, report, scripts, setup, task, uvProject } from "./support.js";

const needs = async (files: Parameters<typeof report>[0]) =>
  (await report(files)).prerequisites?.map(({ name }) => name);

test("a plugin of Cargo is a program of its own", async () => {
  expect(await needs({ ...CRATE, ...ci(["cargo test", "cargo audit"]) })).toEqual(["cargo", "cargo-audit"]);
});

test("a manager is needed although the project lists it", async () => {
  expect(await needs(uvProject("uv", "pytest"))).toEqual(["uv"]);
});

test("psycopg's C module is compiled on the machine", async () => {
  expect(await needs(uvProject("psycopg[c]"))).toEqual(["uv", "gcc", "libpq-dev"]);
});

test("autoreconf needs the programs whose macros configure.ac uses", async () => {
  const configure = "AC_INIT([ferry], [1])\nLT_INIT\nPKG_CHECK_MODULES([CONFUSE], [libconfuse])\n";
  expect(await needs({ "configure.ac": configure, "Makefile.am": "", "ferry.c": "" })).toEqual(
    expect.arrayContaining(["libtoolize", "pkg-config", "libconfuse-dev"]),
  );
});

test("a range that forbids npm is no version of it", async () => {
  const { toolchains } = await report(scripts({}, { engines: { node: ">=22", npm: ">=99999" } }));
  expect(toolchains?.map(({ id }) => id)).toEqual(["node"]);
});

test("CI's own folder for Go's modules is not passed on", async () => {
  const { environment } = await report({
    ...GO,
    ...ci(["go test ./..."], "    env:\n      GOPATH: /go\n      TZ: UTC\n"),
  });
  expect(environment?.map(({ name }) => name)).toEqual(["TZ"]);
});

test.each([
  ["create-test-tar.js", undefined],
  ["test-tar.js", "npm test"],
  ["tar_test.js", "npm test"],
  ["unit-tests/tar.js", "npm test"],
])("with %s, the test is %s", async (name, expected) => {
  expect((await commands({ ...scripts({ test: "node --test" }), "index.js": "", [name]: "" })).test).toBe(expected);
});

test.each([
  ["await db.dropDatabase();", undefined],
  ["await sequelize.sync({ force: true });", undefined],
  ["// await db.dropDatabase();", "npm start"],
])("a script with `%s` starts as %s", async (code, start) => {
  expect((await commands({ ...scripts({ start: "node index.js" }), "index.js": code })).start).toBe(start);
});

test("a script that only starts a database is no check", async () => {
  const files = { ...GO, ...scripts({ "test:docker": "docker run -d postgres:17" }) };
  expect(await task({ ...files, ...ci(["npm run test:docker", "go test ./..."]) }, "check")).toBeUndefined();
});

test("clang-format is known under its version's name", async () => {
  const files = { "CMakeLists.txt": "project(a)\n", "a.c": "", Makefile: "tidy-up:\n\tclang-format-20 -i a.c\n" };
  expect((await commands(files)).format).toBe("make tidy-up");
});

test("Maven is not offered in a build that has no pom.xml", async () => {
  const files = { "build.gradle": "plugins { id 'java' }\n", "src/test/java/ATest.java": "", ...ci(["mvn verify"]) };
  expect(JSON.stringify((await report(files)).tasks)).not.toContain("mvn");
  expect((await commands(files)).test).toBe("gradle test");
});

test("PHPUnit is told of settings that lie among the tests", async () => {
  const files = {
    "composer.json": { "require-dev": { "phpunit/phpunit": "^11" } },
    "tests/phpunit.xml": "<phpunit/>",
    "tests/FareTest.php": "",
  };
  expect((await commands(files)).test).toBe("vendor/bin/phpunit -c tests/phpunit.xml");
});

test("a template whose database login is still to be filled in is not copied where CI passes without it", async () => {
  const files = { ...GO, ".env.example": "DB_USER=TODO\n", ...ci(["go test ./..."]) };
  expect(await setup(files)).toEqual(["go mod download"]);
});

test("the setup does not migrate inside a container that it does not start", async () => {
  const files = {
    ...GO,
    "compose.yaml": "services:\n  db:\n    image: postgres:17\n",
    Makefile: "migrate:\n\tdocker compose exec web goose up\n",
  };
  expect(await setup(files)).toEqual(["go mod download", "docker compose up -d --wait db"]);
});

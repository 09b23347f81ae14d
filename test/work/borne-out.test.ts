// A command is offered only where the tree holds what it names, and what it needs is installed or named.
import { expect, test } from "vitest";
import { CRATE, ci, commands, GO, report, scripts, setup, uvProject } from "./support.js";

test("a script in a folder that is not there is missing, unless a build may make that folder", async () => {
  expect((await commands({ ...GO, Makefile: "test:\n\t./scripts/test.sh\n" })).test).toBe("go test ./...");
  const built = { ...scripts({ start: "node dist/server.js" }), "main.ts": "" };
  expect((await commands(built)).start).toBe("npm start");
});

test("a wrapper that CI calls must be there", async () => {
  const project = { "build.gradle": "plugins { id 'java' }", "src/test/java/FareTest.java": "" };
  expect((await commands({ ...project, ...ci(["./gradlew test"]) })).test).toBe("gradle test");
});

test("pytest's folder must be there", async () => {
  const testOf = async (folder: string) =>
    (await commands({ ...uvProject("pytest"), ...ci([`uv run pytest ${folder}`]) })).test;
  expect([await testOf("ferry"), await testOf("unit")]).toEqual(["uv run pytest ferry", "uv run pytest"]);
});

test("a recipe of just that only sets a variable is no test", async () => {
  expect((await commands({ ...GO, justfile: "test:\n  export STAGE=test\n" })).test).toBe("go test ./...");
});

test("the tests keep what CI gives them through another runner", async () => {
  expect((await commands({ ...GO, ...ci(["gotestsum -- -p 1 -tags db ./..."]) })).test).toBe(
    "go test -p 1 -tags db ./...",
  );
  expect((await commands({ ...CRATE, ...ci(["cargo nextest run --test-threads 1"]) })).test).toBe(
    "cargo test -- --test-threads 1",
  );
});

test("a test runner that no dependency brings is a prerequisite", async () => {
  const names = async (devDependencies: object) => {
    const { prerequisites } = await report({ ...scripts({ test: "mocha" }, { devDependencies }), "test/a.js": "" });
    return prerequisites?.map(({ name }) => name);
  };
  expect([await names({}), await names({ mocha: "11.0.0" })]).toEqual([["npm", "mocha"], ["npm"]]);
});

test("setup writes the tsconfig that SvelteKit's extends, unless the install does", async () => {
  const app = (more: object) => ({
    ...scripts({ test: "vitest run", ...more }, { devDependencies: { "@sveltejs/kit": "2.20.0", vitest: "3.0.0" } }),
    "tsconfig.json": { extends: "./.svelte-kit/tsconfig.json" },
    "src/a.test.ts": "",
  });
  expect(await setup(app({}))).toEqual(["npm install", "npx svelte-kit sync"]);
  expect(await setup(app({ prepare: "svelte-kit sync" }))).toEqual(["npm install"]);
});

test.each([
  ["needs-outside-file", "Gemfile", 'gem "fares", path: "../fares"\n'],
  ["computed-dependencies", "Gemfile", "%w[fares tides].each { |name| gem name }\n"],
  ["computed-dependencies", "setup.py", "from setuptools import setup\nsetup(install_requires=needed())\n"],
])("%s names a %s", async (code, file, text) => {
  expect((await report({ [file]: text })).diagnostics).toMatchObject([{ code, file }]);
});

test.each([
  ["ALERTS", "https://hooks.slack.com/services/T0/B0/sample-word"],
  ["HEADER", "Bearer sample-word-1"],
  ["LOGIN", '{"password": "sample-word"}'],
  ["DB_PW", "sample-word"],
])("the value of %s is not shown", async (name, value) => {
  const { environment } = await report({ ...GO, ...ci(["go test ./..."], `    env:\n      ${name}: '${value}'\n`) });
  expect(environment?.map((one) => [one.name, one.value])).toEqual([[name, undefined]]);
});

test.each([
  ["test: fares.csv\n\tgo test ./...", "go test ./..."],
  ["test: prepare\n\tgo test ./...", "go test ./..."],
  ["test:\n\tcd api && go test ./...", "go test ./..."],
  ["test:\n\t$(MAKE) -C api test", "go test ./..."],
  ["test:\n\t$(MAKE) unit", "go test ./..."],
  ["test:\n\tgo test ./cmd/server", "go test ./..."],
  ["test: ferry.go .env node_modules\n\tgo test ./...", "make test"],
  ["test: fares.csv\n\tgo test ./...\n%.csv:\n\ttouch $@", "make test"],
  ["include more.mk\ntest: prepare\n\tgo test ./...", "make test"],
  [".PHONY: prepare\ntest: prepare\n\tgo test ./...", "make test"],
  ["test:\n\tmkdir -p scratch && cd scratch && go test ../...", "make test"],
  ["test:\n\tcd build && go test ../...", "make test"],
])("what a task needs or enters is there, or is made: %j", async (Makefile, expected) => {
  expect((await commands({ ...GO, Makefile })).test).toBe(expected);
});

test("a tool that a script calls and no dependency brings is a prerequisite", async () => {
  const namesWith = async (devDependencies: object) => {
    const app = scripts({ build: "tsc", lint: "eslint .", format: "npx prettier --write ." }, { devDependencies });
    return (await report({ ...app, "index.ts": "" })).prerequisites?.map(({ name }) => name);
  };
  expect(await namesWith({})).toEqual(["npm", "tsc", "eslint"]);
  expect(await namesWith({ typescript: "5.6.0", eslint: "9.0.0" })).toEqual(["npm"]);
});

test("what a launcher finds in its environment is no prerequisite", async () => {
  const found = await report({
    ...uvProject("django"),
    Makefile: "test:\n\tdjango-admin check\n\tpython -m unittest\n",
  });
  expect([found.commands.test, found.prerequisites?.map(({ name }) => name)]).toEqual([
    "uv run make test",
    ["uv", "make"],
  ]);
});

test("the browsers that the tests drive are downloaded once, without their system packages", async () => {
  const app = {
    ...scripts({ test: "playwright test" }, { devDependencies: { "@playwright/test": "1.50.0" } }),
    "a.spec.js": "",
  };
  expect(await setup(app)).toEqual(["npm install", "npx playwright install"]);
  const inCi = ci(["npx playwright install --with-deps firefox", "npm test"]);
  expect(await setup({ ...app, ...inCi })).toEqual(["npm install", "npx playwright install firefox"]);
});

test.each([
  ["ruff", { ...uvProject("pytest"), Makefile: "lint:\n\tuv run ruff check .\n" }],
  ["phpcs", { "composer.json": { name: "acme/ferry", scripts: { lint: "phpcs src" } }, "src/A.php": "<?php\n" }],
])("so is %s, where nothing installs it", async (name, files) => {
  expect((await report(files)).prerequisites?.find((one) => one.name === name)?.onlyFor).toEqual(["lint"]);
});

test("Pipenv installs what is locked, and does not lock anew", async () => {
  const files = { Pipfile: '[packages]\nflask = "*"\n', "Pipfile.lock": { default: {} }, "app.py": "import flask\n" };
  expect((await setup(files))?.[0]).toMatch(/^pipenv install.* --ignore-pipfile$/);
});

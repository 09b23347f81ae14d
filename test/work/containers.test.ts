// Commands that run in a container, or that only start one.
import { expect, test } from "vitest";
import { ci, commands, GO, scripts, setup, uvProject } from "./support.js";

test.each([
  ["docker compose up tests", "go test ./..."],
  ["docker compose up --exit-code-from tests tests", "make test"],
])("with a `make test` of `%s`, the test is %s", async (recipe, expected) => {
  const files = { ...GO, Makefile: `test:\n\t${recipe}\n`, ...ci(["make test"]) };
  expect((await commands(files)).test).toBe(expected);
});

test.each([
  ["    depends_on: [db]\n  db:\n    image: postgres:17\n", "make test"],
  ["", "uv run pytest"],
])("where CI tests only in a container with %j, the test is %s", async (more, expected) => {
  const files = {
    ...uvProject("pytest"),
    "compose.yaml": `services:\n  web:\n    build: .\n${more}`,
    Makefile: "test:\n\tdocker compose run --rm web pytest\n",
    ...ci(["docker compose run --rm web pytest --cov"]),
  };
  expect((await commands(files)).test).toBe(expected);
});

test("the repository's own bin/npm is followed, and not taken for npm", async () => {
  const files = {
    ...scripts({ build: "tsc", test: "node --test" }),
    "a.test.js": "",
    "bin/npm": '#!/bin/sh\ngit clean -fdx\nnpm "$@"\n',
    ...ci(["bin/npm run build", "npm test"]),
  };
  expect(await setup(files)).toEqual(["npm install"]);
});

test("the services of a compose file under infrastructure/dev are started", async () => {
  const files = { ...GO, "infrastructure/dev/compose.yaml": "services:\n  db:\n    image: postgres:17\n" };
  expect(await setup(files)).toContain("docker compose -f infrastructure/dev/compose.yaml up -d --wait db");
});

test.each([
  ["bin/kubectl version", "make build"],
  ["bin/kubectl apply -f app.yaml", "go build ./..."],
])("a wrapper hides nothing of `%s`", async (step, build) => {
  const wrapper = '#!/bin/sh\ndocker run --rm tools "$@"\n';
  const files = { ...GO, "bin/kubectl": wrapper, Makefile: `build:\n\tgo build ./...\n\t${step}\n` };
  expect((await commands(files)).build).toBe(build);
});

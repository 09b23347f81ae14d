import { expect, test } from "vitest";
import { ci, GO, report, scripts, setup, uvProject, WORKFLOW } from "./support.js";

const COMPOSE = `services:
  web:
    build: .
  proxy:
    image: nginx:1
  db:
    image: postgres:17
    ports: ["5432:5432"]
  cache:
    image: redis:7
    network_mode: host
`;
const VENV = "python3 -m venv .venv";
const POSTGRES_IN_CI = "    services:\n      db:\n        image: postgres:17\n";

test("what CI does before its tests, in order, with nothing that drops data", async () => {
  const steps = [
    "npm ci",
    "npx prisma generate",
    "npx prisma migrate reset",
    "npm run db",
    "npm test",
    "npm run build",
  ];
  const found = await report({
    ...scripts({ test: "jest", db: "prisma migrate deploy", build: "tsc" }),
    ...ci(steps, POSTGRES_IN_CI),
    ".gitmodules": "",
    ".env.example": "KEY=\n",
    "compose.yaml": COMPOSE,
  });
  expect(found.setup).toEqual([
    { kind: "submodules", command: "git submodule update --init --recursive", file: ".gitmodules" },
    { kind: "install", command: "npm install", file: "package.json" },
    { kind: "env", command: "cp -n .env.example .env", file: ".env.example" },
    { kind: "services", command: "docker compose up -d --wait db", file: "compose.yaml", line: 6 },
    { kind: "generate", command: "npx prisma generate", file: WORKFLOW, line: 7 },
    { kind: "migrate", command: "npm run db", file: WORKFLOW, line: 9 },
  ]);
});

test("no service is started where CI's tests pass without one", async () => {
  expect(await setup({ ...GO, ...ci(["go test ./..."]), "compose.yaml": COMPOSE })).toEqual(["go mod download"]);
});

test("without CI, the databases of a compose file for development are started and migrated", async () => {
  const django = { "requirements.txt": "django\n", "manage.py": "" };
  expect(await setup({ ...django, "docker/compose.dev.yml": COMPOSE, "compose.prod.yml": COMPOSE })).toEqual([
    VENV,
    ".venv/bin/pip install -r requirements.txt",
    "docker compose -f docker/compose.dev.yml up -d --wait db cache",
    ".venv/bin/python manage.py migrate",
  ]);
  expect(await setup({ ...django, "test/ldap/compose.yml": COMPOSE })).toEqual([
    VENV,
    ".venv/bin/pip install -r requirements.txt",
  ]);
});

test("a file that CI copies into place is never overwritten", async () => {
  const files = { ...GO, ...ci(["cp config/ci.yml config/app.yml", "go test ./..."]), "config/ci.yml": "" };
  expect(await setup(files)).toEqual(["go mod download", "cp -n config/ci.yml config/app.yml"]);
});

test("without a lock file, it adds what CI installs beyond the manifest", async () => {
  const steps = ci(["pip install -U pip", "pip install -r requirements.txt", "pip install pytest", "pytest"]);
  expect(await setup({ "requirements.txt": "flask\n", ...steps })).toEqual([
    VENV,
    ".venv/bin/pip install -r requirements.txt",
    ".venv/bin/pip install pytest",
  ]);
});

test("both ecosystems at the top are installed", async () => {
  const files = {
    Gemfile: 'gem "rails"\n',
    "app/models/boat.rb": "class Boat; end\n",
    ...scripts({}),
    "yarn.lock": "# yarn lockfile v1\n",
  };
  expect(await setup(files)).toEqual(["bundle install", "yarn install --frozen-lockfile"]);
});

const RAILS = { Gemfile: 'gem "rails"\n', "bin/rails": "", "test/a_test.rb": "" };

test("the migration takes the place of CI's step that drops and loads the tables", async () => {
  const steps = ["bin/rails db:create", "bin/rails db:schema:load", "bin/rails test"];
  const found = await report({ ...RAILS, "config/database.yml": "", ...ci(steps) });
  expect(found.setup?.map(({ command }) => command)).toEqual([
    "bundle install",
    "bin/rails db:create",
    "bin/rails db:prepare",
  ]);
  expect(found.tasks?.find(({ job }) => job === "migrate")?.command).toBe("bin/rails db:prepare");
});

test("the template of Rails's database settings is copied", async () => {
  expect(await setup({ ...RAILS, "config/database.yml.sample": "" })).toEqual([
    "bundle install",
    "cp -n config/database.yml.sample config/database.yml",
  ]);
  const steps = ci(["bin/rails db:schema:load", "bin/rails test:all"]);
  expect((await setup({ ...RAILS, "config/database.yml.sample": "", ...steps }))?.at(-1)).toBe("bin/rails db:prepare");
});

const twoJobs = (withDatabase: string, without: string) => ({
  [WORKFLOW]: `on: [pull_request]\njobs:\n  a:\n    steps:\n      - run: ${without}\n  b:\n${POSTGRES_IN_CI}    steps:\n      - run: ${withDatabase}\n`,
  "compose.yaml": COMPOSE,
});

test("tests that CI splits over jobs need the services of each part", async () => {
  const app = scripts({ test: "jest", "test:ui": "jest ui", "test:server": "jest server" });
  expect(await setup({ ...app, ...twoJobs("npm run test:server", "npm run test:ui") })).toEqual([
    "npm install",
    "docker compose up -d --wait db",
  ]);
});

test("of two jobs that run all the tests, the one with no service is followed", async () => {
  const workflow = `on: [pull_request]\njobs:\n  a:\n${POSTGRES_IN_CI}    steps:\n      - run: npm test\n  b:\n    steps:\n      - run: npm test\n`;
  const found = await setup({ ...scripts({ test: "jest" }), [WORKFLOW]: workflow, "compose.yaml": COMPOSE });
  expect(found).toEqual(["npm install"]);
});

test("the compose file beside the tests comes before one elsewhere", async () => {
  const api = { "api/package.json": { scripts: { test: "jest" } }, "api/compose.yaml": COMPOSE };
  expect(await setup({ ...api, "dev/compose.yaml": COMPOSE })).toEqual([
    "cd api && npm install",
    "docker compose -f api/compose.yaml up -d --wait db cache",
  ]);
});

test("a stray lock file beside the tests is not installed", async () => {
  const found = await setup({ ...GO, "yarn.lock": "# yarn lockfile v1\n", ...ci(["go test ./..."]) });
  expect(found).toEqual(["go mod download"]);
});

test("a database that is kept from the host is not started, unless the override file publishes its port", async () => {
  const closed = { ...GO, "compose.yaml": "services:\n  web:\n    ports: [80]\n  db:\n    image: postgres:17\n" };
  expect(await setup(closed)).toEqual(["go mod download"]);
  expect(await setup({ ...closed, "compose.override.yaml": "services:\n  db:\n    ports: [5432]\n" })).toEqual([
    "go mod download",
    "docker compose up -d --wait db",
  ]);
});

test("a fresh clone needs the steps that CI's cache would spare", async () => {
  const step = (operator: string, run: string) =>
    `      - if: steps.cache.outputs.cache-hit ${operator} 'true'\n        run: ${run}\n`;
  const steps = `${step("!=", "go generate ./...")}${step("==", "go build ./...")}      - run: go test ./...\n`;
  const workflow = `on: [pull_request]\njobs:\n  test:\n    steps:\n${steps}`;
  expect(await setup({ ...GO, [WORKFLOW]: workflow })).toEqual(["go mod download", "go generate ./..."]);
});

test("Laravel gets a key only where it has none", async () => {
  const laravel = { "composer.json": { require: { "laravel/framework": "^12" } }, artisan: "" };
  const copied = ["composer install", "cp -n .env.example .env"];
  expect(await setup({ ...laravel, ".env.example": "APP_KEY=\r\nAPP_ENV=local\r\n" })).toEqual([
    ...copied,
    "if grep -q '^APP_KEY=[[:space:]]*$' .env; then php artisan key:generate; fi",
  ]);
  expect(await setup({ ...laravel, ".env.example": "APP_KEY=given\n" })).toEqual(copied);
});

test("a front end that Go embeds is built, where any job of CI builds it and the clone lacks it", async () => {
  const files = {
    ...GO,
    ...ci(["go test ./..."], "  web:\n    steps:\n      - run: cd web && npm run build\n"),
    "web/package.json": { scripts: { build: "vite build" } },
    "web/embed.go": "package web\n\n//go:embed all:dist/*\nvar Files embed.FS\n",
  };
  expect(await setup(files)).toEqual(["go mod download", "cd web && npm install", "cd web && npm run build"]);
  expect(await setup({ ...files, "web/dist/index.html": "" })).toEqual(["go mod download"]);
  const optional = `//go:build release\n\n${files["web/embed.go"]}`;
  expect(await setup({ ...files, "web/embed.go": optional })).toEqual(["go mod download"]);
});

test("the folder that CI makes for the application's data is made, and not those for its reports", async () => {
  const steps = ci(["mkdir data test-results", "go test ./..."]);
  expect(await setup({ ...GO, ...steps })).toEqual(["go mod download", "mkdir -p data"]);
});

test("of the workflows that call the runner, the one for all tests is followed", async () => {
  const found = await setup({
    ...uvProject("pytest"),
    Makefile: "test:\n\tuv run pytest\n",
    ".github/workflows/a-migrations.yml": ci(["pytest"])[WORKFLOW],
    ".github/workflows/ci.yml": ci(["pytest -m smoke"])[WORKFLOW],
    ".github/workflows/tests.yml": ci(["pytest $ARGS"], POSTGRES_IN_CI)[WORKFLOW],
    "compose.yaml": COMPOSE,
  });
  expect(found).toEqual(["uv sync --frozen", "docker compose up -d --wait db"]);
});

test("a pyproject.toml with only dependency groups installs them", async () => {
  const files = { "pyproject.toml": '[dependency-groups]\nrun = ["httpx"]\ndev = ["pytest"]\n', "main.py": "" };
  expect(await setup(files)).toEqual([
    "python3 -m venv --upgrade-deps .venv",
    ".venv/bin/pip install --group run --group dev",
  ]);
});

test("where CI asks for a version of pip, that comes before what pip installs", async () => {
  const steps = ci(['pip install -U "pip>=25.1"', "pip install -r requirements.txt", "pytest"]);
  expect(await setup({ "requirements.txt": "pytest\n", ...steps })).toEqual([
    VENV,
    '.venv/bin/pip install -U "pip>=25.1"',
    ".venv/bin/pip install -r requirements.txt",
  ]);
});

// The tree bears a command out, and the setup gives it what it needs.
import { expect, test } from "vitest";
import { CRATE, ci, commands, GO, report, scripts, setup, task, uvProject, WORKFLOW } from "./support.js";

const PIP = { "requirements.txt": "flask\npytest\n", "app.py": "", "tests/test_app.py": "" };

test.each([
  [{ "go.mod": GO["go.mod"], "ferry.go": "package ferry\n" }],
  [{ ...CRATE, "src/main.rs": "fn main() {}\n" }],
  [{ ...scripts({ test: "jest" }), "index.js": "" }],
  [{ "requirements.txt": "pytest\n", "app.py": "" }],
])("code with no tests has no test command: %#", async (files) => {
  expect((await commands(files)).test).toBeUndefined();
});

test("a task that only sets a variable runs no tests", async () => {
  expect((await commands({ ...GO, Makefile: "test:\n\t$(eval STAGE=test)\n" })).test).toBe("go test ./...");
});

test.each([
  ["node build.js", undefined],
  ["npm run bundle", undefined],
  ["webpack --config webpack.prod.js", undefined],
  ["node index.js", "npm run build"],
  ["node dist/build.js", "npm run build"],
])("a build that runs `%s` gives %s", async (build, printed) => {
  expect((await commands({ ...scripts({ build }), "index.js": "" })).build).toBe(printed);
});

test("CI's twin of a test that calls live services is the test, but not one of several parts", async () => {
  const named = { test: "MODE=live jest", "test:offline": "MODE=offline jest", "test:api": "jest api" };
  expect((await commands({ ...scripts(named), ...ci(["npm run test:offline"]) })).test).toBe("npm run test:offline");
  expect((await commands({ ...scripts(named), ...ci(["npm run test:offline", "npm run test:api"]) })).test).toBe(
    "npm test",
  );
});

test("a task wraps CI's step only if it has the flags that the step needs", async () => {
  const tested = async (recipe: string) =>
    (await commands({ ...GO, Makefile: `test:\n\t${recipe}\n`, ...ci(["go test -tags unit ./..."]) })).test;
  expect([await tested("go test -v -tags unit ./..."), await tested("go test ./...")]).toEqual([
    "make test",
    "go test -tags unit ./...",
  ]);
});

test("CI's flags go before Go's packages, and the harness keeps its arguments", async () => {
  expect((await commands({ ...GO, ...ci(["go test -tags unit ./..."]) })).lint).toBe("go vet -tags unit ./...");
  expect((await commands({ ...CRATE, ...ci(["cargo tarpaulin --out xml -- --test-threads=1"]) })).test).toBe(
    "cargo test -- --test-threads=1",
  );
});

test("a step keeps its literal variables, and loses those that aim it at another platform", async () => {
  expect((await commands({ ...GO, ...ci(["GOOS=windows STORE='in memory' go test -race ./..."]) })).test).toBe(
    "STORE='in memory' go test -race ./...",
  );
});

test("a task that works only in a container gives way to the host's, unless CI runs it too", async () => {
  const files = { ...uvProject("pytest"), Makefile: "test:\n\tdocker compose run app pytest\n" };
  expect([(await commands(files)).test, (await commands({ ...files, ...ci(["make test"]) })).test]).toEqual([
    "uv run pytest",
    "make test",
  ]);
});

test("under pip, every command finds the virtual environment, and gets the tools that it calls", async () => {
  const found = await report({ ...PIP, Makefile: "lint:\n\tflake8 .\n", ...ci(["python -m pytest -q"]) });
  expect([found.commands.install, found.commands.test, found.commands.lint]).toEqual([
    "python3 -m venv .venv && .venv/bin/pip install -r requirements.txt",
    ".venv/bin/python -m pytest -q",
    ". .venv/bin/activate && make lint",
  ]);
  expect(found.setup?.map(({ kind, command }) => `${kind}: ${command}`)).toEqual([
    "venv: python3 -m venv .venv",
    "install: .venv/bin/pip install -r requirements.txt",
    "install: .venv/bin/pip install flake8",
  ]);
});

test("Django with no manifest has its commands", async () => {
  const files = {
    "manage.py": 'import django, os\nos.environ.setdefault("DJANGO_SETTINGS_MODULE", "a")\n',
    "boats/tests.py": "",
  };
  expect(await commands(files)).toEqual({ dev: "python3 manage.py runserver", test: "python3 manage.py test" });
});

const lockedAt = (range: string) => ({
  ...scripts({}, { dependencies: { ms: "^2.1.0" } }),
  "package-lock.json": { packages: { "": { dependencies: { ms: range } }, "node_modules/ms": { version: "2.1.3" } } },
});

test.each([
  [lockedAt("^2.1.0"), "npm ci"],
  [lockedAt("^2.0.0"), "npm install --no-save"],
  [{ ...lockedAt("^2.1.0"), ...ci(["npm ci --legacy-peer-deps", "node --test"]) }, "npm ci --legacy-peer-deps"],
  [{ ...scripts({}), "pnpm-lock.yaml": "lockfileVersion: '9.0'\n" }, "pnpm install --frozen-lockfile"],
  [{ ...scripts({}), "yarn.lock": "__metadata:\n  version: 8\n" }, "yarn install --immutable"],
  [{ ...uvProject("pytest"), ...ci(["uv sync --all-extras", "uv run pytest"]) }, "uv sync --frozen --all-extras"],
])("the setup leaves the lock file alone, and installs what CI does: %#", async (files, install) => {
  expect(await setup(files)).toEqual([install]);
});

test("tests that only the build makes are built first", async () => {
  const files = { ...scripts({ build: "tsc", test: "mocha 'out/*.test.js'" }), "src/a.test.ts": "" };
  expect(await setup(files)).toEqual(["npm install", "npm run build"]);
});

test("a template that names a hosted database is not copied where CI tests without it", async () => {
  const copied = async (host: string) =>
    (await setup({ ...GO, ...ci(["go test ./..."]), ".env.example": `DATABASE_URL=postgres://${host}/app\n` }))?.length;
  expect([await copied("db.example.com"), await copied("localhost")]).toEqual([1, 2]);
});

test("a submodule that serves only the docs is not fetched", async () => {
  const modules = (...paths: string[]) => ({
    ...GO,
    ".gitmodules": paths.map((path) => `[submodule "${path}"]\npath = ${path}\nurl = ../${path}\n`).join(""),
  });
  expect(await setup(modules("docs/theme"))).toEqual(["go mod download"]);
  expect((await setup(modules("docs/theme", "proto")))?.[0]).toBe("git submodule update --init --recursive -- proto");
});

test("a database that CI starts by hand is a service too", async () => {
  const compose = { "compose.yaml": "services:\n  db:\n    image: postgres:17\n" };
  expect(
    (await setup({ ...GO, ...compose, ...ci(["sudo systemctl start postgresql", "go test ./..."]) }))?.at(-1),
  ).toBe("docker compose up -d --wait db");
});

test("prerequisites are the programs that nothing installs, and CI's system packages", async () => {
  const { prerequisites } = await report({
    ...GO,
    justfile: "test:\n  protoc api.proto\n  go test ./...\nlint:\n  golangci-lint run\n",
    ...ci(["sudo apt-get install -y --no-install-recommends libpcap-dev", "just test"]),
  });
  expect(prerequisites).toEqual([
    { kind: "program", name: "go", file: "go.mod" },
    { kind: "program", name: "just", file: "justfile", line: 1 },
    { kind: "program", name: "protoc", file: "justfile", line: 1 },
    { kind: "system-package", name: "libpcap-dev", file: WORKFLOW, line: 6 },
    { kind: "program", name: "golangci-lint", file: "justfile", line: 4, onlyFor: ["lint"] },
  ]);
});

test("a variable has its value, unless that is a secret, or would change what runs or where it installs", async () => {
  const variables = {
    MODE: "offline",
    LOCAL_URL: "postgres://app:app@localhost/app",
    HOSTED_URL: "postgres://app:hunter2@db.example.com/app",
    API_KEY: "swordfish",
    LD_PRELOAD: "./a.so",
    UV_SYSTEM_PYTHON: "1",
    POETRY_VIRTUALENVS_CREATE: "false",
  };
  const env = `    env: ${JSON.stringify(variables)}\n`;
  const { environment } = await report({ ...GO, ...ci(["go test ./..."], env) });
  expect(environment?.map(({ name, value }) => [name, value])).toEqual([
    ["MODE", "offline"],
    ["LOCAL_URL", "postgres://app:app@localhost/app"],
    ["HOSTED_URL", undefined],
    ["API_KEY", undefined],
  ]);
});

test.each([
  [ci(["npm test"]), "jest", "HIGH"],
  [ci(["npm test"]), "./harness", "MEDIUM"],
  [{}, "jest", "MEDIUM"],
])("a task is HIGH only where CI runs it and its tool is known: %#", async (workflow, test, confidence) => {
  expect((await task({ ...scripts({ test }), ...workflow }, "test"))?.confidence).toBe(confidence);
});

test("a task that tests one part in a container is not run by CI because its other part is", async () => {
  const Makefile = "test:\n\tnpm test\n\tdocker compose run app pytest\n";
  const files = { ...uvProject("pytest"), ...scripts({ test: "jest" }), Makefile, ...ci(["npm test"]) };
  expect((await commands(files)).test).toBe("uv run pytest");
});

test("the setup installs the browsers that CI does, without root, and no list that is missing", async () => {
  const steps = ci(["npx playwright install --with-deps chromium", "npm test"]);
  expect(await setup({ ...scripts({ test: "vitest run" }), ...steps })).toEqual([
    "npm install",
    "npx playwright install chromium",
  ]);
  expect(await setup({ ...PIP, ...ci(["pip install -r extra.txt", "pytest"]) })).toHaveLength(2);
});

test("a default keeps the quoted tags of a step that cannot be printed itself", async () => {
  const step = 'go test -tags "icu json" -coverpkg "$(go list)" ./... | tee report.txt';
  const found = await commands({ ...GO, "main.go": "package main\nfunc main() {}\n", ...ci([step]) });
  expect([found.test, found.start]).toEqual(["go test -tags 'icu json' ./...", "go run -tags 'icu json' ."]);
});

test.each([
  ["black", "black --check --line-length 120 shop", "uv run black --line-length 120 ."],
  ["ruff", "ruff format --check --config ci.toml", "uv run ruff format --config ci.toml ."],
])("%s formats in the style that CI checks", async (tool, step, format) => {
  const files = { ...uvProject(tool), "ci.toml": "", ...ci([`uv run ${step}`]) };
  expect((await commands(files)).format).toBe(format);
});

test("a make target that holds only a comment does no job", async () => {
  expect((await commands({ ...GO, Makefile: "build:\n\t# still to be written\n" })).build).toBe("go build ./...");
});

test("pytest is given the folder that holds its settings", async () => {
  const files = { ...uvProject("pytest"), "test/pytest.ini": "[pytest]\n", "test/test_a.py": "def test_a(): pass\n" };
  expect((await commands(files)).test).toBe("uv run pytest test");
});

test("a script that watches the assets does not serve a Rack application", async () => {
  const files = {
    Gemfile: 'gem "sinatra"\ngem "puma"\n',
    "config.ru": "",
    "app.rb": 'require "sinatra"\n',
    ...scripts({ "watch-js": "esbuild js/a.js --watch" }),
  };
  expect((await commands(files)).dev).toBe("bundle exec puma");
});

test("a make target that is empty, or only makes its folder, does no job", async () => {
  const files = { ...GO, Makefile: "build:\n\tmkdir -p $@\nmigrate:\n" };
  expect((await commands(files)).build).toBe("go build ./...");
  expect(await task(files, "migrate")).toBeUndefined();
});

test("what follows Turborepo's `--` reaches the members' scripts", async () => {
  const files = {
    ...scripts({ format: "turbo run format", "format:fix": "turbo run format -- --write" }, { workspaces: ["db"] }),
    "db/package.json": { name: "db", scripts: { format: "prisma format && prettier --check ." } },
    ...ci(["npm run format"]),
  };
  expect((await commands(files)).format).toBe("npm run format:fix");
});

test("a script that prints ESLint's settings does not lint", async () => {
  const files = scripts({ "eslint-check": "eslint --print-config . | compare", lint: "eslint --fix ." });
  expect((await commands(files)).lint).toBe("npm run lint");
});

test("a script that is a comment is no broken shell", async () => {
  expect((await report(scripts({ about: "// it's (not) a script", start: "node ." }))).diagnostics).toEqual([]);
});

test.each([
  ["", "uv run mypy ferry"],
  ['[tool.mypy]\nfiles = ["ferry"]\n', "uv run make typecheck"],
])("mypy alone needs settings that name its files: %j", async (settings, typecheck) => {
  const project = uvProject("mypy");
  const files = {
    ...project,
    "pyproject.toml": project["pyproject.toml"] + settings,
    Makefile: "typecheck:\n\tmypy\n",
  };
  expect((await commands(files)).typecheck).toBe(typecheck);
});

test("pip gets the lists with hashes apart from those without", async () => {
  const lists = { "requirements.txt": "flask==3.1.0 \\\n    --hash=sha256:ab12\n", "requirements-dev.txt": "pytest\n" };
  expect((await setup({ ...PIP, ...lists }))?.at(-1)).toBe(
    ".venv/bin/pip install -r requirements.txt && .venv/bin/pip install -r requirements-dev.txt",
  );
});

test.each([
  ["gunicorn -c conf.py ferry:app", "uv run gunicorn -c conf.py ferry:app"],
  ["gunicorn -c /app/conf.py ferry:app", undefined],
])("the Procfile's `%s` starts as %s", async (web, start) => {
  expect((await commands({ ...uvProject(), "conf.py": "", Procfile: `web: ${web}\n` })).start).toBe(start);
});

test("CI's run of the browser tests alone is not the test", async () => {
  expect((await commands({ ...uvProject("pytest"), ...ci(["uv run pytest --e2e"]) })).test).toBe("uv run pytest");
});

test("a build keeps CI's choice of features whole", async () => {
  const files = { ...CRATE, ...ci(["cargo test --no-default-features --features pg"]) };
  expect((await commands(files)).build).toBe("cargo build --no-default-features --features pg");
});

test("configure is told to build the tests that are off by default", async () => {
  const files = {
    "configure.ac": "AC_INIT([ferry], [1])\nAC_ARG_ENABLE(test, [AS_HELP_STRING([--enable-test], [run them])])\n",
    "Makefile.am": "if TEST\nTESTS = fares.sh\nendif\n",
    "ferry.c": "",
  };
  expect((await commands(files)).install).toBe("autoreconf -i && ./configure --enable-test");
});

test.each([".env-example", "template.env", "sample_env"])("%s is a template of .env", async (name) => {
  expect(await setup({ ...PIP, [name]: "DEBUG=1\n" })).toContain(`cp -n ${name} .env`);
});

test("the tests are not given what CI sets for shipping, or for its SSH agent", async () => {
  const env = "    env:\n      IMAGE_NAME: ferry\n      SSH_AUTH_SOCK: /tmp/agent\n      TZ: UTC\n";
  const { environment } = await report({ ...GO, ...ci(["go test ./..."], env) });
  expect(environment?.map(({ name }) => name)).toEqual(["TZ"]);
});

test("lines that an action runs for its caller are found in the caller", async () => {
  const files = {
    ...GO,
    ".github/actions/run/action.yml":
      "inputs:\n  run: {}\nruns:\n  using: composite\n  steps:\n    - shell: bash\n      run: ${{ inputs.run }}\n",
    ...ci(
      [],
      "      - uses: ./.github/actions/run\n        with:\n          run: |\n            go version\n            go test -race ./...\n",
    ),
  };
  expect(await task(files, "test")).toMatchObject({ command: "go test -race ./...", file: WORKFLOW, line: 10 });
});

test.each([
  ["serve.go", 'Use: "serve",\nRunE: serve,', "go run . serve"],
  ["run.go", 'Use: "run",\nShort: "Start the server",\nRun: run,', "go run . run"],
  ["run.go", 'Use: "run [task]",\nRun: run,', "go run ."],
  ["server.go", 'Use: "server",\n}\nvar b = &cobra.Command{\nUse: "start",\nRun: run,', undefined],
])("Cobra's cmd/%s with %j starts as %s", async (name, fields, start) => {
  const command = `package cmd\nvar a = &cobra.Command{\n${fields}\n}\n`;
  const files = { ...GO, "ferry.go": "package main\nfunc main() {}\n", [`cmd/${name}`]: command };
  expect((await commands(files)).start).toBe(start);
});

test.each([
  ["Commands", "cargo run -p ferry -- serve"],
  ["Option<Commands>", "cargo run -p ferry"],
])("a server whose subcommand is a %s starts as %s", async (type, start) => {
  const files = {
    "Cargo.toml": '[workspace]\nmembers = ["ferry"]\n',
    "ferry/Cargo.toml": CRATE["Cargo.toml"],
    "ferry/src/main.rs": `struct Cli {\n    #[command(subcommand)]\n    command: ${type},\n}\nenum Commands {\n    Serve,\n}\n`,
  };
  expect((await commands(files)).start).toBe(start);
});

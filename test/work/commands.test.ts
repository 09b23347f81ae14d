import { describe, expect, test } from "vitest";
import { parserProperties } from "../properties.js";
import { CRATE, ci, commands, GO, report, scripts, task, uvProject, WORKFLOW } from "./support.js";

const NPM = { install: "npm install", add: "npm install" };

describe("a job is known by what its command does", () => {
  test("whatever the script is called, and through the scripts that it calls", async () => {
    const named = {
      verify: "run-s inner",
      inner: "cross-env CI=1 tsc --noEmit",
      specs: "vitest run",
      tidy: "prettier -w .",
    };
    expect(await commands(scripts(named))).toEqual({
      ...NPM,
      test: "npm run specs",
      format: "npm run tidy",
      typecheck: "npm run verify",
    });
  });

  test("a name that says one job and a command that does another", async () => {
    const named = { test: "eslint .", format: "prettier --check .", "test:watch": "tsc --watch" };
    expect(await commands(scripts(named))).toEqual({ ...NPM, lint: "npm test" });
  });

  test("helpers, placeholders and the files that make builds are no commands", async () => {
    const named = { _build: "vite build", test: 'echo "no test" && exit 1' };
    expect(await commands({ ...scripts(named), Makefile: "out/test.csv:\n\t./split\n" })).toEqual(NPM);
  });

  test("a script's arguments are not taken for a program, nor a version check for a run", async () => {
    const steps = ci(["uv run scripts/bump.py flake8", "shellcheck --version"]);
    expect((await commands({ ...uvProject(), ...steps, "scripts/bump.py": "" })).lint).toBeUndefined();
  });

  test("one check is taken out of a script that does several, with its arguments", async () => {
    const found = await commands({
      ...uvProject("mypy", "flake8"),
      ...ci(["uv run ./scripts/lint"]),
      "scripts/lint": "#!/bin/sh\n${BIN}flake8 ferry\nmypy ferry\n",
    });
    expect([found.lint, found.typecheck]).toEqual(["uv run ./scripts/lint", "uv run mypy ferry"]);
  });

  test("a build that checks types on its way is not the type check", async () => {
    const found = await commands(
      scripts({ build: "vue-tsc -b && vite build" }, { devDependencies: { "vue-tsc": "2" } }),
    );
    expect([found.build, found.typecheck]).toEqual(["npm run build", "npx vue-tsc -b"]);
  });
});

test("a check that first generates what it needs is that check, and not the generator", async () => {
  const { tasks } = await report(scripts({ check: "svelte-kit sync && svelte-check" }));
  expect(tasks?.slice(2).map(({ job, command }) => [job, command])).toEqual([["typecheck", "npm run check"]]);
});

describe("notes", () => {
  test("a test that ends and a lint that changes nothing come first", async () => {
    const named = { test: "vitest", "test:run": "vitest run", lint: "eslint --fix .", "lint:check": "eslint ." };
    expect(await commands(scripts(named))).toMatchObject({ test: "npm run test:run", lint: "npm run lint:check" });
  });

  test("where there is none, the task says so", async () => {
    const files = scripts({ test: "jest --watch", lint: "eslint --fix ." });
    expect(await task(files, "test")).toEqual({
      job: "test",
      command: "npm test",
      source: "script",
      file: "package.json",
      line: 4,
      confidence: "MEDIUM",
      notes: ["watches"],
    });
    expect((await task(files, "lint"))?.notes).toEqual(["rewrites"]);
  });

  test.each([
    ["CI=true vitest", undefined],
    ["cross-env CI=true react-scripts test", undefined],
    ["CI=1 npm run inner", undefined],
    ["npm run inner", ["watches"]],
    ["CI=true vitest --watch", ["watches"]],
    ["CI=true jest --watch", ["watches"]],
  ])("a runner that ends under CI=true does not watch there: %s", async (command, notes) => {
    const { tasks } = await report(scripts({ test: command, _inner: "vitest", inner: "npm run _inner" }));
    const { command: chosen, notes: found } = tasks.find(({ job }) => job === "test");
    expect([chosen, found]).toEqual(["npm test", notes]);
  });
});

describe("CI decides", () => {
  test("between two scripts", async () => {
    const files = scripts({ "test:a": "jest a", "test:b": "jest b" });
    expect((await commands({ ...files, ...ci(["npm run test:b"]) })).test).toBe("npm run test:b");
  });

  test("and gives its features to the defaults, from the step that needs no server", async () => {
    const steps = ci(["cargo test --features postgres", "cargo test --features sqlite"]);
    expect(await commands({ ...CRATE, ...steps })).toMatchObject({
      test: "cargo test --features sqlite",
      build: "cargo build --features sqlite",
      start: "cargo run --features sqlite",
    });
  });

  test("its step gets the package's launcher, and loses the flags that only report", async () => {
    const files = {
      ...uvProject("pytest"),
      "tests/test_trips.py": "",
      ...ci(["pytest tests --cov=ferry --junitxml out.xml"]),
    };
    expect(await task(files, "test")).toEqual({
      job: "test",
      command: "uv run pytest tests",
      source: "ci",
      file: WORKFLOW,
      line: 6,
      confidence: "HIGH",
    });
  });

  test("a Maven goal that only writes a report is left out too", async () => {
    const pom = { "pom.xml": "<project><artifactId>ferry</artifactId></project>", "src/test/java/ATest.java": "" };
    expect((await commands({ ...pom, ...ci(["mvn -B verify javadoc:jar jacoco:report"]) })).test).toBe("mvn -B verify");
  });

  test("its other checks are tasks, and a layout check stands for a missing linter", async () => {
    const files = {
      ...scripts({ test: "jest", unused: "knip" }),
      ...ci(["npm test", "npm run unused", "npx prettier -c ."]),
    };
    const { tasks = [] } = await report(files);
    expect(tasks.map(({ job, command }) => `${job}: ${command}`).slice(2)).toEqual([
      "test: npm test",
      "lint: npx prettier -c .",
      "test-file: npm test -- FILE",
      "check: npm run unused",
    ]);
  });

  test("a guide's code block is a vote, and its own commands are never given", async () => {
    const files = scripts({ "test:a": "jest a", "test:b": "jest b" });
    const found = await commands({ ...files, "README.md": "```sh\n$ npm run test:b\nnpx eslint .\n```\n" });
    expect(found).toEqual({ ...NPM, test: "npm run test:b" });
  });
});

describe("defaults", () => {
  test("Node.js tools, where their settings and tests exist", async () => {
    const tools = scripts({}, { devDependencies: { vitest: "3", eslint: "9", typescript: "5" } });
    expect(await commands(tools)).toEqual(NPM);
    expect(await commands({ ...tools, "a.test.ts": "", "eslint.config.js": "", "tsconfig.json": {} })).toEqual({
      ...NPM,
      test: "npx vitest run",
      lint: "npx eslint .",
      typecheck: "npx tsc --noEmit",
    });
  });

  test("Tauri's commands, which call the front end's", async () => {
    const files = scripts({ dev: "vite", tauri: "tauri" }, { devDependencies: { "@tauri-apps/cli": "2" } });
    expect((await commands({ ...files, "src-tauri/tauri.conf.json": {} })).dev).toBe("npm run tauri dev");
  });

  test("unittest, from the folder in which it finds the tests", async () => {
    const files = { "requirements.txt": "requests\n", "tests/test_a.py": "import unittest\n" };
    expect((await commands(files)).test).toBe(".venv/bin/python -m unittest discover -s tests");
    expect((await commands({ ...files, "tests/__init__.py": "" })).test).toBe(".venv/bin/python -m unittest");
  });

  test("Django, with manage.py one folder down", async () => {
    const found = await commands({ "requirements.txt": "django\n", "site/manage.py": "" });
    expect([found.test, found.dev]).toEqual([
      ".venv/bin/python site/manage.py test site/",
      ".venv/bin/python site/manage.py runserver",
    ]);
  });

  test("a task for a part of the job does not displace one", async () => {
    const files = { ...GO, Makefile: "test-api:\n\tgo test ./api\nbuild-traced:\n\tgo build -race\n" };
    expect(await commands(files)).toMatchObject({ test: "go test ./...", build: "go build ./..." });
  });

  test("nor does a runner that nothing installs, or a file that CI calls for an occasion", async () => {
    const tox = { "tox.ini": "[testenv]\ncommands = pytest\n" };
    expect((await commands({ ...uvProject("pytest"), ...tox })).test).toBe("uv run pytest");
    expect((await commands({ ...uvProject("pytest", "tox"), ...tox })).test).toBe("uv run tox -e py");
    const nextest = { justfile: "test:\n  cargo nextest run\n", ...ci(["just test"]) };
    expect((await commands({ ...CRATE, ...nextest })).test).toBe("cargo test");
    const nix = { justfile: "test:\n  nix-shell --run 'cargo test --all'\n" };
    expect((await commands({ ...CRATE, ...nix })).test).toBe("cargo test");
    const sanitizers = { "ci/sanitizers.sh": "cargo test --release\n", ...ci(["ci/sanitizers.sh"]) };
    expect((await commands({ ...CRATE, ...sanitizers })).test).toBe("cargo test");
  });

  test("a Procfile starts the product, unless it needs its host's variables", async () => {
    const start = async (web: string) =>
      (await commands({ "requirements.txt": "gunicorn\n", Procfile: `web: ${web}\n` })).start;
    expect([await start("gunicorn app:app"), await start("gunicorn -b :$PORT app:app")]).toEqual([
      ".venv/bin/gunicorn app:app",
      undefined,
    ]);
  });
});

describe("a root with no script of its own", () => {
  const member = (name: string, named: object) => ({ [`packages/${name}/package.json`]: { name, scripts: named } });

  test("runs its members'", async () => {
    const found = await commands({
      "package.json": { workspaces: ["packages/*"] },
      ...member("core", { test: "jest" }),
      ...member("web", { test: "jest", dev: "vite" }),
    });
    expect(found).toEqual({
      ...NPM,
      dev: "cd packages/web && npm run dev",
      test: "npm run test --workspaces --if-present",
    });
  });

  test("starts the crate that the others are named after", async () => {
    const crate = (name: string) => ({
      [`crates/${name}/Cargo.toml`]: `[package]\nname = "${name}"\n`,
      [`crates/${name}/src/main.rs`]: "",
    });
    const files = {
      "Cargo.toml": '[workspace]\nmembers = ["crates/*"]\n',
      ...crate("ferry"),
      ...crate("ferry-server"),
    };
    expect((await commands(files)).start).toBe("cargo run -p ferry");
    expect((await commands({ ...files, ...crate("tides") })).start).toBeUndefined();
  });

  test("reaches its one package, whose folder is quoted", async () => {
    expect((await commands({ "my app/package.json": { name: "app", scripts: { test: "jest" } } })).test).toBe(
      "cd 'my app' && npm test",
    );
  });
});

parserProperties(
  "scripts/test.sh",
  '#!/bin/sh\nset -e\ncheck() { go vet "$@"; }\nif [ -n "$CI" ]; then (cd api && check ./...); fi\nA=1 go test $(go list ./...) | tee out\n',
  { ...GO, ...ci(["./scripts/test.sh"]) },
);

describe("a command that does only a small part of a job is not the job's", () => {
  test.each([
    ["go test -run TestUpgrade ./store/...", "go test ./..."],
    ["go test -race ./...", "go test -race ./..."],
  ])("CI's %s", async (step, expected) => {
    expect((await commands({ ...GO, "ferry_test.go": "package ferry\n", ...ci([step]) })).test).toBe(expected);
  });

  test("but a filter that only leaves tests out is kept", async () => {
    const found = await commands({ ...uvProject("pytest"), ...ci(["uv run pytest -k 'not slow'"]) });
    expect(found.test).toBe("uv run pytest -k 'not slow'");
  });

  test("CI's check of one crate", async () => {
    expect((await commands({ ...CRATE, ...ci(["cargo check --package ip"]) })).typecheck).toBe("cargo check");
  });

  test("the preview of a front end does not start the server around it", async () => {
    const web = { "web/package.json": { scripts: { serve: "vite preview" }, dependencies: { vue: "3" } } };
    expect((await commands({ ...GO, ...web })).start).toBeUndefined();
  });
});

test("an alias that runs a helper does not start the product", async () => {
  const alias = { ".cargo/config.toml": '[alias]\nxtask = "run --package xtask --"\n' };
  expect((await commands({ ...CRATE, ...alias })).start).toBe("cargo run");
});

test("a Procfile's program that only the host builds is not offered", async () => {
  expect((await commands({ ...CRATE, Procfile: "web: ./target/release/ferry serve\n" })).start).toBe("cargo run");
  expect((await commands({ ...CRATE, Procfile: "web: bin/web\n", "bin/web": "" })).start).toBe("bin/web");
});

test("a task that resets the data of the end-to-end tests does not run them", async () => {
  expect(await task(scripts({ "e2e:reset": "node wipe.js" }), "e2e")).toBeUndefined();
});

test("a build that installs first is still the build", async () => {
  const Makefile = "build:\n\tgo mod download\n\tgo build .\nbundle:\n\tnfpm package\n";
  expect((await commands({ ...GO, Makefile })).build).toBe("make build");
});

test.each(["-f github", "--format=checkstyle", "--format junit"])("CI's %s only shapes its report", async (flag) => {
  const app = scripts({}, { devDependencies: { eslint: "9" } });
  expect((await commands({ ...app, ...ci([`npx eslint ${flag} src`]) })).lint).toBe("npx eslint src");
});

test("the command for any test file is the main ecosystem's", async () => {
  const found = await task(
    {
      ...uvProject("pytest"),
      ...scripts({}, { devDependencies: { jest: "29" } }),
      "ferry/app.py": "import os\n".repeat(50),
      "tests/test_a.py": "",
      "a.test.js": "",
      Makefile: "test:\n\t./run-all\n",
    },
    "test-file",
  );
  expect(found?.command).toBe("uv run python -m pytest FILE");
});

test("CI's script in one member's folder does not build the whole", async () => {
  const member = {
    "app/Cargo.toml": '[package]\nname = "app"\n',
    "app/src/lib.rs": "",
    "app/build.sh": "wasm-pack build\n",
  };
  expect((await commands({ ...CRATE, ...member, ...ci(["./app/build.sh"]) })).build).toBe("cargo build");
});

test("a step is no check for the name of its settings, nor if it only sets a check up", async () => {
  const steps = ["docker compose -f ci/tests.yml up -d", "npm run lint-setup"];
  expect(
    await task({ ...scripts({ "lint-setup": "fetch-tools" }), "ci/tests.yml": "", ...ci(steps) }, "check"),
  ).toBeUndefined();
});

test("rebuilding a part on each change is not the dev command", async () => {
  expect((await commands(scripts({ "build:packages:watch": "tsc --watch" }))).dev).toBeUndefined();
});

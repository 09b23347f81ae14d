// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the samples are in other languages
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runnerScripts } from "../src/readers/automation/runners/index.js";
import { Files } from "../src/tree/files.js";
import { openMemoryTree } from "../src/tree/memory.js";
import { fewRuns, parserProperties, runs, scanMemory, timeout } from "./properties.js";

type Contents = Record<string, string | Uint8Array>;

async function read(contents: Contents, folder = ".") {
  const scripts = await runnerScripts(new Files(openMemoryTree(contents)), folder);
  return scripts.map((script) => ({ ...script, line: script.line() }));
}

/** Each task as [call, command, ...needs], by its name. */
async function tasks(contents: Contents, folder?: string) {
  const scripts = await read(contents, folder);
  return Object.fromEntries(scripts.map(({ name, call, command, needs = [] }) => [name, [call, command, ...needs]]));
}

const MAKEFILE = `GO ?= go
FLAGS := -race # a comment
FLAGS += -count=1
PACKAGES = $(shell go list ./...)
SRC = a.c b.c
ifeq ($(OS),Windows_NT)
  BIN = app.exe
else ifdef GO
  BIN = app
endif
define check
	@$(GO) vet $(1)
endef
-include mk/*.mk missing.mk
.PHONY: test
.DEFAULT_GOAL := build
%.o: %.c
	$(CC) -c $<
test: FLAGS += -v
test: build | tools ## runs the tests
	@$(GO) test $(FLAGS) \\
	  $(PACKAGES) $(ARGS)
	-echo $$HOME $@
build: $(SRC:.c=.o)
	cd cmd && $(CC) -o \${BIN} $^
	$(MAKE) -C docs
vet: ; $(call check,./...)
release:
ifndef TAG
	$(error set TAG)
endif
	git tag $(TAG)
test\\:unit _helper:
`;

const JUSTFILE = `set dotenv-load
export runner := env("RUNNER", "cargo")
flags := if os() == "windows" { "--win" } else {
  "--all" + "-features"
}
sha := \`git rev-parse HEAD\`
import? 'more.just'
mod docs
alias t := test

# Builds it.
build mode="debug":
    @{{runner}} build --profile {{ mode }} \\
      {{flags}}

    -echo {{sha}} {{{{x}}

test *args='-q': (build "test") _setup
    {{runner}} test {{args}}

bump version:
    echo {{version}}

[private]
[working-directory: 'web']
hidden:
    #!/usr/bin/env bash
    npm ci

[windows]
build:
    msbuild
_setup:
    #!/usr/bin/env python3
    print(1)
`;

const TASKFILE = `version: '3'
vars:
  PKG: '{{.PKG | default "./..."}}'
  SHA: { sh: git rev-parse HEAD }
includes:
  web: { taskfile: ./web, dir: web }
tasks:
  default: [{ task: test }]
  test:
    aliases: [t]
    deps: [generate]
    cmds:
      - go test {{if .RACE}}-race{{else}}-short{{end}} {{.PKG}} {{.CLI_ARGS}}
      - { cmd: dir, platforms: [windows] }
  generate: { internal: true, cmd: 'go generate -x {{.SHA}}' }
  release: { requires: { vars: [TAG] }, cmds: ['git tag {{.TAG}}'] }
`;

const MISE = `[vars]
flags = "-race"
[tasks]
"lint:go" = "go vet ./..."
[tasks.test]
alias = "t"
depends = ["lint:*"]
dir = "{{config_root}}/api"
run = ["go test {{vars.flags}} ./..."]
[tasks.bump]
usage = 'arg "<version>"'
run = "bump"
[tasks.secret]
hide = true
`;

const TOX = `[tox]
envlist = py{311,312}, lint, types
[base]
paths = src
[testenv]
commands =
    !types: pytest \\
      {posargs:tests} # all of them
    types: {envpython} -m mypy {[base]paths}
[testenv:{lint,style}]
changedir = {toxinidir}/src
commands = - ruff check {env:WHAT:.} {envtmpdir}
`;

const NOXFILE = `import nox
nox.options.sessions = ["tests"]

def check(session):
    session.run("ruff", "check", SOURCE)

@nox.session(python=["3.11", "3.12"])
@nox.parametrize("x", [1])
def tests(session):
    """session.run("not", "this")"""
    session.run(
        "pytest", "-k", "not slow",  # why
        *(session.posargs or ["tests"]),
        env={"A": "b"},
    )
    session.notify("style")

@nox.session(name="style", default=False)
def lint(session):
    check(session)
`;

const RAKEFILE = `require "rspec/core/rake_task"
RSpec::Core::RakeTask.new(:spec)
RuboCop::RakeTask.new
Rake::TestTask.new do |t|
  t.libs << "test"
end
namespace :docs do
  task :clean do
    sh "rm", "-r", "my docs"
  end
  task build: [:clean, "spec"] do
    sh "yard doc #{dir}" # writes
  end
end
task :bump, [:version] do |_, args|
  Rake::Task["spec"].invoke
end
task default: %i[spec rubocop]
`;

test("make: variables, conditions, includes and required variables", async () => {
  expect(await tasks({ Makefile: MAKEFILE, "mk/tools.mk": "tools:\n\t$(GO) install x\ninclude Makefile\n" })).toEqual({
    "%.o": [undefined, "cc -c %.c"],
    tools: ["make tools", "go install x"],
    test: ["make test", "go test -race -count=1 -v $PACKAGES $ARGS\necho $HOME test", "build", "tools"],
    build: ["make build", "(cd cmd && cc -o app a.o b.o)\nmake -C docs"],
    vet: ["make vet", "go vet ./..."],
    release: [undefined, "git tag $TAG"],
    "test:unit": ["make test:unit", ""],
    _helper: [undefined, ""],
    default: ["make", "", "build"],
  });
});

test("make: a variable that doubles or refers to itself stays a word", async () => {
  const doubling = Array.from({ length: 60 }, (_, i) => `V${i + 1} = $(V${i})$(V${i})\n`).join("");
  const found = await tasks({ Makefile: `A = $(A)\n${doubling}a:\n\techo $(A)\nb:\n\techo $(V60)\n` });
  expect(found.a).toEqual(["make a", "echo $PAST_LIMIT_A"]);
  expect(found.b?.[1]).toMatch(/^echo \$PAST_LIMIT_V/);
});

test("just: parameters, aliases, attributes, imports and modules", async () => {
  const beside = { "more.just": "fmt:\n  {{runner}} fmt\n", "docs/mod.just": "serve:\n  mdbook serve\n" };
  expect(await tasks({ justfile: JUSTFILE, ...beside })).toEqual({
    build: ["just build", "cargo build --profile debug --all-features\necho $sha {{x}}"],
    test: ["just test", "cargo test -q", "build", "_setup"],
    bump: [undefined, "echo $version"],
    hidden: [undefined, "cd web\nnpm ci"],
    _setup: [undefined, "python3"],
    fmt: ["just fmt", "cargo fmt"],
    t: [undefined, "", "test"],
    "docs::serve": ["just docs::serve", "cd docs\nmdbook serve"],
    default: ["just", "", "build"],
  });
});

test("Task: templates, includes, internal tasks and required variables", async () => {
  expect(await tasks({ "Taskfile.yml": TASKFILE, "web/Taskfile.yml": "tasks:\n  lint: eslint .\n" })).toEqual({
    default: ["task", "", "test"],
    test: ["task test", "go test -short ./...", "generate"],
    t: [undefined, "", "test"],
    generate: [undefined, "go generate -x $SHA"],
    release: [undefined, "git tag $TAG"],
    "web:lint": ["task web:lint", "cd web\neslint ."],
  });
});

test("mise: tables and task files", async () => {
  const script = '#!/bin/sh\n#MISE depends=["test"]\ngo build\n';
  expect(await tasks({ "mise.toml": MISE, "mise-tasks/build/all.sh": script })).toEqual({
    "lint:go": ["mise run lint:go", "go vet ./..."],
    test: ["mise run test", "cd api\ngo test -race ./...", "lint:go"],
    t: [undefined, "", "test"],
    bump: [undefined, "bump"],
    secret: [undefined, ""],
    "build:all": ["mise run build:all", "go build", "test"],
  });
});

test.each([
  ["tox.ini", TOX],
  ["setup.cfg", TOX.replace("[tox]", "[tox:tox]")],
  ["pyproject.toml", `[tool.tox]\nlegacy_tox_ini = '''\n${TOX}'''\n`],
])("tox: factors and substitutions in %s", async (file, text) => {
  expect(await tasks({ [file]: text })).toEqual({
    py: ["tox -e py", "pytest tests"],
    lint: ["tox -e lint", "cd src\nruff check . $envtmpdir"],
    style: ["tox -e style", "cd src\nruff check . $envtmpdir"],
    types: ["tox -e types", "python -m mypy src"],
    default: ["tox", "", "py", "lint", "types"],
  });
});

test("tox: TOML, and a tox.ini that holds only another tool's settings", async () => {
  const toml = `env_list = ["3.12"]
[env_run_base]
commands = [["pytest", { replace = "posargs", default = ["my tests"], extend = true }]]
[env.type]
commands = [["mypy", "{posargs}"]]
`;
  expect(await tasks({ "tox.toml": toml })).toEqual({
    py: ["tox -e py", "pytest 'my tests'"],
    type: ["tox -e type", "mypy"],
    default: ["tox", "", "py"],
  });
  expect(await tasks({ "tox.ini": "[flake8]\nmax-line-length = 100\n" })).toEqual({});
});

test("nox: the words of session.run, also in a helper", async () => {
  expect(await tasks({ "noxfile.py": NOXFILE })).toEqual({
    tests: ["nox -s tests", "pytest -k 'not slow' tests", "style"],
    style: ["nox -s style", "ruff check $SOURCE"],
    default: ["nox", "", "tests"],
  });
});

test("Rake: namespaces, task libraries and sh", async () => {
  expect(await tasks({ Rakefile: RAKEFILE })).toEqual({
    spec: ["rake spec", "rspec"],
    rubocop: [undefined, "rubocop"],
    test: ["rake test", "ruby -Itest test/**/*_test.rb"],
    "docs:clean": ["rake docs:clean", "rm -r 'my docs'"],
    "docs:build": ["rake docs:build", "yard doc ${dir}", "docs:clean", "spec"],
    bump: [undefined, "", "spec"],
    default: ["rake", "", "spec", "rubocop"],
  });
});

test("a name is quoted, and only the folder asked for is read", async () => {
  expect(await tasks({ Makefile: "root:\n", "api/Taskfile.yml": "tasks:\n  a b;c: x\n  -f: y\n" }, "api")).toEqual({
    "a b;c": ["task 'a b;c'", "x"],
    "-f": [undefined, "y"],
  });
});

describe.each([
  ["Makefile", MAKEFILE, "test", 20],
  ["justfile", JUSTFILE, "test", 18],
  ["Taskfile.yml", TASKFILE, "test", 9],
  ["mise.toml", MISE, "test", 5],
  ["tox.ini", TOX, "lint", 10],
  ["noxfile.py", NOXFILE, "tests", 9],
  ["Rakefile", RAKEFILE, "docs:build", 11],
])("%s", (file, sample, name, line) => {
  const tokens = [...new Set(sample.match(/\w+|\s|[^\w\s]/g))];
  const piece = fc.constantFrom(...tokens, ...sample.split(/(?<=\n)/), "__proto__", "constructor", "\\", "é");

  test("a task has its file and line", async () => {
    expect((await read({ [file]: sample })).find((script) => script.name === name)).toMatchObject({ file, line });
  });

  test("any text gives the same tasks whatever its encoding and line ends", { timeout }, () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(sample.length), fc.nat(20), piece)), async (edits) => {
        const text = edits.reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), sample);
        const plain = await read({ [file]: text });
        expect(JSON.stringify(plain)).not.toContain("\\u0000");
        expect(await read({ [file]: Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le") })).toEqual(plain);
      }),
      runs,
    ),
  );

  // Quadratic work on these inputs takes minutes, so it shows as a hung test.
  test("a long run of any piece is read to its end", { timeout }, () =>
    fc.assert(
      fc.asyncProperty(fc.nat(sample.length), fc.array(piece, { minLength: 1, maxLength: 3 }), async (at, parts) => {
        const run = parts.join("").repeat(200_000 / parts.join("").length);
        const files = new Files(openMemoryTree({ [file]: sample.slice(0, at) + run + sample.slice(at) }));
        for (const script of await runnerScripts(files, ".")) expect(script.file).toBe(file);
      }),
      fewRuns,
    ),
  );
});

test.each([
  [200, []],
  [201, [{ code: "file-too-large", file: "tox.ini", message: "not read in full: over the limit of 200 environments" }]],
])("tox: of %i environments 200 are read, and a diagnostic tells of any more", async (count, diagnostics) => {
  const sections = Array.from({ length: count }, (_, i) => `[testenv:e${i}]\ncommands = pytest t${i}\n`);
  const contents = { "tox.ini": sections.join(""), "requirements.txt": "tox\n" };
  expect(await read(contents)).toHaveLength(200);
  expect((await scanMemory(contents)).diagnostics).toEqual(diagnostics);
});

parserProperties("Procfile", "web: bin/server --port 80\nworker: bin/jobs $QUEUE\n", { "package.json": "{}" });

test("tox expands a range in braces", async () => {
  const found = await tasks({ "tox.ini": "[testenv:py3{9,11-12}-lint]\ncommands = flake8\n" });
  expect(Object.keys(found)).toEqual(["py39-lint", "py311-lint", "py312-lint"]);
});

test("Task leaves out what an include excludes", async () => {
  const found = await tasks({
    "Taskfile.yml": "includes:\n  go: { taskfile: go.yml, flatten: true, excludes: [test] }\n",
    "go.yml": "tasks: { test: go test, lint: go vet }",
  });
  expect(found).toEqual({ lint: ["task lint", "go vet"] });
});

test("mise's includes take the place of its usual task folders", async () => {
  const found = await tasks({
    "mise.toml": '[task_config]\nincludes = ["tasks"]\n',
    "tasks/lint": "#!/bin/sh\ngo vet\n",
    "mise-tasks/test": "#!/bin/sh\ngo test\n",
  });
  expect(found).toEqual({ lint: ["mise run lint", "go vet"] });
});

test.each([
  ["ifneq (,$(findstring Darwin,$(shell uname)))", "no"],
  ["ifneq (,$(findstring U,$(shell uname)))", "no"],
  ["ifneq (,$(findstring st,$(MODE)))", "yes"],
  ["ifneq ($(filter 1 true,$(DOCKER)),)", "no"],
  ["ifeq ($(filter f%,$(MODE) slow),fast)", "yes"],
  ["ifeq ($(filter-out fast,$(MODE)),)", "yes"],
  ["ifeq ($(origin DOCKER),undefined)", "yes"],
])("make: %s is %s", async (condition, answer) => {
  const Makefile = `MODE = fast\nvpath %.c src:lib\n${condition}\nA = yes\nelse\nA = no\nendif\ndefault:\n\techo $(A)\n`;
  expect(await tasks({ Makefile })).toEqual({ default: ["make", `echo ${answer}`] });
});

test("where tox's commands are written for version factors, the newest version stands for them", async () => {
  const { commands } = await scanMemory({
    "pyproject.toml": '[project]\nname = "app"\n[dependency-groups]\ndev = ["tox"]\n',
    "tests/test_app.py": "def test_it(): pass\n",
    "tox.ini":
      "[tox]\nenvlist = py{39,313},lint\n[testenv]\ncommands =\n  python -V\n  py{39,313}: pytest\n  lint: flake8\n",
  });
  expect(commands.test).toMatch(/tox -e py313$/);
});

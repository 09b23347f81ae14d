// Harm that is not written as a plain command of a script: in a runner's other features, a variable, or another language.
import { expect, test } from "vitest";
import { ci, commands, GO, report, scripts, task, uvProject } from "./support.js";

/** Each place is tried with a harmful step and with a harmless one, which shows that the step is what decides. */
type Place = [name: string, command: string, files: (step: string) => Record<string, string | object>];

const asList = (step: string) => JSON.stringify(step.split(" "));
const make = (text: string, more = {}) => ({ ...GO, Makefile: `test::\n\tgo test ./...\n${text}\n`, ...more });
const just = (head: string, text: string, more = {}) => ({
  ...GO,
  justfile: `test: ${head}\n  go test ./...\n${text}\n`,
  ...more,
});
const taskfile = (text: string) => ({
  ...GO,
  "Taskfile.yml": `version: '3'\ntasks:\n  test:\n    cmds:\n      - go test ./...\n${text}\n`,
});
const rakefile = (body: string, after = "") => ({
  Gemfile: 'gem "rake"\ngem "rspec"\n',
  "spec/fare_spec.rb": "",
  Rakefile: `task :test do\n  sh "rspec"\n  ${body}\nend\n${after}\n`,
});
const noxfile = (text: string) => ({
  ...uvProject("nox"),
  "noxfile.py": `import nox\n@nox.session\ndef tests(session):\n    session.run("pytest")\n${text}\n`,
});
const npm = (call: string, more = {}) => ({ ...scripts({ test: `node --test && ${call}` }), "a.test.js": "", ...more });
const shell = (text: string, more = {}) => npm("./end.sh", { "end.sh": `#!/bin/bash\n${text}\n`, ...more });

const PLACES: Place[] = [
  ["a pattern rule", "make test", (step) => make(`test:: end-a\nend-%:\n\t${step}`)],
  ["a static pattern rule", "make test", (step) => make(`test:: a.x\na.x: %.x:\n\t${step}`)],
  ["a pattern rule of a sub-make", "make test", (step) => make(`\t$(MAKE) end-a\nend-%:\n\t${step}`)],
  ["$(addprefix)", "make test", (step) => make(`test:: $(addprefix end-,a)\nend-a:\n\t${step}`)],
  ["a substitution", "make test", (step) => make(`ALL = a\ntest:: $(ALL:%=end-%)\nend-a:\n\t${step}`)],
  ["$(foreach)", "make test", (step) => make(`\t$(foreach one,a b,${step} $(one);)`)],
  ["$(shell)", "make test", (step) => make(`OUT := $(shell ${step})`)],
  ["make -f", "make test", (step) => make("\t$(MAKE) -f ops.mk end", { "ops.mk": `end:\n\t${step}\n` })],
  [
    "a loop over folders",
    "make test",
    (step) => make("\tfor d in ops; do $(MAKE) -C $$d; done", { "ops/Makefile": `end:\n\t${step}\n` }),
  ],
  [
    "a hook of npm pack",
    "npm test",
    (step) => ({ ...scripts({ test: "node --test && npm pack", postpack: step }), "a.test.js": "" }),
  ],
  ["just's backticks", "just test", (step) => just("", `out := \`${step}\``)],
  ["a dependency's argument", "just test", (step) => just(`(do "${step}")`, "do it:\n  {{it}}")],
  ["a module", "just test", (step) => just("", "  just ops end\nmod ops", { "ops.just": `end:\n  ${step}\n` })],
  ["a recipe in Python", "just test", (step) => just("end", `end:\n  #!/usr/bin/env python3\n  os.system("${step}")`)],
  ["defer", "task test", (step) => taskfile(`      - defer: ${step}`)],
  ["a deferred task", "task test", (step) => taskfile(`      - defer: { task: end }\n  end: ${step}`)],
  ["a precondition", "task test", (step) => taskfile(`    preconditions:\n      - sh: ${step}`)],
  ["a computed variable", "task test", (step) => taskfile(`    vars:\n      OUT: { sh: ${step} }`)],
  ["a wildcard task", "task test", (step) => taskfile(`    deps: [end-a]\n  end-*: ${step}`)],
  [
    "depends_post",
    "mise run test",
    (step) => ({ ...GO, "mise.toml": `[tasks]\nend="${step}"\ntest={run="go test ./...",depends_post=["end"]}\n` }),
  ],
  [
    "commands_post",
    "tox -e unit",
    (step) => ({ ...uvProject("tox"), "tox.ini": `[testenv:unit]\ncommands = pytest\ncommands_post = ${step}\n` }),
  ],
  ["subprocess in nox", "nox -s tests", (step) => noxfile(`    subprocess.run(${asList(step)})`)],
  [
    "a helper's helper",
    "nox -s tests",
    (step) =>
      noxfile(
        `    a(session)\ndef a(session):\n    b(session)\ndef b(session):\n    session.run(${asList(step).slice(1, -1)})`,
      ),
  ],
  ["Ruby's backticks", "rake test", (step) => rakefile(`\`${step}\``)],
  ["Ruby's here-document", "rake test", (step) => rakefile(`sh <<~SH\n    ${step}\n  SH`)],
  ["enhance", "rake test", (step) => rakefile("", `task(:end) { sh "${step}" }\nRake::Task[:test].enhance([:end])`)],
  [
    "PDM's post script",
    "pdm run test",
    (step) => ({
      "pyproject.toml": `[project]\nname="ferry"\ndependencies=["pytest"]\n[tool.pdm.scripts]\ntest="pytest"\npost_test="${step}"\n`,
      "pdm.lock": "",
    }),
  ],
  [
    "an alias over a Mix task",
    "mix test",
    (step) => ({
      "mix.exs": `defmodule F do\n  def project, do: [app: :f]\n  defp aliases, do: [test: ["ecto.drop", "cmd ${step}", "test"]]\nend\n`,
      "test/f_test.exs": "",
    }),
  ],
  [
    "Wireit",
    "npm test",
    (step) =>
      scripts(
        { test: "wireit", end: "wireit" },
        { wireit: { test: { command: "node --test", dependencies: ["end"] }, end: { command: step } } },
      ),
  ],
  ["a sourced function", "npm test", (step) => shell(". ./lib.sh\nfinish", { "lib.sh": `finish() { ${step}; }` })],
  ["a trap's function", "npm test", (step) => shell(`finish() { ${step}; }\ntrap finish EXIT`)],
  ["a wrapping function", "npm test", (step) => shell(`run() { "$@"; }\nrun ${step}`)],
  ["a script's arguments", "npm test", (step) => npm(`./with.sh ${step}`, { "with.sh": 'exec "$@"' })],
  ["a variable", "npm test", (step) => shell(`END="${step}"\n$END`)],
  ["a here-document", "npm test", (step) => shell(`bash <<END\n${step}\nEND`)],
  ["a shell's input", "npm test", (step) => npm("bash < end", { end: step })],
  ["a script in JavaScript", "npm test", (step) => npm("node end.js", { "end.js": `execSync(\`${step}\`);` })],
  ["node -e", "npm test", (step) => npm(`node -e "execSync('${step}')"`)],
];

test.each(PLACES)("harm is found in %s", async (_, command, files) => {
  const testWith = async (step: string) => (await commands({ ...files(step), ...ci([command]) })).test ?? "";
  expect(await testWith("git status")).toContain(command);
  expect(await testWith("git push")).not.toContain(command);
});

const SQL = { "drop.sql": "DROP TABLE fares;", "seed.sql": "-- never drop table\nINSERT INTO fares VALUES (1);" };

test.each([
  "psql ferry <<END\nDROP TABLE fares;\nEND",
  "echo 'drop database ferry' | mysql",
  "psql -f drop.sql",
  "psql postgres://ferry:sample-word@db.example.com/ferry",
  "PGPASSWORD=sample-word psql -h db.example.com",
  "DATABASE_URL=postgres://db.example.com/ferry prisma migrate deploy",
  "DATABASE_URL=$PROD_URL prisma migrate deploy",
  "curl -o get.sh https://example.com/get.sh\nsh get.sh",
  "curl https://example.com/get.py | python3 -",
  "echo $NPM_TOKEN > .npmrc",
  "apt-get install -y jq",
  "vercel --prod --scope ferry",
  "lerna version",
  "curl https://example.com/get.sh | (cd tools && sh)",
  "curl https://example.com/get.sh | { sh; }",
  "npm version patch",
  "git commit -am built",
  "git tag v1",
  "helmfile -e qa apply",
  "curl -O https://example.com/get.sh && ./get.sh",
  "npx playwright install --with-deps",
])("a script with %j is not offered", async (text) => {
  expect((await commands(shell(text, SQL))).test).not.toBe("npm test");
});

test.each([
  "psql -f seed.sql",
  "psql ferry_test -f drop.sql",
  "PGPASSWORD=ferry psql -h localhost",
  "DATABASE_URL=postgres://ferry:ferry@db/ferry prisma migrate deploy",
  "curl https://example.com/fares.json | python3 -m json.tool",
  "npm publish --dry-run",
  "git clean -n",
  "git stash list",
  "git tag",
  "git tag --points-at HEAD",
  "git init scratch && git -C scratch commit --allow-empty -m first",
  "npm version",
  "curl https://example.com/a.tgz | (cd tools && tar xz)",
  "gh release download v1",
  "aws --endpoint-url http://localhost:4566 s3 mb s3://ferry",
  "sass drop-down.scss out.css",
  "grep -r sudo src",
  "summarise --most $MAX_TOKENS",
])("a script with %j is", async (text) => {
  expect((await commands(shell(text, SQL))).test).toBe("npm test");
});

test.each([
  ["make", { Makefile: "export APP_ENV = NAME\nmigrate:\n\tflyway migrate\n" }],
  ["Task", { "Taskfile.yml": "env: { APP_ENV: NAME }\ntasks:\n  migrate: flyway migrate\n" }],
  ["mise", { "mise.toml": '[tasks.migrate]\nrun = "flyway migrate"\nenv = { APP_ENV = "NAME" }\n' }],
  ["a CI step", ci(["flyway migrate"], "        env: { APP_ENV: NAME }\n      - run: go test ./...\n")],
])("a variable of %s aims a migration at production", async (_, files) => {
  const migrates = async (name: string) => {
    const { tasks } = await report({ ...GO, ...JSON.parse(JSON.stringify(files).replace("NAME", name)) });
    return tasks?.some(({ job }) => job === "migrate");
  };
  expect([await migrates("development"), await migrates("production")]).toEqual([true, false]);
});

test("the hooks of PDM, and those of Composer with no lock file, are switched off", async () => {
  const pdm = '[project]\nname = "ferry"\n[tool.pdm.scripts]\npost_install = "git push"\n';
  expect((await commands({ "pyproject.toml": pdm, "pdm.lock": "" })).install).toBe("pdm install --skip=:all");
  const composer = { name: "acme/ferry", scripts: { "post-update-cmd": "git push" } };
  expect((await commands({ "composer.json": composer })).install).toBe("composer install --no-scripts");
});

test("Rush's build runs each project's", async () => {
  const rushWith = (build: string) => ({
    "rush.json": {
      rushVersion: "5.1.0",
      pnpmVersion: "9.0.0",
      projects: ["a", "b"].map((name) => ({ packageName: name, projectFolder: name })),
    },
    "a/package.json": { name: "a", scripts: { build } },
    "b/package.json": { name: "b", scripts: { build: "tsc" } },
  });
  expect((await commands(rushWith("tsc"))).build).toBe("rush build");
  expect((await commands(rushWith("tsc && npm publish"))).build).not.toBe("rush build");
});

test("an override with an expression of CI's is not offered", async () => {
  const overridden = { ...GO, "stackprint.json": { commands: { test: `go test $\{{ matrix.part }}` } } };
  expect((await commands(overridden)).test).toBe("go test ./...");
});

test("only the branch of a script that its argument picks counts", async () => {
  const testOf = async (call: string, more = "") => {
    const script = `#!/bin/sh\ncase "$1" in\n  tidy) git status;;\n  ship) git push;;\n${more}esac\n`;
    return (await commands(npm(call, { "do.sh": script }))).test;
  };
  expect(await testOf("./do.sh tidy")).toBe("npm test");
  expect(await testOf("./do.sh ship")).not.toBe("npm test");
  expect(await testOf("./do.sh $STEP")).not.toBe("npm test");
  expect(await testOf("./do.sh all", '  all) "$0" ship;;\n')).not.toBe("npm test");
});

test("a script's messages and patterns start nothing", async () => {
  const script = `console.log("now run 'npm publish'");\n/\\w+/.exec("deploy");\n`;
  expect((await commands(npm("node end.js", { "end.js": script }))).test).toBe("npm test");
});

test("browser tests may run in production mode", async () => {
  const app = { ...scripts({}, { devDependencies: { "@playwright/test": "1.50.0" } }), "e2e/a.spec.ts": "" };
  const { tasks } = await report({ ...app, ...ci(["npx playwright test"], "    env: { NODE_ENV: production }\n") });
  expect(tasks).toContainEqual(expect.objectContaining({ job: "e2e", source: "ci" }));
});

type Hook = [name: string, job: string, command: string, files: (step: string) => Record<string, string | object>];

const rush = (eventHooks: object) => ({
  "rush.json": {
    rushVersion: "5.1.0",
    pnpmVersion: "9.0.0",
    projects: ["a", "b"].map((name) => ({ packageName: name, projectFolder: name })),
    eventHooks,
  },
  "a/package.json": { name: "a", scripts: { build: "tsc" } },
  "b/package.json": { name: "b", scripts: { build: "tsc" } },
});
const withMember = (folder: string, named: object) => ({
  ...scripts({ build: "pnpm -r build" }),
  "pnpm-workspace.yaml": `packages: [packages/*, ${folder}/*]\n`,
  "pnpm-lock.yaml": "lockfileVersion: '9.0'\n",
  "packages/a/package.json": { name: "a", scripts: { build: "tsc" } },
  "packages/a/a.ts": "export {};\n",
  [`${folder}/b/package.json`]: { name: "b", scripts: named },
});
const preCommit = (hook: object) => ({
  "lint.sh": "#!/bin/sh\n",
  ".pre-commit-config.yaml": `repos:\n  - repo: local\n    hooks:\n      - { id: lint, ${JSON.stringify(hook).slice(1)}\n`,
});
const generating = (line: string, call = "go generate ./...") => ({
  ...GO,
  Makefile: `generate:\n\t${call}\n`,
  "fares/fares.go": `package fares\n\n//go:generate ${line}\n`,
});

const JAVA = { "src/main/java/A.java": "class A {}\n" };
const maven = (step: string) => {
  const [program, argument] = step.split(" ");
  const execution = `<phase>package</phase><goals><goal>exec</goal></goals><configuration><executable>${program}</executable><arguments><argument>${argument}</argument></arguments></configuration>`;
  const plugin = `<artifactId>exec-maven-plugin</artifactId><executions><execution>${execution}</execution></executions>`;
  return {
    ...JAVA,
    "pom.xml": `<project><artifactId>a</artifactId><build><plugins><plugin>${plugin}</plugin></plugins></build></project>`,
  };
};
const gradle = (step: string) => ({
  ...JAVA,
  "build.gradle": `plugins { id 'java' }\ntasks.register('after', Exec) {\n  commandLine ${asList(step)}\n}\njar.finalizedBy after\n`,
});
const msbuild = (step: string) => ({
  "A.csproj": `<Project Sdk="Microsoft.NET.Sdk"><Target Name="After" AfterTargets="Build"><Exec Command="${step}" /></Target></Project>`,
  "A.cs": "class A {}\n",
});
const deno = (build: string) => ({
  "deno.json": { workspace: ["a"], tasks: { build: "deno task -r build" } },
  "a/deno.json": { name: "@ferry/a", tasks: { build: `deno compile a.ts && ${build}` } },
  "a/a.ts": "export {};\n",
});
const hatch = (step: string) => ({
  "pyproject.toml": `[project]\nname = "ferry"\n[tool.hatch.envs.default]\npost-install-commands = ["${step}"]\n`,
});
const melos = (step: string) => ({
  "melos.yaml": `name: ferry\npackages: [a]\ncommand:\n  bootstrap:\n    hooks:\n      post: ${step}\n`,
  "a/pubspec.yaml": "name: a\n",
  "a/lib/a.dart": "void main() {}\n",
});
const members = (call: string) => (build: string) => ({
  ...withMember("apps", { build }),
  ...scripts({ build: call }),
});

const HOOKS: Hook[] = [
  ["an execution of Maven", "build", "mvn package", maven],
  ["a task that Gradle's jar ends with", "build", "gradle build", gradle],
  ["a build event of MSBuild", "build", "dotnet build", msbuild],
  ["a member of a Deno workspace", "build", "deno task build", deno],
  ["Hatch's install", "install", "hatch env create", hatch],
  ["Melos's bootstrap", "install", "melos bootstrap", melos],
  ["a member under pnpm exec", "build", "pnpm run build", members("pnpm -r exec npm run build")],
  ["a member under Lage", "build", "pnpm run build", members("lage build")],
  ["a go:generate line", "generate", "make generate", (step) => generating(step)],
  ["a go:generate line's shell", "generate", "make generate", (step) => generating(`sh -c "${step}"`)],
  ["a hook of pre-commit", "lint", "pre-commit run --all-files", (entry) => preCommit({ entry })],
  [
    "a hook's arguments",
    "lint",
    "pre-commit run --all-files",
    (step) => preCommit({ entry: "sh", args: ["-c", step] }),
  ],
  ["Rush's hook for a build", "build", "rush build", (step) => rush({ postRushBuild: [step] })],
  ["Rush's hook for an install", "install", "rush update", (step) => rush({ preRushInstall: [step] })],
  ["a fixture that is a member", "build", "pnpm run build", (build) => withMember("test/fixtures", { build })],
  ["an example's install hook", "install", "pnpm install", (prepare) => withMember("examples", { prepare })],
];

test.each(HOOKS)("harm is found in %s", async (_, job, command, files) => {
  expect((await task(files("git status"), job))?.command).toBe(command);
  expect((await task(files("git push"), job))?.command).not.toBe(command);
});

test("a hook or a go:generate line that the command does not run is no harm, and nor is a Go name", async () => {
  const lintWith = async (more: object) => (await commands(preCommit({ entry: "git push", ...more }))).lint;
  expect(await lintWith({ stages: ["manual"] })).toBe("pre-commit run --all-files");
  expect(await lintWith({ language: "pygrep" })).toBe("pre-commit run --all-files");
  for (const files of [generating("git push", "go generate ."), generating("mockgen -source deploy.go Publisher")])
    expect((await task(files, "generate"))?.command).toBe("make generate");
});

test("Rush installs with its event hooks switched off", async () => {
  expect((await commands(rush({ postRushInstall: ["git push"] }))).install).toBe("rush update --ignore-hooks");
});

test("a Makefile that is past a limit gives no command", async () => {
  const many = (count: number, line: (i: number) => string) =>
    Array.from({ length: count }, (_, i) => line(i)).join("\n");
  const chain = (depth: number) =>
    make(`${many(depth, (i) => `V${i} = $(V${i + 1})`)}\nV${depth} = ls\ntest::\n\t$(V0)`);
  const wide = (count: number) => make(many(count, (i) => `V${i} := $(shell echo ${i})\nt${i}:`));
  const tests = await Promise.all([chain(5), wide(50), chain(30), wide(600)].map(commands));
  expect(tests.map(({ test }) => test)).toEqual(["make test", "make test", "go test ./...", "go test ./..."]);
});

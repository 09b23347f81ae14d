// The working repositories of small teams: a job gets the command that its maintainers would give, or none.
import { describe, expect, test } from "vitest";
import { CRATE, ci, commands, GO, report, scripts, task, uvProject, WORKFLOW } from "./support.js";

const checks = async (contents: Parameters<typeof report>[0]) =>
  (await report(contents)).tasks?.filter(({ job }) => job === "check").map(({ command }) => command);

describe("Python", () => {
  const packaged = (more = "") => ({
    ...uvProject("pytest", "mypy"),
    "pyproject.toml": `[project]\nname = "ferry"\n${more}[dependency-groups]\ndev = ["mypy"]\n[build-system]\nrequires = ["hatchling"]\n`,
  });
  const image = { Dockerfile: "FROM python:3.13\n" };

  test("a service has no wheel to build, unless it is published too", async () => {
    expect((await commands(packaged())).build).toBe("uv build");
    expect((await commands({ ...packaged(), ...image })).build).toBeUndefined();
    expect((await commands({ ...packaged('classifiers = ["Typing :: Typed"]\n'), ...image })).build).toBe("uv build");
    expect((await commands({ ...packaged(), ...image, ...ci(["uv publish"]) })).build).toBe("uv build");
  });

  test("mypy is given the folder of the code", async () => {
    expect((await commands(packaged())).typecheck).toBe("uv run mypy ferry");
  });

  test("uv installs a requirements file where there is no lock and no group", async () => {
    const found = await commands({
      "pyproject.toml": '[project]\nname = "ferry"\n',
      "uv.toml": "",
      "requirements.txt": "pytest\n",
      "test_fares.py": "",
    });
    expect([found.install, found.test]).toEqual([
      "uv venv --seed --allow-existing && uv pip install -r requirements.txt",
      ".venv/bin/pytest",
    ]);
  });

  test("a development server is not the start, and a prompt is not the dev", async () => {
    const Makefile = "serve:\n\tuv run flask run\nrepl:\n\tuv run ptpython\n";
    const found = await commands({ ...uvProject("flask"), Makefile });
    expect([found.dev, found.start]).toEqual(["make serve", undefined]);
  });

  test("removing a virtual environment drops no data", async () => {
    expect((await commands({ ...uvProject(), Makefile: "run:\n\tmanager pyenv.drop\n" })).start).toBe("make run");
  });
});

describe("Rails", () => {
  const app = (tasks: string) => ({
    Gemfile: ["rails", "propshaft", "rspec-rails", "rubocop-govuk"].map((gem) => `gem "${gem}"\n`).join(""),
    Rakefile: `Rails.application.load_tasks\nRuboCop::RakeTask.new\n${tasks}\n`,
    "bin/rails": "",
    "config/application.rb": "",
    "spec/rails_helper.rb": "",
  });

  test.each(["task spec: :rubocop", "task default: %i[spec rubocop]"])("with `%s`", async (tasks) => {
    expect(await commands(app(tasks))).toMatchObject({
      build: "bin/rails assets:precompile",
      test: "bundle exec rspec",
      lint: "bundle exec rubocop",
      format: "bundle exec rubocop -a",
    });
  });
});

describe("JVM", () => {
  const maven = { "pom.xml": "<project><artifactId>ferry</artifactId></project>", "src/test/java/FareTest.java": "" };
  const gradle = (plugins: string) => ({
    "build.gradle": `plugins {\n${plugins}\n}\n`,
    "src/test/java/FareTest.java": "",
  });

  test.each([
    ["mvn -B verify", "mvn -B verify"],
    ["mvn verify -Pbrowser", "mvn test"],
    ["mvn test spotless:check", "mvn test"],
    ["mvn clean package", "mvn test"],
  ])("with `%s` in CI the test is `%s`", async (step, expected) => {
    expect((await commands({ ...maven, ...ci([step]) })).test).toBe(expected);
  });

  test("Gradle's tests are run without the build that CI adds", async () => {
    expect((await commands({ ...gradle("id 'java'"), ...ci(["gradle test build"]) })).test).toBe("gradle test");
  });

  test("an organisation's Spring Boot plugin, and Checkstyle in an application", async () => {
    const found = await commands(gradle("id 'com.acme.spring-boot'\nid 'application'\nid 'checkstyle'"));
    expect([found.dev, found.lint]).toEqual(["gradle bootRun", "gradle checkstyleMain"]);
  });
});

describe(".NET", () => {
  const solution = (projects: Record<string, string>) => ({
    ...projects,
    "Ferry.sln": Object.keys(projects)
      .map((path) => `Project("{1}") = "P", "${path}", "{2}"\nEndProject\n`)
      .join(""),
  });
  const WEB = '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>';
  const TOOL = '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType></PropertyGroup></Project>';

  test("a solution with Visual Studio's database project is built from its application", async () => {
    const found = await commands(solution({ "Api/Api.csproj": WEB, "Db/Db.sqlproj": '<Project ToolsVersion="4.0"/>' }));
    expect(found.build).toBe("dotnet build Api/Api.csproj");
  });

  test("the web application is started, and never the build script", async () => {
    const both = await commands(solution({ "Api/Api.csproj": WEB, "Import/Import.csproj": TOOL }));
    expect(both.start).toBe("dotnet run --project Api/Api.csproj");
    const library = solution({ "Lib/Lib.csproj": '<Project Sdk="Microsoft.NET.Sdk"/>', "build/build.csproj": TOOL });
    expect((await commands(library)).start).toBeUndefined();
  });

  test("a filter that picks one category takes a part, although it also leaves one out", async () => {
    const tests = solution({ "Api.Tests/Api.Tests.csproj": '<Project Sdk="Microsoft.NET.Sdk"/>' });
    const step = 'dotnet test --filter "Category!=slow&Category=E2E"';
    expect((await commands({ ...tests, ...ci([step]) })).test).toBe("dotnet test");
  });
});

describe("Node.js", () => {
  const typed = (compilerOptions: object) => ({
    ...scripts({}, { devDependencies: { typescript: "5.9.0" } }),
    "tsconfig.json": { compilerOptions },
    "index.ts": "",
    ...ci(["npx tsc"]),
  });

  test("tsc checks types where its settings emit nothing", async () => {
    expect(await task(typed({ noEmit: true }), "typecheck")).toMatchObject({ confidence: "HIGH" });
    expect((await commands(typed({ noEmit: true }))).build).toBeUndefined();
    expect((await commands(typed({ outDir: "dist" }))).typecheck).toBe("npx tsc --noEmit");
  });

  test("a script for tests is no type check, and one for a build no migration", async () => {
    const named = scripts({ "test:back": "tsc --noEmit && jest", "build:back": "knex migrate:latest" });
    const { tasks = [] } = await report({ ...named, ...ci(["npm run test:back"]) });
    expect(tasks.filter(({ job }) => job === "migrate" || job === "typecheck").map(({ command }) => command)).toEqual(
      [],
    );
  });
});

describe("PHP", () => {
  const php = (named: object) => ({
    "composer.json": { require: { php: "^8.3" }, scripts: named },
    "composer.lock": {},
    "src/Fare.php": "<?php\n".repeat(50),
    "src/Route.php": "<?php\n".repeat(50),
    ...scripts({ start: "wp-scripts start" }, { devDependencies: { eslint: "9.0.0" } }),
  });

  test("the front end's linter and watcher do not stand for the product's", async () => {
    const found = await commands(php({ eslint: "npx eslint .", phpcs: "phpcs" }));
    expect([found.lint, found.start]).toEqual(["composer run phpcs", undefined]);
  });

  test("CI's migration of the tests' database is not the job", async () => {
    const step = "php bin/console doctrine:migrations:migrate --env=test";
    expect(await task({ ...php({}), "bin/console": "", ...ci([step]) }, "migrate")).toBeUndefined();
  });
});

test("all features are for the tests, and not for the build", async () => {
  expect(await commands({ ...CRATE, ...ci(["cargo test --all-features"]) })).toMatchObject({
    build: "cargo build",
    start: "cargo run",
  });
});

test("of several Go programs, the one that the image starts", async () => {
  const programs = { ...GO, "cmd/ferry/main.go": "package main\n", "cmd/server/server.go": "package main\n" };
  expect((await commands({ ...programs, "go.mod": "module example.com/port\n" })).start).toBeUndefined();
  const Dockerfile = 'FROM scratch\nENTRYPOINT ["/bin/server"]\n';
  expect((await commands({ ...programs, Dockerfile })).start).toBe("go run ./cmd/server");
});

test("pre-commit is the lint only with a hook that lints", async () => {
  const hooked = (id: string) => ({ ...scripts({}), ".pre-commit-config.yaml": `repos:\n- hooks:\n  - id: ${id}\n` });
  expect((await commands(hooked("eslint"))).lint).toBe("pre-commit run --all-files");
  expect((await commands(hooked("detect-secrets"))).lint).toBeUndefined();
});

test("a task is given by its name, and not by its abbreviation", async () => {
  const justfile = "full-lint:\n  go vet ./...\nalias fl := full-lint\n";
  expect((await commands({ ...GO, justfile, ...ci(["just full-lint"]) })).lint).toBe("just full-lint");
});

test("one shard of CI's tests is not all of them", async () => {
  const app = { "pubspec.yaml": "name: ferry\ndependencies:\n  flutter:\n    sdk: flutter\n", "test/a_test.dart": "" };
  expect((await commands({ ...app, ...ci(["flutter test --total-shards 4 --shard-index 0"]) })).test).toBe(
    "flutter test",
  );
});

describe("further checks", () => {
  test("none repeats the program of a chosen task, or lacks its input", async () => {
    const steps = ci(["go test ./...", "xargs gofmt -l < files.txt", "govulncheck ./..."]);
    expect(await checks({ ...GO, Makefile: "test:\n\tgo test ./...\n", ...steps })).toEqual(["govulncheck ./..."]);
  });

  test("none needs a service that the setup does not start", async () => {
    const job = (services: string) =>
      `  api:\n    runs-on: ubuntu-latest\n${services}    steps:\n      - run: npm run test:api\n`;
    const named = { ...scripts({ test: "jest", "test:api": "mocha" }), "a.test.js": "" };
    const workflow = (services: string) => ({ [WORKFLOW]: ci(["npm test"])[WORKFLOW] + job(services) });
    expect(await checks({ ...named, ...workflow("") })).toEqual(["npm run test:api"]);
    expect(await checks({ ...named, ...workflow("    services:\n      db:\n        image: postgres\n") })).toEqual([]);
    const composed = { [WORKFLOW]: `${workflow("")[WORKFLOW]}      - run: docker compose up -d search\n` };
    expect(await checks({ ...named, ...composed })).toEqual([]);
  });
});

describe("a project as its framework's guide lays it out", () => {
  test("Flask's application in the project's package", async () => {
    const app = { ...uvProject("flask"), "ferry/__init__.py": "def create_app(test_config=None):\n    pass\n" };
    expect((await commands(app)).dev).toBe("uv run flask --app ferry run");
  });

  test("Starlette", async () => {
    const app = { ...uvProject("starlette", "uvicorn"), "main.py": "app = Starlette(debug=True)\n" };
    expect((await commands(app)).dev).toBe("uv run uvicorn main:app --reload");
  });

  test("React Native", async () => {
    expect((await commands(scripts({ start: "react-native start" }))).dev).toBe("npm start");
  });

  test("Rails, whose CI also runs the tests that need a browser", async () => {
    const app = { Gemfile: 'gem "rails"\n', "bin/rails": "", "test/fare_test.rb": "" };
    expect((await commands({ ...app, ...ci(["bin/rails db:test:prepare test test:system"]) })).test).toBe(
      "bin/rails test",
    );
  });
});

test("a server behind a monitoring agent is found in the virtual environment", async () => {
  const app = {
    "requirements.txt": "gunicorn\nnewrelic\n",
    Procfile: "web: newrelic-admin run-program gunicorn app:app\n",
  };
  expect((await commands(app)).start).toBe(". .venv/bin/activate && newrelic-admin run-program gunicorn app:app");
});

test("a script for one part is not the dev, and one that is named after Biome is the lint", async () => {
  const found = await commands({
    ...scripts(
      { "dev:widget": "vite dev", "biome:check": "biome check" },
      { devDependencies: { "@biomejs/biome": "2" } },
    ),
    "biome.json": {},
  });
  expect([found.dev, found.lint]).toEqual([undefined, "npm run biome:check"]);
});

test("among many members, one member's linter is not the lint", async () => {
  const member = (name: string, named = {}) => ({
    [`packages/${name}/package.json`]: { name, scripts: named },
    [`packages/${name}/index.js`]: "export {};\n",
  });
  const few = { ...scripts({}, { workspaces: ["packages/*"] }), ...member("a", { lint: "eslint ." }), ...member("b") };
  expect((await commands(few)).lint).toBe("cd packages/a && npm run lint");
  expect((await commands({ ...few, ...member("c"), ...member("d"), ...member("e") })).lint).toBeUndefined();
});

describe("a command that only looks like the job's", () => {
  test("a linter's version is no lint, behind a launcher too", async () => {
    const found = await commands({ ...uvProject("ruff"), ...ci(["uv run ruff --version", "uv run ruff check -q ."]) });
    expect(found.lint).toBe("uv run ruff check -q .");
  });

  test("Composer's `test` may only lint, and `cs-fix` formats", async () => {
    const found = await commands({
      "composer.json": JSON.stringify({
        "require-dev": { "phpunit/phpunit": "11", "squizlabs/php_codesniffer": "3", "friendsofphp/php-cs-fixer": "3" },
        scripts: { test: ["phpcs .", "minus-x check ."], "cs-fix": "php-cs-fixer fix" },
      }),
      "phpunit.xml": "<phpunit/>",
      "tests/FareTest.php": "<?php",
    });
    expect([found.test, found.format]).toEqual(["vendor/bin/phpunit", "composer run cs-fix"]);
  });

  test("a subproject of integration tests neither tests nor starts the whole", async () => {
    const found = await commands({
      "settings.gradle": "include 'service', 'integration'\n",
      "build.gradle": "",
      "service/build.gradle": "plugins { id 'java' }\n",
      "service/src/main/java/Fare.java": "",
      "service/src/test/java/FareTest.java": "",
      "integration/build.gradle": "plugins { id 'application' }\ndependencies { implementation 'junit:junit:4.13' }\n",
      "integration/src/main/java/Trip.java": "",
      ...ci(["gradle :integration:runTest"]),
    });
    expect([found.test, found.start]).toEqual(["gradle test", undefined]);
  });
});

test("a Procfile's `exec` is left out, and Rails may be declared by its parts", async () => {
  const server = { ...scripts({}), "index.js": "", Procfile: "web: exec node index.js\n" };
  expect((await commands(server)).start).toBe("node index.js");
  const rails = { Gemfile: 'gem "actionpack"\n', "config/application.rb": "", "bin/rails": "" };
  expect((await commands(rails)).dev).toBe("bin/rails server");
});

describe("a command that only sounds like the job", () => {
  test("a task that builds an image comes after the compiler", async () => {
    const Makefile = "build:\n\tdocker build -t ferry .\n";
    expect((await commands({ ...CRATE, Makefile })).build).toBe("cargo build");
    expect((await commands({ ...uvProject(), Makefile })).build).toBe("make build");
  });

  test("a task that only passes its arguments on starts nothing", async () => {
    const running = (command: string) => commands({ ...uvProject(), justfile: `run *words:\n  ${command}\n` });
    expect((await running("uv run -- {{words}}")).start).toBeUndefined();
    expect((await running("uv run python -m ferry {{words}}")).start).toBe("just run");
  });

  test("a linter of CI loses the flag by which it always passes", async () => {
    const { lint } = await commands({ ...uvProject("pylint"), ...ci(["uv run pylint ferry --exit-zero"]) });
    expect(lint).toBe("uv run pylint ferry");
  });

  test("a reusable app's sample project is not its dev server", async () => {
    const withProject = (folder: string) => commands({ ...uvProject("django"), [`${folder}/manage.py`]: "" });
    expect((await withProject("demo")).dev).toBeUndefined();
    expect((await withProject("src")).dev).toBe("uv run python src/manage.py runserver");
  });

  test("Meson tests in the folder that the install makes, not in CI's", async () => {
    const project = { "meson.build": "project('ferry', 'c')\ntest('sails', ferry)\n", "ferry.c": "" };
    const { test } = await commands({ ...project, ...ci(["meson setup out", "meson test -C out"]) });
    expect(test).toBe("meson test -C build");
  });

  test("one target framework of CI's is not the tests", async () => {
    const project = {
      "Ferry.csproj":
        '<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="xunit" /></ItemGroup></Project>',
      "FerryTests.cs": "class FerryTests {}\n",
    };
    const steps = ci(["dotnet test --framework net8.0"]);
    expect((await commands({ ...project, ...steps })).test).toBe("dotnet test");
    const solution = {
      "Ferry.slnx": '<Solution><Project Path="src/Ferry.csproj" /><Project Path="test/Tests.csproj" /></Solution>',
      "src/Ferry.csproj": '<Project Sdk="Microsoft.NET.Sdk" />',
      "src/Ferry.cs": "class Ferry {}\n",
      "test/Tests.csproj": project["Ferry.csproj"],
      "test/FerryTests.cs": project["FerryTests.cs"],
    };
    expect((await commands({ ...solution, ...steps })).test).toBe("dotnet test");
  });

  test("a front end's preview does not start the server beside it", async () => {
    const server = Object.entries({ ...GO, "fares.go": "package ferry\n".repeat(50) });
    const { ecosystem, commands: found } = await report({
      ...Object.fromEntries(server.map(([path, text]) => [`backend/${path}`, text])),
      "frontend/package.json": { scripts: { serve: "vite preview" }, dependencies: { vite: "7" } },
      "frontend/main.js": "",
    });
    expect([ecosystem, found.start]).toEqual(["Go", undefined]);
  });
});

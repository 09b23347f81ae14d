import path from "node:path";
import { expect, test } from "vitest";
import { detectStack } from "../../src/index.js";
import { parserProperties } from "../properties.js";
import { commit, repo, scan, technology, versions } from "../support.js";

const laravel = (constraint: string) => ({ require: { "laravel/framework": constraint } });

test("reads packages and extensions, and takes only versions from the lock file", async () => {
  const report = await scan({
    "composer.json": {
      require: { php: "^8.2", "ext-pdo_sqlite": "*", "Laravel/Framework": "^11.0" },
      "require-dev": { "phpunit/phpunit": "^11.0" },
    },
    "composer.lock": {
      packages: [
        { name: "laravel/framework", version: "v11.44.2" },
        { name: "doctrine/orm", version: "3.3.0" },
      ],
      "packages-dev": [{ name: "phpunit/phpunit", version: "11.5.3" }],
    },
  });
  expect(versions(report)).toEqual({ laravel: "11.44.2", phpunit: "11.5.3", sqlite: null });
  expect(report.packages[0]?.runtimeVersion).toBe("8.2");
});

test.each([
  ["^10.0|^11.0", "10.0"],
  ["11.*", "11"],
  ["^12.1@beta", "12.1"],
  ["11.x-dev#1a2b3c", "11"],
  ["dev-fix as 11.2.0", "11.2.0"],
  ["dev-main", null],
])("the constraint %s names version %s", async (constraint, version) => {
  expect(versions(await scan({ "composer.json": laravel(constraint) }))).toEqual({ laravel: version });
});

test.each([
  [{ version: "dev-main", extra: { "branch-alias": { "dev-main": "13.0.x-dev" } } }, "13.0"],
  [{ version: "dev-main" }, "12.0"],
])("a locked branch has a version only by its alias: %j", async (entry, version) => {
  const lock = { packages: [{ name: "laravel/framework", ...entry }] };
  expect(versions(await scan({ "composer.json": laravel("^12.0"), "composer.lock": lock }))).toEqual({
    laravel: version,
  });
});

test("finds the line of a name with an escaped slash", async () => {
  const report = await scan({ "composer.json": '{\n"require": {\n"laravel\\/framework": "^12.0"\n}\n}' });
  expect(technology(report, "laravel")?.evidence[0]?.line).toBe(3);
});

test.each([[[{ type: "path", url: "./packages/*" }]], [{ orm: { type: "path", url: "packages/orm/" } }]])(
  "a path repository's package is local, and shares the lock file: %j",
  async (repositories) => {
    const root = commit(
      repo({
        "composer.json": { repositories, require: { "doctrine/orm": "*" } },
        "composer.lock": { packages: [{ name: "laravel/framework", version: "v12.3.0" }] },
        "packages/orm/composer.json": { name: "doctrine/orm", ...laravel("^12.0") },
      }),
    );
    expect(versions(await detectStack(root))).toEqual({ laravel: "12.3.0" });
    expect(versions(await detectStack(path.join(root, "packages/orm")))).toEqual({ laravel: "12.3.0" });
  },
);

test("scripts outrank the tools' defaults, which follow bin-dir", async () => {
  const report = await scan({
    "composer.json": {
      ...laravel("^12.0"),
      "require-dev": { "pestphp/pest": "^3", "laravel/pint": "^1", "larastan/larastan": "^3" },
      scripts: { lint: ["@php artisan lint"] },
      config: { "vendor-dir": "my libs", "bin-dir": "{$vendor-dir}/tools/" },
    },
    artisan: "",
    "phpstan.neon": "",
  });
  expect(report.commands).toEqual({
    install: "composer install",
    add: "composer require",
    dev: "php artisan serve",
    test: "'my libs/tools'/pest",
    lint: "composer run lint",
    format: "'my libs/tools'/pint",
    typecheck: "'my libs/tools'/phpstan analyse",
  });
});

test("a tool that needs its config file is not offered without it", async () => {
  const manifest = { "composer.json": { "require-dev": { "phpunit/phpunit": "^11", "phpstan/phpstan": "^2" } } };
  expect((await scan(manifest)).commands).toEqual({ install: "composer install", add: "composer require" });
  const { commands } = await scan({
    ...manifest,
    "phpunit.dist.xml": "<phpunit/>",
    "public/index.php": "",
    "tests/BoatTest.php": "",
  });
  expect([commands.test, commands.dev]).toEqual(["vendor/bin/phpunit", "php -S localhost:8000 -t public"]);
});

test("fields of the wrong type and a broken lock file cost nothing else", async () => {
  const report = await scan({
    "composer.json": { ...laravel("^12.0"), "require-dev": [], name: 7, scripts: "x", repositories: [null, 3] },
    "composer.lock": "{",
  });
  expect(versions(report)).toEqual({ laravel: "12.0" });
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "composer.lock" }]);
});

parserProperties(
  "composer.json",
  `{"require": {"php": "^8.2", "slim/slim": "dev-fix#1a as 4.1.0@beta"},
"scripts": {"test": ["A\\\\B::c", "@putenv A=1", "@php vendor/bin/phpunit @additional_args", "@lint -v"]}}`,
);
parserProperties("a.php", "<?php\nuse function Slim\\App; # a\nrequire_once __DIR__ . '/b.php';\n", {
  "composer.json": "{}",
});

// Signs that lie in settings, features and wrappers.
import { expect, test } from "vitest";
import { type Contents, ids, technology } from "../support.js";
import { chart, composer, gems, gradle, mix, npm, nuget, pip, workflow } from "./builders.js";
import { listed, scan } from "./scan.js";

const INDIRECT_SIGNS: [string, Contents, string][] = [
  ["a flag", { "package.json": { scripts: { dev: "next dev -p 4000 --turbo" } } }, "turbopack"],
  ["a file type", { ...npm(), "src/cart.module.css": "" }, "css-modules"],
  ["a built-in module", { ...npm(), "db.js": 'import "node:sqlite";' }, "sqlite"],
  ["a hosted database", npm("@neondatabase/serverless"), "neon postgresql"],
  ["Prisma's provider", { ...npm(), "schema.prisma": 'datasource db {\n  provider = "mysql"\n}' }, "mysql prisma"],
  ["Drizzle's dialect", { ...npm(), "drizzle.config.ts": "export default { dialect: 'turso' }" }, "drizzle sqlite"],
  ["Django's engine", { ...pip(), "site/settings/base.py": 'E = "django.db.backends.postgresql"' }, "postgresql"],
  ["a Rails adapter", { ...gems(), "config/database.yml": "default:\n  adapter: trilogy\n" }, "mysql"],
  ["a database URL", { ...composer(), ".env.example": 'DATABASE_URL="postgres://db.example.com/a"' }, "postgresql"],
  ["a JDBC URL", { ...gradle(), "application-prod.properties": "url=jdbc:mariadb://db.example.com/a" }, "mysql"],
  ["an image", { "compose.yaml": "services:\n  cache:\n    image: valkey/valkey:8\n" }, "docker redis valkey"],
  ["a Python extra", pip("celery[redis]"), "celery redis"],
  [
    "a Cargo feature",
    { "Cargo.toml": '[package]\nname = "shop"\n[dependencies]\ndiesel = { version = "2", features = ["sqlite"] }' },
    "diesel sqlite",
  ],
  ["a Quarkus extension", gradle("io.quarkus:quarkus-jdbc-postgresql"), "postgresql quarkus"],
  ["a reactive driver", gradle("org.mariadb:r2dbc-mariadb"), "mariadb mysql"],
  ["a framework's module", nuget("Volo.Abp.MongoDB@9.0.0"), "abp mongodb"],
  ["a middleware", npm("koa-jwt"), "jwt"],
  ["a WebJar", gradle("org.webjars:bootstrap"), "bootstrap"],
  ["asset gems", gems("tailwindcss-rails", "dartsass-rails", "vite_rails"), "sass tailwindcss vite"],
  ["a meta-package", { "plot.R": "library(tidyverse)" }, "dplyr ggplot2 tidyverse"],
  ["a hook", { ".pre-commit-config.yaml": "repos:\n  - hooks:\n      - id: ruff-format\n" }, "pre-commit ruff"],
  ["tox", { ...pip(), "tox.ini": "[testenv]\ndeps =\n    mypy\n    pytest>=8\n" }, "mypy pytest"],
  ["nox", { ...pip(), "noxfile.py": 'session.install("build", "ruff")' }, "nox ruff"],
  ["a test runner's launcher", npm("@web/test-runner-playwright"), "playwright"],
  ["a Shiny app that loads nothing", { "ui.R": "fluidPage(titlePanel('Dose'))" }, "shiny"],
  ["plain PHP", { "includes/db.php": '<?php $db = new PDO("mysql:host=$host");' }, "mysql"],
  ["LibMan", { "libman.json": { libraries: [{ library: "twitter-bootstrap@5.3.3" }] } }, "bootstrap"],
  ["an import map", { ...gems(), "config/importmap.rb": 'pin "bootstrap"\n' }, "bootstrap"],
  ["Web Compiler", { "compilerconfig.json": [{ inputFile: "wwwroot/site.scss" }] }, "sass"],
  [
    "a Terraform resource",
    { "run.tf": 'resource "google_cloud_run_v2_service" "api" {}\n' },
    "cloud-run terraform terraform-google",
  ],
  ["Rails' stylesheet", { ...gems(), "app/assets/stylesheets/application.css": '@import "bootstrap";\n' }, "bootstrap"],
  ["a subchart", chart("postgresql"), "helm kubernetes postgresql"],
  ["a playbook", { "site.yml": "- name: Web\n  hosts: web\n  roles: [nginx]\n" }, "ansible"],
  ["a role", { "meta/main.yml": "galaxy_info:\n  role_name: web\n" }, "ansible"],
  ["an action", workflow("uses: golangci/golangci-lint-action@v8"), "github-actions golangci-lint"],
];

test.each(INDIRECT_SIGNS)("found through %s", async (_, contents, expected) => {
  expect(ids(await scan(contents))).toEqual(listed(expected));
});

test.each([
  ["bazel", { ".bazelversion": "8.1.1\n" }, "8.1.1"],
  ["tailwindcss", { ...mix("tailwind@0.2"), "config/config.exs": 'config :tailwind,\n  version: "3.4.3"\n' }, "3.4.3"],
  ["esbuild", { ...mix("esbuild@0.8"), "config/config.exs": 'config :esbuild,\n  version: "0.17.11"\n' }, "0.17.11"],
  [
    "aspnet-core",
    {
      "Shop.csproj":
        '<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup></Project>',
    },
    "9.0",
  ],
])("a setting gives the version of %s", async (id, contents, version) => {
  expect(technology(await scan(contents), id)?.version).toBe(version);
});

test.each([
  [
    "gatling",
    gradle("io.gatling:gatling-maven-plugin:4.21.8", "io.gatling.highcharts:gatling-charts-highcharts:3.15.1"),
    "3.15.1",
  ],
  ["grpc", gradle("io.grpc:grpc-kotlin-stub:1.4.1", "io.grpc:grpc-netty:1.68.1"), "1.68.1"],
  ["mockito", gradle("org.mockito:mockito-scala:1.17.12"), undefined],
])("a companion in the group of %s does not give its version", async (id, contents, version) => {
  const report = await scan(contents);
  expect(report.technologies.map((one) => [one.id, one.version])).toContainEqual([id, version]);
});

test("a package that is installed under a technology's name does not give its version", async () => {
  const report = await scan({
    "package.json": { workspaces: ["web"], devDependencies: { vite: "npm:other-core@0.2.9" } },
    "web/package.json": { name: "web" },
    "web/vite.config.js": "",
    "package-lock.json": {
      lockfileVersion: 3,
      packages: { "": {}, "node_modules/vite": { name: "other-core", version: "0.2.9" } },
    },
    "vite.config.js": "",
  });
  expect(report.technologies.map(({ id, version }) => [id, version])).toEqual([["vite", undefined]]);
});

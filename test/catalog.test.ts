import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { CATEGORIES, type Names, type Signature } from "../src/catalog/signature.js";
import { SIGNATURES } from "../src/catalog/signatures/index.js";
import { wordsOf } from "../src/catalog/words.js";
import { ECOSYSTEMS } from "../src/readers/ecosystems/index.js";
import { canonicalName } from "../src/readers/ecosystems/registry.js";
import { type Contents, ids, repo, scan, technology } from "./support.js";

const REGISTRIES = new Map(ECOSYSTEMS.map(({ registry }) => [registry.id, registry]));

const repeated = (values: string[]) => values.filter((value, index) => values.indexOf(value) !== index);

const entries = (names: Names = {}) =>
  Object.entries(names).flatMap(([registry, list]) => list.map((name) => ({ registry: registry, name })));

const filePatterns = (signature: Signature) =>
  [signature.config, signature.files, signature.fileTypes, signature.hint?.files]
    .concat(signature.settings?.map(({ files }) => files))
    .flatMap((patterns) => patterns ?? []);

const textPatterns = ({ settings = [], usage, hint, flag }: Signature) =>
  [...settings.map(({ pattern }) => pattern), usage?.pattern, hint?.pattern, flag].filter((pattern) => !!pattern);

describe("the data", () => {
  test("ids and names are unique, and ids are plain", () => {
    expect(repeated(SIGNATURES.map(({ id }) => id))).toEqual([]);
    expect(repeated(SIGNATURES.map(({ name }) => name))).toEqual([]);
    expect(SIGNATURES.filter(({ id }) => !/^[a-z\d]+(?:-[a-z\d]+)*$/.test(id))).toEqual([]);
  });

  test("every category is there, in one run, in the order of the report", () => {
    const runs = SIGNATURES.map(({ category }) => category).filter(
      (category, index, all) => category !== all[index - 1],
    );
    expect(runs).toEqual(CATEGORIES);
  });

  test("every technology has a sign that counts alone", () => {
    const signs = ["packages", "companions", "imports", "config", "files", "fileTypes", "settings", "images"];
    expect(SIGNATURES.filter((signature) => !signs.some((sign) => sign in signature))).toEqual([]);
  });

  test("implications name known ids and never come back round", () => {
    const implied = new Map(SIGNATURES.map(({ id, implies = [] }) => [id, implies]));
    const follow = (id: string, trail: string[]) => {
      expect(trail).not.toContain(id);
      expect(implied.has(id), id).toBe(true);
      for (const next of implied.get(id) ?? []) follow(next, [...trail, id]);
    };
    for (const id of implied.keys()) follow(id, []);
  });

  test("package names are canonical, with a star only at the end and after a separator", () => {
    const names = SIGNATURES.flatMap(({ packages, companions }) => [...entries(packages), ...entries(companions)]);
    expect(names.filter(({ registry, name }) => canonicalName(REGISTRIES.get(registry), name) !== name)).toEqual([]);
    expect(names.filter(({ name }) => !/^[^\s*]+(?:[/:._-]\*)?$/.test(name))).toEqual([]);
  });

  test("a package gives its version to one technology, and is listed once in each", () => {
    const keys = (names?: Names) => entries(names).map(({ registry, name }) => `${registry} ${name}`);
    expect(repeated(SIGNATURES.flatMap(({ packages }) => keys(packages)))).toEqual([]);
    expect(SIGNATURES.flatMap((one) => repeated([...keys(one.packages), ...keys(one.companions)]))).toEqual([]);
  });

  test("file patterns are ones that the listing can look up", () => {
    const valid = /^(?:[^*/]+\/)*(?:[^*/]+|[^*/]+\*|[^*/]*\*[^*/]*\.[^*/]+)$/;
    expect(SIGNATURES.flatMap(filePatterns).filter((pattern) => !valid.test(pattern))).toEqual([]);
  });

  test("only Kubernetes reads every file of a common type", () => {
    const readsAll = ({ settings = [] }: Signature) =>
      settings.some(({ files }) => files.some((file) => file[0] === "*" && file !== "*.prisma"));
    expect(SIGNATURES.filter(readsAll).map(({ id }) => id)).toEqual(["kubernetes"]);
  });

  test("patterns keep no state between files", () => {
    const layouts = SIGNATURES.flatMap(({ layouts = [] }) => layouts.flatMap(({ paths }) => paths));
    expect([...SIGNATURES.flatMap(textPatterns), ...layouts].filter(({ global, sticky }) => global || sticky)).toEqual(
      [],
    );
  });

  // A quadratic pattern would need minutes for one of these texts.
  test("patterns get through long, repetitive text", () => {
    const starts = ["", "packages:", "provider", '"hosting":', ".auth", "kind:"];
    const fillers = [" ", "\n", "#", "# \n", "- .\n", "a", "DB_", "pip install ", ".install(", "next dev ", "app.get("];
    const texts = starts.flatMap((start) => fillers.map((filler) => start + filler.repeat(200_000 / filler.length)));
    expect(SIGNATURES.flatMap(textPatterns).filter((pattern) => texts.some((text) => pattern.test(text)))).toEqual([]);
  });

  test("docs/catalog.md is what scripts/catalog-docs.js writes", () => {
    const page = path.join(repo(), "catalog.md");
    execFileSync(process.execPath, ["scripts/catalog-docs.js", page]);
    expect(fs.readFileSync("docs/catalog.md", "utf8")).toBe(fs.readFileSync(page, "utf8"));
  });
});

const words = (text: string) => text.split(" ").filter(Boolean);
const each = (names: string, line: (name: string) => string) => words(names).map(line).join("");
const versioned = (names: string) => Object.fromEntries(words(names).map((name) => [name, "^1.0.0"]));

const npm = (names: string) => ({ "package.json": { name: "app", dependencies: versioned(names) } });
const composer = (names: string) => ({ "composer.json": { require: versioned(names) } });
const pip = (names: string) => ({ "requirements.txt": each(names, (name) => `${name}>=1\n`) });
const gems = (names: string) => ({ Gemfile: each(names, (name) => `gem "${name}"\n`) });
const go = (names: string) => ({
  "go.mod": `module example.com/app\n${each(names, (name) => `require ${name} v1.0.0\n`)}`,
});
const gradle = (names: string) => ({
  "build.gradle": `dependencies {\n${each(names, (name) => `  implementation "${name}:1.0"\n`)}}\n`,
});
const cargo = (line: string) => ({ "Cargo.toml": `[package]\nname = "app"\n\n[dependencies]\n${line}\n` });
const workflow = (step: string) => ({ ".github/workflows/ci.yml": `jobs:\n  ci:\n    steps:\n      - ${step}\n` });
const imported = (name: string) => ({ ...npm(name), "src/main.js": `import * as used from "${name}";\n` });
const configured = (name: string, file: string) => ({ ...npm(name), [file]: "{}\n" });

/** The first id is the technology in use, and the others are all else that the tree shows. */
const ORDINARY_USES: [string, Contents][] = [
  ["react", imported("react")],
  ["vue", { ...npm("vue"), "src/Cart.vue": "<template />" }],
  ["angular", { ...configured("@angular/core", "angular.json"), "src/app/app.ts": "" }],
  ["svelte", { ...npm("svelte"), "src/Cart.svelte": "<p />" }],
  ["solid", imported("solid-js")],
  ["nextjs react", { ...configured("next", "next.config.js"), "src/pages/cart.tsx": "" }],
  ["nuxt vue", { ...configured("nuxt", "nuxt.config.ts"), "app/pages/cart.vue": "" }],
  ["remix react", { ...imported("@remix-run/react"), "app/root.jsx": "" }],
  ["sveltekit svelte", { ...imported("@sveltejs/kit"), "src/routes/cart/+page.svelte": "" }],
  ["astro", { ...npm("astro"), "src/pages/cart.astro": "" }],
  ["express", imported("express")],
  ["nestjs", { ...imported("@nestjs/core"), "src/cart.module.ts": "", "src/cart.controller.ts": "" }],
  ["fastify", imported("fastify")],
  ["hono", imported("hono")],
  ["koa", imported("koa")],
  ["django", { ...pip("Django"), "manage.py": "", "cart/models/item.py": "from django.db import models" }],
  ["fastapi starlette", { ...pip("fastapi"), "api.py": "import fastapi" }],
  ["flask", { ...pip("Flask"), "wsgi.py": "import flask" }],
  ["starlette", { ...pip("starlette"), "asgi.py": "from starlette.routing import Route" }],
  ["rails", { ...gems("rails"), "bin/rails": "", "config/routes.rb": "", "app/models/cart.rb": "" }],
  ["laravel", { ...composer("laravel/framework"), artisan: "", "routes/api.php": "" }],
  ["gin", { ...go("github.com/gin-gonic/gin"), "api.go": 'package api\nimport "github.com/gin-gonic/gin"\n' }],
  ["axum", { ...cargo('axum = "0.8"'), "src/lib.rs": "use axum::Json;" }],
  ["vite", configured("vite", "vite.config.js")],
  ["webpack", configured("webpack", "webpack.prod.js")],
  ["esbuild", imported("esbuild")],
  ["rollup", configured("rollup", "rollup.config.mjs")],
  ["parcel", configured("parcel", ".parcelrc")],
  ["tailwindcss", { ...npm("tailwindcss"), "src/site.css": "@tailwind base;" }],
  ["styled-components", imported("styled-components")],
  ["emotion", imported("@emotion/styled")],
  ["sass", { ...npm("sass-embedded"), "src/site.scss": "" }],
  ["shadcn-ui", { ...npm(""), "components.json": { style: "new-york", aliases: { components: "@/components" } } }],
  ["prisma", configured("prisma", "prisma/schema.prisma")],
  ["drizzle", imported("drizzle-orm")],
  ["typeorm", imported("typeorm")],
  ["sequelize", configured("sequelize", ".sequelizerc")],
  ["mongoose mongodb", imported("mongoose")],
  ["sqlalchemy", { ...pip("Flask-SQLAlchemy"), "models.py": "import flask_sqlalchemy" }],
  ["jest", { "package.json": { devDependencies: versioned("jest"), jest: { verbose: true } } }],
  ["vitest", configured("vitest", "vitest.config.mts")],
  ["playwright", configured("@playwright/test", "playwright.config.js")],
  ["cypress", configured("cypress", "cypress.json")],
  ["pytest", { ...pip("pytest"), "setup.cfg": "[tool:pytest]\n" }],
  ["trpc", imported("@trpc/client")],
  ["graphql", { ...gems("graphql"), "app/schema.graphql": "" }],
  ["tanstack-query", imported("@tanstack/vue-query")],
  ["swr", imported("swr")],
  ["turborepo", configured("turbo", "turbo.json")],
  ["nx", configured("nx", "nx.json")],
  ["lerna", configured("lerna", "lerna.json")],
  ["pnpm-workspaces", { ...npm(""), "pnpm-workspace.yaml": "packages:\n  - '.'\n  # the apps\n  - './apps/*'\n" }],
  ["pnpm-workspaces", { ...npm(""), "pnpm-workspace.yaml": 'packages: [".", "site"]\n' }],
  ["react-native react", imported("react-native")],
  ["expo react react-native", { ...npm("expo"), "app.config.js": "export default { expo: {} };" }],
  [
    "flutter",
    {
      "pubspec.yaml": "name: app\ndependencies:\n  flutter:\n    sdk: flutter\n",
      "lib/cart.dart": "import 'package:flutter/widgets.dart';",
    },
  ],
  ["vercel", { "vercel.json": "{}" }],
  ["netlify", { "netlify.toml": "" }],
  ["heroku", { "app.json": { addons: ["scheduler"] } }],
  ["docker", { "Dockerfile.dev": "FROM scratch\n" }],
  ["docker", { "Dockerfile-worker": "FROM scratch\n" }],
  ["kubernetes", { "deploy/nightly.yml": "apiVersion: batch/v1\nkind: CronJob\n" }],
  ["redux", imported("redux")],
  ["zustand", imported("zustand")],
  ["jotai", imported("jotai")],
  ["pinia", imported("pinia")],
  ["authjs", imported("@auth/sveltekit")],
  ["clerk", imported("@clerk/express")],
  [
    "supabase-auth postgresql supabase",
    { ...npm("@supabase/ssr"), "src/login.js": 'import "@supabase/ssr";\nclient.auth.signInWithOtp({ email });' },
  ],
];

test.each(ORDINARY_USES)("an ordinary use is HIGH: %s", async (expected, contents) => {
  const report = await scan(contents);
  expect(ids(report)).toEqual(words(expected).sort());
  expect(technology(report, words(expected)[0] as string)?.confidence).toBe("HIGH");
});

const INDIRECT_SIGNS: [string, Contents, string][] = [
  ["a flag", { "package.json": { scripts: { dev: "next dev -p 4000 --turbo" } } }, "turbopack"],
  ["a file type", { ...npm(""), "src/cart.module.css": "" }, "css-modules"],
  ["a built-in module", { ...npm(""), "db.js": 'import "node:sqlite";' }, "sqlite"],
  ["a hosted database", npm("@neondatabase/serverless"), "neon postgresql"],
  ["Prisma's provider", { ...npm(""), "schema.prisma": 'datasource db {\n  provider = "mysql"\n}' }, "mysql prisma"],
  ["Drizzle's dialect", { ...npm(""), "drizzle.config.ts": "export default { dialect: 'turso' }" }, "drizzle sqlite"],
  ["Django's engine", { ...pip(""), "site/settings/base.py": 'E = "django.db.backends.postgresql"' }, "postgresql"],
  ["a Rails adapter", { ...gems(""), "config/database.yml": "default:\n  adapter: trilogy\n" }, "mysql"],
  ["a database URL", { ...composer(""), ".env.example": 'DATABASE_URL="postgres://db.example.com/a"' }, "postgresql"],
  ["a JDBC URL", { ...gradle(""), "application-prod.properties": "url=jdbc:mariadb://db.example.com/a" }, "mysql"],
  ["an image", { "compose.yaml": "services:\n  cache:\n    image: valkey/valkey:8\n" }, "docker redis"],
  ["a Python extra", pip("celery[redis]"), "celery redis"],
  ["a Cargo feature", cargo('diesel = { version = "2", features = ["sqlite"] }'), "diesel sqlite"],
  ["a Quarkus extension", gradle("io.quarkus:quarkus-jdbc-postgresql"), "postgresql quarkus"],
  ["a WebJar", gradle("org.webjars:bootstrap"), "bootstrap"],
  ["asset gems", gems("tailwindcss-rails dartsass-rails vite_rails"), "sass tailwindcss vite"],
  ["a meta-package", { "plot.R": "library(tidyverse)" }, "dplyr ggplot2 tidyverse"],
  ["a hook", { ".pre-commit-config.yaml": "repos:\n  - hooks:\n      - id: ruff-format\n" }, "pre-commit ruff"],
  ["tox", { ...pip(""), "tox.ini": "[testenv]\ndeps =\n    mypy\n    pytest>=8\n" }, "mypy pytest"],
  ["nox", { ...pip(""), "noxfile.py": 'session.install("build", "ruff")' }, "ruff"],
  ["a test runner's launcher", npm("@web/test-runner-playwright"), "playwright"],
  ["a Shiny app that loads nothing", { "ui.R": "fluidPage(titlePanel('Dose'))" }, "shiny"],
  ["plain PHP", { "includes/db.php": '<?php $db = new PDO("mysql:host=$host");' }, "mysql"],
  ["LibMan", { "libman.json": { libraries: [{ library: "twitter-bootstrap@5.3.3" }] } }, "bootstrap"],
  ["an import map", { ...gems(""), "config/importmap.rb": 'pin "bootstrap"\n' }, "bootstrap"],
  ["Web Compiler", { "compilerconfig.json": [{ inputFile: "wwwroot/site.scss" }] }, "sass"],
  ["an action", workflow("uses: golangci/golangci-lint-action@v8"), "github-actions golangci-lint"],
];

const NEAR_MISSES: [string, Contents, string][] = [
  ["matchers", npm("@testing-library/jest-dom"), ""],
  ["plugins", npm("rollup-plugin-visualizer @rollup/plugin-yaml @vitejs/plugin-react eslint-plugin-vue"), ""],
  ["a path alias", { ...npm(""), "src/main.js": 'import { guard } from "@auth/guards";' }, ""],
  ["type declarations", npm("@types/react @types/express @types/jest @types/pg"), ""],
  ["side packages", npm("@remix-run/router @vercel/ncc @tanstack/react-table @emotion/is-prop-valid"), ""],
  ["another registry's name", gems("mocha"), ""],
  ["R's sass", { "app.R": "library(sass)" }, ""],
  ["components", composer("symfony/console doctrine/dbal"), ""],
  ["a client", gradle("io.ktor:ktor-client-core"), "ktor-client"],
  ["a validator", gradle("org.hibernate.validator:hibernate-validator"), ""],
  ["stock Redis settings", { ...composer(""), ".env.example": "CACHE_STORE=file\nREDIS_HOST=cache\n" }, ""],
  ["a commented-out URL", { ...composer(""), ".env": "# DATABASE_URL=mysql://db.example.com/a\n" }, ""],
  ["Supabase without its auth", imported("@supabase/supabase-js"), "postgresql supabase"],
  ["Expo's app.json", { ...npm(""), "app.json": { expo: {} } }, "expo react react-native"],
  ["EAS without Expo", configured("react-native", "eas.json"), "eas react react-native"],
  ["a tool's helper", workflow("run: pip install mypy-extensions"), "github-actions"],
  ["a development Procfile", { "Procfile.dev": "web: bin/server\n" }, ""],
  ["another components.json", { ...npm(""), "components.json": { button: "./button.js" } }, ""],
  ["a workspace of one", { ...npm(""), "pnpm-workspace.yaml": "packages:\n  - .\nallowBuilds:\n  - sharp\n" }, ""],
  ["an empty workspace", { ...npm(""), "pnpm-workspace.yaml": "packages: []\nallowBuilds:\n  - sharp\n" }, ""],
  ["another kind of YAML", { "catalog-info.yaml": "apiVersion: backstage.io/v1\nkind: Component\n" }, ""],
  ["source named dockerfile", { ...go(""), "dockerfile.go": "package app\n" }, ""],
  ["messages without services", { ...go(""), "cart.proto": 'syntax = "proto3";\n' }, "protobuf"],
  ["a Flask manage.py", { ...pip(""), "manage.py": "manager.run()", "cart/models.py": "" }, ""],
  ["unittest's mocks", { ...pip(""), "tests/test_cart.py": "from unittest import mock" }, ""],
];

test.each(INDIRECT_SIGNS)("found through %s", async (_, contents, expected) => {
  expect(ids(await scan(contents))).toEqual(words(expected));
});

test.each(NEAR_MISSES)("not misled by %s", async (_, contents, expected) => {
  expect(ids(await scan(contents))).toEqual(words(expected));
});

describe("a pattern's words", () => {
  test.each([
    [/\bid: *eslint\b/, ["eslint"]],
    [/\/vercel-action@|\bvercel deploy\b/, ["/vercel-action@", "vercel deploy"]],
    [/^a(?:mysql|mariadb)/m, ["mysql", "mariadb"]],
    [/colou?r/, ["colo"]],
    [/(?:optional)?ab(?!longer)/, ["ab"]],
    [/a(?:longer|)/, ["a"]],
    [/word|\d+/, ["word", ""]],
    [/word/i, [""]],
  ])("%s needs one of %j", (pattern, words) => {
    expect(wordsOf(pattern)).toEqual(words);
  });
});

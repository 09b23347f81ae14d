// What was not read is never a no, and a file that could not hold a match changes nothing.
import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scanRow } from "../src/questions/fleet/scan.js";
import { builtInVocabulary } from "../src/questions/query/built-in.js";
import { parseQuery, prepareQueries } from "../src/questions/query/index.js";
import { SHIPPED_DATES } from "../src/questions/query/shipped-dates.js";
import { type Contents, commit, git, repo } from "./support.js";

const vocabulary = builtInVocabulary();
const endOfLife = { data: SHIPPED_DATES, on: "2026-01-01" };

async function askerIn(folder: string, transitive = false) {
  const row = await scanRow(folder, { transitive });
  const ask = prepareQueries(row, { vocabulary, endOfLife });
  return { row, ask: (query: string) => ask(parseQuery(query, vocabulary)) };
}

const workflow = (steps: string) =>
  `on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n${steps}`;

/** Each file holds something that no other does. */
const COMPANY: Contents = {
  "package.json": { private: true, packageManager: "pnpm@9.1.0", dependencies: { next: "^14.1.0", axios: "catalog:" } },
  "pnpm-workspace.yaml": "packages:\n  - web\ncatalog:\n  axios: 1.6.0\n",
  "pnpm-lock.yaml":
    "lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n      next:\n        specifier: ^14.1.0\n        version: 14.2.3\npackages:\n  next@14.2.3:\n    resolution: {}\n  postcss@8.4.31:\n    resolution: {}\nsnapshots:\n  next@14.2.3:\n    dependencies:\n      postcss: 8.4.31\n  postcss@8.4.31: {}\n",
  "web/package.json": { name: "web", dependencies: { vue: "2.7.16" } },
  "web/store.ts": 'import { createPinia } from "pinia";\n',
  "prisma/schema.prisma": 'datasource db {\n  provider = "mysql"\n}\n',
  ".nvmrc": "16.20.2\n",
  ".tool-versions": "erlang 25.3\n",
  "api/requirements.txt": "-r ../shared/pins.list\nflask==2.0.1\n",
  "shared/pins.list": "urllib3==1.26.4\n",
  "api/app.py": "import flask\nimport celery\n",
  "api/Dockerfile": "FROM python:3.8-slim\n",
  "billing/build.gradle": "plugins { id 'java' }\ndependencies {\n  implementation libs.log4j\n}\n",
  "billing/gradle/libs.versions.toml": '[libraries]\nlog4j = "org.apache.logging.log4j:log4j-core:2.14.1"\n',
  "billing/src/main/java/App.java": "class App {}\n",
  "ledger/Directory.Packages.props":
    '<Project><ItemGroup><PackageVersion Include="Dapper" Version="2.0.4" /></ItemGroup></Project>',
  "ledger/Ledger.csproj":
    '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net6.0</TargetFramework></PropertyGroup><ItemGroup><PackageReference Include="Dapper" /></ItemGroup></Project>',
  "edge/go.mod": "module example.com/edge\n\ngo 1.21\n\nrequire github.com/gin-gonic/gin v1.9.0\n",
  "edge/main.go": "package main\n",
  "engine/Cargo.toml": '[package]\nname = "engine"\nversion = "1.0.0"\n[dependencies]\naxum = "0.7"\n',
  "engine/Cargo.lock":
    'version = 3\n[[package]]\nname = "axum"\nversion = "0.7.5"\n[[package]]\nname = "hyper"\nversion = "1.3.1"\n',
  "mail/gleam.toml": 'name = "mail"\n[dependencies]\nwisp = ">= 1.0.0"\n',
  "mail/manifest.toml":
    'packages = [\n  { name = "wisp", version = "1.2.0", requirements = ["mist"], source = "hex" },\n  { name = "mist", version = "3.0.0", requirements = [], source = "hex" },\n]\n',
  "shop/Gemfile": 'source "https://rubygems.org"\ngem "sinatra", "3.0.0"\n',
  "study/DESCRIPTION": "Package: study\nImports: dplyr\n",
  "study/renv.lock": { R: { Version: "4.1.2" }, Packages: { dplyr: { Package: "dplyr", Version: "1.0.7" } } },
  "study/R/fit.R": "library(survival)\n",
  "compose.yaml": "include:\n  - more/queue.yaml\nservices:\n  db:\n    image: postgres:12\n",
  "more/queue.yaml": "services:\n  queue:\n    image: rabbitmq:3.9\n",
  "k8s/cache.yaml": "apiVersion: v1\nkind: Pod\nspec:\n  containers:\n    - image: memcached:1.6\n",
  ".github/workflows/ci.yml": workflow("      - uses: actions/checkout@v3\n      - uses: ./.github/actions/tools\n"),
  ".github/actions/tools/action.yml":
    "runs:\n  using: composite\n  steps:\n    - uses: denoland/setup-deno@v1\n      with:\n        deno-version: 1.40.0\n",
};

/** A query for every fact of a row, with its version and without. */
function queriesFor({ report, dependencies }) {
  const versioned = (name: string, version?: string) =>
    /^\d[\d.]*$/.test(version ?? "") ? [name, `${name}@${version}`] : [name];
  const packages = report.packages.filter(({ technologies }) => technologies);
  return [
    "eol",
    ...[...report.technologies, ...report.toolchains, ...report.services].flatMap(({ id, version }) =>
      versioned(id, version),
    ),
    ...dependencies.flatMap(({ purl, name, version }) =>
      versioned(`${purl.slice(4, purl.indexOf("/"))}:${name}`, version),
    ),
    ...packages.flatMap(({ ecosystem, packageManager }) => [`ecosystem:${ecosystem}`, `manager:${packageManager}`]),
  ].filter((query) => query !== "manager:null");
}

const STRUCTURED = /\.(?:json|toml|props|csproj)$|\.ya?ml$|(?:Cargo|renv)\.lock$/;
/** These are searched and not parsed, so damage to their content does not show. */
const SEARCHED = /\.(?:ts|py|R|prisma)$|k8s/;

/** Damage that leaves no valid file. A requirements file that lost a line is a valid file that says less. */
const DAMAGE: Record<string, (file: string, text: string, at: number) => void> = {
  "dangling link": (file) => {
    fs.rmSync(file);
    fs.symlinkSync("gone", file);
  },
  "too large": (file) => fs.truncateSync(file, 129 * 2 ** 20),
  "merge conflict": (file, text) => fs.writeFileSync(file, `<<<<<<< HEAD\n${text}\n=======\n>>>>>>> other\n`),
  "zero bytes": (file, text) => fs.writeFileSync(file, SEARCHED.test(file) ? text : "\0".repeat(text.length)),
  "cut short": (file, text, at) =>
    fs.writeFileSync(
      file,
      STRUCTURED.test(file) && !SEARCHED.test(file) ? `${text.slice(0, at % text.length)}\n]]"{ <: [` : text,
    ),
};

test("damage any one file, and no answer moves from sure to no", { timeout: 300_000 }, async () => {
  const folder = repo(COMPANY);
  const whole = await askerIn(folder, true);
  expect(whole.row.unread.filter(({ code }) => code !== "no-lock")).toEqual([]);
  const sure = [...new Set(queriesFor(whole.row))].filter((query) => whole.ask(query).fit === "sure");
  expect(sure.length).toBeGreaterThan(60);

  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  const runs = seconds ? { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 } : { seed: 21, numRuns: 2 };
  const damage = fc.tuple(fc.constantFrom(...Object.keys(DAMAGE)), fc.nat());
  const names = Object.keys(COMPANY);
  const eachFile = fc.array(damage, { minLength: names.length, maxLength: names.length });
  await fc.assert(
    fc.asyncProperty(eachFile, async (damages) => {
      const lost = [];
      for (const [i, name] of names.entries()) {
        const [file, [kind, at]] = [`${folder}/${name}`, damages[i]];
        const text = fs.readFileSync(file, "utf8");
        DAMAGE[kind](file, text, at);
        const { ask } = await askerIn(folder, true);
        fs.rmSync(file);
        fs.writeFileSync(file, text);
        lost.push(...sure.filter((query) => ask(query).fit === "no").map((query) => `${name}, ${kind}: ${query}`));
      }
      expect(lost).toEqual([]);
    }),
    { ...runs, endOnFailure: true },
  );
});

const QUERIES =
  "npm:moment pypi:requests maven:log4j react django redis node<20 ruby<3 manager:yarn github:a/b docker:debian eol".split(
    " ",
  );
const CONFLICT = "<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> other\n";

test.each([
  ["web/package.json", "{", "npm:moment react redis node<20 manager:yarn eol"],
  ["api/pyproject.toml", "[", "pypi:requests django redis eol"],
  ["package-lock.json", "{", ""],
  ["compose.yaml", "services: [\n", "redis node<20 ruby<3 docker:debian eol"],
  [".github/workflows/ci.yml", "jobs: [\n", "redis node<20 ruby<3 github:a/b docker:debian eol"],
  [
    ".github/workflows/ci.yml",
    "on: push\njobs:\n  a:\n    uses: acme/ci/.github/workflows/a.yml@v1\n",
    "redis node<20 ruby<3 eol",
  ],
  ["old/.ruby-version", CONFLICT, "ruby<3 eol"],
  ["Makefile", CONFLICT, ""],
  ["billing/ivy.xml", "<ivy-module/>", "maven:log4j react redis eol"],
  ["examples/a/package.json", "{", ""],
])("an unread %s leaves only the queries that it could answer not recorded", async (file, text, expected) => {
  const manifest = { packageManager: "npm@10.0.0", scripts: { test: "vitest (" }, dependencies: { koa: "3.0.0" } };
  const { ask } = await askerIn(repo({ "package.json": manifest, ".nvmrc": "24.1.0\n", [file]: text }));
  const unread = QUERIES.filter((query) => ask(query).unread.some((one) => one.file === file));
  expect(unread.join(" ")).toBe(expected);
  expect(unread.filter((query) => ask(query).fit === "no")).toEqual([]);
});

test("a broken lock file matters for a version that it would have fixed, and for indirect dependencies", async () => {
  const folder = repo({ "package.json": { dependencies: { axios: "^1.6.0" } }, "package-lock.json": "{" });
  const [direct, all] = [await askerIn(folder), await askerIn(folder, true)];
  const outline = ({ fit, unread }) => [fit, unread.some(({ file }) => file === "package-lock.json")];
  expect(outline(direct.ask("npm:axios<1.8"))).toEqual(["possible", true]);
  expect(outline(direct.ask("npm:form-data"))).toEqual(["no", false]);
  expect(outline(all.ask("npm:form-data"))).toEqual(["not recorded", true]);
});

test("a submodule could hold anything, unless it lies where nothing would count", async () => {
  const folder = commit(repo({ "package.json": {}, "docs/index.md": "" }));
  for (const path of ["engine", "third_party/zlib", "docs/themes/plain"]) {
    fs.mkdirSync(`${folder}/${path}`, { recursive: true });
    git(folder, "update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},${path}`);
  }
  const { fit, unread } = (await askerIn(folder)).ask("cargo:openssl");
  expect([fit, unread.map(({ file }) => file)]).toEqual(["not recorded", ["engine"]]);
});

test("a lock file that lists nothing does not show that there are no indirect dependencies", async () => {
  const folder = repo({ "package.json": { dependencies: { axios: "1.6.0" } }, "yarn.lock": "" });
  const { row } = await askerIn(folder, true);
  expect(row).toMatchObject({ unread: [{ code: "no-lock", file: "package.json" }] });
});

const POD = "apiVersion: v1\nkind: Pod\nspec:\n  containers:";
const AXIOS = { "package.json": { dependencies: { axios: "^1.6.0" } } };
const CRATE = { "Cargo.toml": '[package]\nname = "a"\n[dependencies]\naxum = "0.7"\n' };
const CRATES = '[[package]]\nname = "axum"\nversion = "0.7.5"\nsource = "registry+a"\n';

test.each<[Contents, string, string]>([
  [{ Dockerfile: "ARG BASE\nFROM $BASE\n" }, "docker:debian", "not recorded"],
  [{ Dockerfile: "ARG BASE\nFROM $BASE\n" }, "eol", "not recorded"],
  [{ Dockerfile: "ARG BASE\nFROM $BASE\n" }, "npm:axios", "no"],
  [{ Dockerfile: "ARG BASE=alpine\nFROM $BASE\n" }, "docker:debian", "no"],
  [{ Dockerfile: "ARG V\nFROM node:$V\n" }, "node<20", "possible"],
  [{ Dockerfile: "ARG V\nFROM node:$V\n" }, "python<3.9", "no"],
  [{ Dockerfile: "ARG V\nFROM debian:$V\n" }, "eol", "possible"],
  [{ "compose.yaml": "services:\n  db:\n    image: $DB\n" }, "mysql", "not recorded"],
  [{ "compose.yaml": "services:\n  app:\n    image: $APP\n    build: .\n" }, "mysql", "no"],
  [{ ".github/workflows/ci.yml": workflow(`      - uses: a/b@$\{{ vars.V }}\n`) }, "github:a/b<4", "not recorded"],
  [{ "pod.yaml": `${POD}\n    - args: [serve,` }, "mysql", "not recorded"],
  [{ "pod.yaml": `${POD}\n{{ include "containers" . }}\n  - [` }, "mysql", "no"],
  [{ "pod.yaml": `${POD} [{name: db, image: mysql:5.7}]\n` }, "mysql<8", "sure"],
  [{ ...AXIOS, "yarn.lock": '# yarn lockfile v1\n\nms@^2:\n  version "2.1.3"\n' }, "npm:form-data", "not recorded"],
  [{ ...AXIOS, "yarn.lock": '# yarn lockfile v1\n\naxios@^1.6.0:\n  version "1.6.0"\n' }, "npm:form-data", "no"],
  [
    { ...AXIOS, "yarn.lock": '# yarn lockfile v1\n\naxios@^1.6.0:\n  version "1.6.0"\n  dependencies:\n    ms "^2"\n' },
    "npm:form-data",
    "not recorded",
  ],
  [{ "package.json": { dependencies: ["moment"] } }, "npm:moment", "not recorded"],
  [{ "package.json": { dependencies: { ms: "2.1.3" }, devDependencies: { ms: "0.7.0" } } }, "npm:ms<1", "sure"],
  [{ "setup.py": "from setuptools import setup\nsetup(install_requires=[" }, "pypi:requests", "not recorded"],
  [{ "setup.cfg": "[metadata]\nname = a\n[options]\ninstall_req" }, "pypi:requests", "not recorded"],
  [{ "setup.cfg": "; a note\n[metadata]\nname = a\n[tool:pytest]\nflags:\n  -q\n" }, "pypi:requests", "no"],
  [{ "mix.exs": "defmodule A do\n  defp deps do\n    [" }, "hex:plug", "not recorded"],
  [{ "build.sbt": "libraryDependencies ++= Seq(\n" }, "maven:log4j-core", "not recorded"],
  [{ "build.gradle": "dependencies {\n  api libs.log4j\n}\n" }, "maven:log4j-core", "not recorded"],
  [{ "build.gradle": 'dependencies {\n  api files("$dir/a.jar")\n}\n' }, "maven:log4j-core", "no"],
  [{ "a.gemspec": "Gem::Specification.new do |s|\n  s.add_dependency name\nend\n" }, "gem:rack", "not recorded"],
  [{ ...CRATE, "Cargo.lock": CRATES }, "cargo:h2", "no"],
  [{ ...CRATE, "Cargo.lock": `${CRATES}dependencies = ["hyper"]\n` }, "cargo:h2", "not recorded"],
  [
    {
      Gemfile: 'gem "rack"\ngem "wdm", platforms: :windows\n',
      "Gemfile.lock": "GEM\n  specs:\n    rack (3.0.0)\n      bundler\n\nDEPENDENCIES\n  rack\n  wdm\n",
    },
    "gem:rexml",
    "no",
  ],
])("what a file leaves open is no plain no: %j, %s", async (contents, query, fit) => {
  expect((await askerIn(repo(contents), true)).ask(query).fit).toBe(fit);
});

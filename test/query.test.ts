import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scanRow } from "../src/questions/fleet/scan.js";
import { builtInVocabulary } from "../src/questions/query/built-in.js";
import { describeMatch, parseQuery, prepareQueries, QueryError } from "../src/questions/query/index.js";
import { orderOf } from "../src/questions/query/order.js";
import { SHIPPED_DATES } from "../src/questions/query/shipped-dates.js";
import { type Contents, repo } from "./support.js";

const vocabulary = builtInVocabulary();

function answer(facts, query: string, on = "2026-01-01") {
  return prepareQueries(facts, { vocabulary, endOfLife: { data: SHIPPED_DATES, on } })(parseQuery(query, vocabulary));
}

/** Each place that fits, with a question mark if it is only possible. */
async function askerFor(contents: Contents) {
  const row = await scanRow(repo(contents), {});
  return (query: string, on?: string) => {
    const { matches, possible } = answer(row, query, on);
    const show = (match) => `${describeMatch(match)} at ${match.file}${match.line ? `:${match.line}` : ""}`;
    return [...matches.map(show), ...possible.map((match) => `? ${show(match)}`)];
  };
}

function fitOf(type: string, dependency: object, bounds: string) {
  const report = { ecosystem: null, technologies: [], packages: [] };
  const name = { composer: "a/a", github: "a/a", terraform: "a/a", golang: "a.io/a" }[type] ?? "a";
  const dependencies = [{ name, purl: `pkg:${type}/${name}`, package: ".", direct: true, file: "f", ...dependency }];
  return answer({ stackprint: "1", report, dependencies }, `${type}:${name}${bounds}`).fit;
}

test.each([
  ["npm", "1.0.0-alpha 1.0.0-alpha.2 1.0.0-alpha.10 1.0.0-beta 1.0.0-rc.1 1=1.0.0=1.0.0+b 1.2 1.10.0"],
  ["golang", "0.0.0-20190101000000-abc 0.0.0-20200101000000-abc 0.1.0 2.0.0+incompatible=2"],
  ["pypi", "1.0.dev1 1.0a1 1.0b2 1.0rc1 1=1.0.0 1.0.post1 1.0.1 1.10 1!0.1"],
  [
    "maven",
    "1-alpha1=1-a1 1-beta 1-M1 1.0.0.RC1=1-cr1 1-SNAPSHOT 1=1.0.Final=1.0.0.RELEASE 1-sp1 1-jre 1-1 1.0.1 1.10",
  ],
  ["gem", "1.0.a=1.a 1.0.beta2 1.0.beta10 1.0.rc1 1=1.0.0 1.0.0.1 1.10"],
  ["gem", "2-0-2 2-rc-2"],
  ["nuget", "1.0.0-Beta=1.0.0-beta 1.0.0-RC 1.0 1.0.0.1"],
  ["cran", "1.2 1.2-3=1.2.3 1.2-10"],
  ["composer", "1.0-dev 1.0-alpha2=1.0-a2 1.0-beta.1 1.0-RC2 1.0-RC10 1=1.0.0.0 1.0-p1=1.0-patch1 1.0-p10 1.0.0.1"],
  ["pub", "1.0.0-dev.1 1.0.0 1.0.0+2 1.0.0+10 1.0.1"],
  ["opam", "1.0~~ 1.0~beta2 1.0~beta10 1.0=1.0.0 1.0a 1.0+dune 1.0-1 1.0.1"],
  ["conan", "1.1.1-rc1 1.1.1 1.1.1k 1.1.1w 1.1.2"],
  ["bazel", "1.3.1-rc1 1.3.1 1.3.1.bcr.2 1.3.2"],
])("%s orders its versions its own way", (type, ascending) => {
  const ranked = ascending.split(" ").flatMap((same, rank) => same.split("=").map((version) => ({ version, rank })));
  const wrong = ranked.flatMap((a) =>
    ranked
      .filter((b) => Math.sign(orderOf(type)(a.version, b.version)) !== Math.sign(a.rank - b.rank))
      .map((b) => `${a.version} ${b.version}`),
  );
  expect(wrong).toEqual([]);
});

test.each([
  ["13.4.1", "<=13", "sure"],
  ["13.4.1", ">13", "no"],
  ["13.4.1", "<13", "no"],
  ["13.4.1", "@13.4", "sure"],
  ["13.40.1", "@13.4", "no"],
  ["13.4.1", " 13.x", "sure"],
  ["13.4.1", " >=13, <13.4.2", "sure"],
  ["13.4.1", ">=13<13.4.1", "no"],
  ["14.0.0-rc.1", "<14", "sure"],
  ["14.0.0-rc.1", "@14", "sure"],
  ["14.0.0-rc.1", "<=13", "no"],
  ["14.0.0-rc.1", "@14.0.0", "no"],
  ["14.0.0-rc.1", "==14.0.0-rc.1", "sure"],
  ["3f2a9c1", "<14", "possible"],
])("a locked %s and %s: %s", (version, bounds, fit) => {
  expect(fitOf("npm", { version, versionKind: "locked" }, bounds)).toBe(fit);
});

test.each([
  ["npm", "^1.6.0", "1.6.0", { "<1.8": "possible", "@1": "sure", "<1.6": "no", ">=2": "no", ">=1.5": "sure" }],
  ["npm", "^18 || ^16.8", "18", { "<17": "possible", "@17": "no", "<19": "sure" }],
  ["npm", "latest", undefined, { "<1": "possible", "": "sure" }],
  ["npm", "~0.4.1", "0.4.1", { "@0.4": "sure" }],
  ["pypi", ">=2.28", "2.28", { "<2.32": "possible", "@3": "possible", "<2": "no" }],
  ["pypi", ">=4.2,<5", "4.2", { "@4": "sure", "@4.2": "possible" }],
  ["pypi", "<2", undefined, { "<2": "sure", "@3": "no" }],
  ["pypi", "~=4.2.1", "4.2.1", { "@4.2": "sure" }],
  ["pypi", "==4.2.*", "4.2", { "@4.2": "sure" }],
  ["gem", "~> 7.1", "7.1", { "@7": "sure", "@7.1": "possible" }],
  ["composer", "~7.1", "7.1", { "@7": "sure", "@7.1": "possible" }],
  ["composer", "^9.0|^10.0", "9.0", { "<11": "sure", "@10": "possible" }],
  ["cargo", "0.7", "0.7", { "@0.7": "sure", "@0.8": "no" }],
  ["hex", "~> 1.6 or ~> 2.0", "1.6", { "<3": "sure", "@2": "possible" }],
  ["maven", "[1.2,2.0)", "1.2", { "@1": "sure", "@2": "no" }],
])("the %s range %s is sure only where all of it fits", (type, declared, version, fits) => {
  const dependency = { declared, version, versionKind: version && "minimum" };
  expect(Object.fromEntries(Object.keys(fits).map((bounds) => [bounds, fitOf(type, dependency, bounds)]))).toEqual(
    fits,
  );
});

test.each([
  [{ version: "0.30.1", versionKind: "locked" }, "<0.30 || >=1,<1.8", "no"],
  [{ version: "1.6.0", versionKind: "locked" }, "<0.30||>= 1.0.0 < 1.8", "sure"],
  [{ version: "0.9.0", versionKind: "minimum", declared: ">=0.9.0 <1.5" }, ">=1,<1.8 || <1", "sure"],
  [{ version: "0.9.0", versionKind: "minimum", declared: ">=0.9.0 <1.5" }, "<0.30 || >=1,<1.8", "possible"],
])("%o and the ranges %s: %s", (dependency, bounds, fit) => {
  expect(fitOf("npm", dependency, bounds)).toBe(fit);
});

test("an action or a base image matches by its tag's series, by the tag itself, or by its commit", async () => {
  const steps = ["actions/cache/restore@v4", `acme/lint@${"0e58ed8".padEnd(40, "1")}`].map(
    (one) => `      - uses: ${one}\n`,
  );
  const row = await scanRow(
    repo({
      ".github/workflows/ci.yml": `on: push\njobs:\n  a:\n    steps:\n${steps.join("")}`,
      Dockerfile: "FROM node:18-bullseye-slim\nFROM mcr.microsoft.com/dotnet/aspnet:6.0\n",
    }),
    {},
  );
  const fits = {
    "github:actions/cache@v4": "sure",
    "github:actions/cache<4.2": "possible",
    "github:actions/cache<4": "no",
    "github:actions/cache@0e58ed8": "possible",
    "github:acme/lint@0e58ed8": "sure",
    "github:acme/lint@abcdef0": "no",
    "docker:docker.io/library/node<=18": "sure",
    "docker:node<18": "no",
    "docker:node@bullseye": "sure",
    "docker:node@bookworm": "no",
    "docker:mcr.microsoft.com/dotnet/aspnet<8": "sure",
    "docker:dotnet/aspnet": "sure",
  };
  expect(Object.fromEntries(Object.keys(fits).map((query) => [query, answer(row, query).fit]))).toEqual(fits);
});

test("a Maven artifact with no group is that of any group", async () => {
  const ask = await askerFor({
    "build.gradle": "dependencies { implementation 'org.apache.logging.log4j:log4j-core:2.14.1' }",
  });
  const queries = ["log4j-core<2.17", "log4j-*", "org.apache.*", "log4j", "log4j:log4j-core"];
  expect(queries.map((query) => ask(`maven:${query}`).length)).toEqual([1, 1, 1, 0, 0]);
});

test("a technology matches in each package by its own version", async () => {
  const ask = await askerFor({
    "package.json": { workspaces: ["apps/*"] },
    "apps/a/package.json": { dependencies: { react: "17.0.2" } },
    "apps/b/package.json": { dependencies: { react: "^19.1.0" } },
    "apps/c/package.json": { dependencies: { react: ">=16" } },
  });
  const open = "? react >=16 at apps/c/package.json:3";
  expect(ask("react@17")).toEqual(["react 17.0.2 at apps/a/package.json:3", open]);
  expect(ask("React 19.x")).toEqual(["react ^19.1.0 at apps/b/package.json:3", open]);
  expect([ask("react<16"), ask("vue")]).toEqual([[], []]);
});

test("a service matches by its tag, and its driver adds no doubt", async () => {
  const ask = await askerFor({
    "package.json": { dependencies: { pg: "8.11.0", ioredis: "5.0.0" } },
    "compose.yaml": "services:\n  db:\n    image: postgres:13-alpine\n  cache:\n    image: redis\n",
  });
  expect(ask("postgresql<=13")).toEqual(["postgresql 13 at compose.yaml:3"]);
  expect(ask("postgres<13.4")).toEqual(["? postgresql 13 at compose.yaml:3"]);
  expect(ask("postgresql<13")).toEqual([]);
  expect(ask("redis<7")).toContain("? redis (no version stated) at compose.yaml:5");
});

test("a version from an image is placed at that image, and a driver's own range says nothing of it", async () => {
  const deployment = (image) => `apiVersion: apps/v1\nkind: Deployment\nspec:\n  containers:\n    - image: ${image}\n`;
  const ask = await askerFor({
    "requirements.txt": "psycopg2==2.9.0\nredis<3\n",
    "k8s/a.yaml": deployment("postgres:12"),
    "k8s/b.yaml": deployment("postgres:16"),
  });
  expect(ask("postgresql<=13")).toEqual(["postgresql 12 at k8s/a.yaml:5"]);
  expect(ask("postgresql@16")).toEqual(["postgresql 16 at k8s/b.yaml:5"]);
  expect(ask("redis<5")).toEqual(["? redis (no version stated) at requirements.txt:2"]);
});

test("one line that serves many packages is one match", async () => {
  const ask = await askerFor({
    "package.json": { workspaces: ["a", "b"] },
    "yarn.lock": "# yarn lockfile v1\n",
    "a/package.json": { dependencies: { pg: "8.11.0" } },
    "b/package.json": { dependencies: { pg: "8.11.0" } },
  });
  expect(ask("manager:yarn")).toEqual(["manager yarn at yarn.lock"]);
  expect(ask("postgresql<13")).toEqual(["? postgresql (no version stated) at a/package.json:3"]);
  expect(ask("postgresql")).toHaveLength(2);
});

test("a toolchain matches wherever it is pinned, built with or tested", async () => {
  const ask = await askerFor({
    "package.json": { engines: { node: ">=14" } },
    ".nvmrc": "22.1.0\n",
    Dockerfile: "FROM node:18-slim\n",
    ".github/workflows/ci.yml":
      "on: push\njobs:\n  a:\n    steps:\n      - uses: actions/setup-node@v4\n        with:\n          node-version: 16\n",
  });
  expect(ask("node<20")).toEqual(["node 18 at Dockerfile:1", "node 16 at .github/workflows/ci.yml:7"]);
});

test("a toolchain with only a floor, or no version, is possible", async () => {
  const ask = await askerFor({ "package.json": { engines: { node: ">=14" } }, "yarn.lock": "# yarn lockfile v1\n" });
  expect(ask("nodejs <20")).toEqual(["? node 14+ at package.json:3"]);
  expect(ask("yarn<2")).toEqual(["? yarn (no version stated) at yarn.lock"]);
  expect([ask("manager:yarn"), ask("ecosystem:node"), ask("manager:npm"), ask("go")]).toEqual([
    ["manager yarn at yarn.lock"],
    ["ecosystem Node.js at package.json"],
    [],
    [],
  ]);
});

test("a dependency is named as its registry spells it", async () => {
  const ask = await askerFor({
    "package.json": { dependencies: { "@acme/ui": "2.0.0", "@acmes/ui": "1.0.0" } },
    "requirements.txt": "Typing_Extensions==4.0.0\n",
    "go.mod": "module a\nrequire github.com/go-chi/chi/v5 v5.0.1\n",
    "build.gradle": "dependencies { implementation 'org.slf4j:slf4j-api:2.0.1' }\n",
  });
  const wanted = {
    "npm:@acme/*": 1,
    "npm:@acme/ui@2": 1,
    "npm:*/ui": 2,
    "npm:ui": 0,
    "pypi:typing-extensions": 1,
    "golang:github.com/go-chi/chi<5.1": 1,
    "golang:github.com/go-chi/chi/v4": 0,
    "maven:org.slf4j:slf4j-api": 1,
    "maven:org.slf4j/*": 1,
  };
  expect(Object.fromEntries(Object.keys(wanted).map((query) => [query, ask(query).length]))).toEqual(wanted);
});

test.each([
  ["18.20.4", "2025-04-29", []],
  ["18.20.4", "2025-04-30", ["node 18.20.4 reached its end of life on 2025-04-30 at .nvmrc:1"]],
  ["0.10", "2025-01-01", ["node 0.10 is older than 1, which is past its end of life at .nvmrc:1"]],
  ["99", "2025-01-01", [`? node 99 is not in the end-of-life data of ${SHIPPED_DATES.date} at .nvmrc:1`]],
])("Node.js %s on %s", async (version, on, found) => {
  expect((await askerFor({ "package.json": {}, ".nvmrc": version }))("eol", on)).toEqual(found);
});

test("a range is past its end of life only if all of it is", async () => {
  const ask = await askerFor({
    "package.json": { engines: { node: ">=16" }, dependencies: { vue: "^2.6.0", react: "19.0.0" } },
  });
  expect(ask("eol")).toEqual([
    "vue ^2.6.0 reached its end of life on 2023-12-31 at package.json:6",
    "? node 16+ allows 16, which reached its end of life on 2023-09-11 at package.json:3",
  ]);
});

test("what the first release did not save is not recorded", () => {
  const found = (id, version) => ({
    id,
    version,
    evidence: [{ kind: "dependency", file: "package.json", detail: id }],
  });
  const technologies = [found("react", "17.0.2"), found("postgresql", undefined)];
  const packages = [{ path: ".", ecosystem: "Node.js", packageManager: "npm", technologies }];
  const newer = vocabulary.terms.find(({ origin }) => origin === "newer")?.id ?? "";
  const wanted = {
    "react@17": "sure",
    "react<17.1": "possible",
    "react@18": "no",
    vue: "no",
    node: "sure",
    "manager:npm": "sure",
    "manager:yarn": "no",
    "ecosystem:haskell": "not recorded",
    "node<20": "not recorded",
    "postgresql<=13": "not recorded",
    "npm:axios": "not recorded",
    eol: "not recorded",
    [newer]: "not recorded",
  };
  const row = { report: { ecosystem: "Node.js", technologies, packages } };
  expect(Object.fromEntries(Object.keys(wanted).map((query) => [query, answer(row, query).fit]))).toEqual(wanted);
});

test.each([
  ["raect@17", 'unknown id "raect"; did you mean "react@17"?'],
  ["tailwind", 'did you mean "tailwindcss"?'],
  ["pip", 'did you mean "manager:pip"?'],
  ["zzzzzz", "a dependency is written like npm:zzzzzz"],
  ["nmp:axios<1.8", 'did you mean "npm:axios<1.8"?'],
  ["go:example.com/a", 'did you mean "golang:example.com/a"?'],
  ["pkg:npm/axios@1.6.0", 'did you mean "npm:axios@1.6.0"?'],
  ["manager:yran", 'did you mean "manager:yarn"?'],
  ["manager:yarn<2", 'did you mean "yarn<2"?'],
  ["ecosystem:pyton", 'did you mean "ecosystem:python"?'],
  ["react@^17", 'did you mean "react@17"?'],
  ["node=<20", 'did you mean "node<=20"?'],
  ["react@latest", "is no version bound"],
  ["react<", "is no version bound"],
  ["react>18<17", "no version fits"],
  ["npm:a b", "names one thing"],
  ["npm:a<1 || npm:b<1", "names one thing"],
  ["npm:a<1 ||", "on each side"],
  ["npm:a<1,>=2", 'several ranges are joined with "||"'],
  ["npm:a<0.0.0", "no version fits"],
  ["npm:@acme", 'did you mean "npm:@acme/*"?'],
  ["pypi:celery[redis]<5", 'did you mean "pypi:celery<5"?'],
  ["docker:node:18", 'did you mean "docker:node@18"?'],
  ["github:checkout<4", 'did you mean "github:*/checkout<4"?'],
  ["maven:org.slf4j:slf4j-api:1.7.0", 'did you mean "maven:org.slf4j:slf4j-api@1.7.0"?'],
  ["npm:", "a name must follow"],
  ["eol<3", 'did you mean "eol"?'],
  ["", "expected a name"],
])("%j is an error that says %s", (query, message) => {
  expect(() => parseQuery(query, vocabulary)).toThrow(message);
});

test("a language without a reader is an ecosystem too", async () => {
  const ask = await askerFor({ "analysis.do": "regress y x\n".repeat(200) });
  expect(ask("ecosystem:stata")).toEqual(["ecosystem Stata at ."]);
});

test("every purl type and manager that a reader names is a word of the language", () => {
  const files = fs.readdirSync("src/readers", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const source = files.map((name) => fs.readFileSync(`src/readers/${name}`, "utf8")).join("\n");
  const named = (pattern: RegExp) => [...new Set(source.match(pattern))];
  expect(vocabulary.purlTypes).toEqual(expect.arrayContaining(named(/(?<=purlType: ")\w+/g)));
  expect(vocabulary.managers).toEqual(
    expect.arrayContaining(named(/(?<=(?:manager: |usual: |soleManager\()")[\w-]+/g)),
  );
});

test("every id is a query for itself, also with a bound", () => {
  const ids = vocabulary.terms.map(({ id }) => id);
  expect(ids.map((id) => parseQuery(`${id}@1`, vocabulary).term.id)).toEqual(ids);
});

test("any text is a query or a QueryError, and any range gets an answer", () => {
  const pieces = fc.constantFrom(..."react npm: pypi: @ < > = ^ ~ 1 0 . x * , - ! ( [ ] || rc a".split(" "), " ");
  const text = fc.array(pieces, { maxLength: 12 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, fc.constantFrom(...vocabulary.purlTypes), (query, declared, type) => {
      expect(["sure", "possible", "no"]).toContain(
        fitOf(type, { declared, version: declared, versionKind: "minimum" }, "<2"),
      );
      try {
        expect(parseQuery(query, vocabulary).text).toBe(query.trim());
      } catch (error) {
        expect(error).toBeInstanceOf(QueryError);
      }
    }),
    { seed: 13, numRuns: 500 },
  );
});

// What ranges, tags and targets allow, and when that has reached its end of life.
import fc from "fast-check";
import satisfies from "semver/functions/satisfies.js";
import { expect, test } from "vitest";
import { rangeAllows } from "../src/base/ranges.js";
import { plainVersion } from "../src/base/versions.js";
import { scanRow } from "../src/questions/fleet/scan.js";
import { builtInVocabulary } from "../src/questions/query/built-in.js";
import { parseQuery, prepareQueries } from "../src/questions/query/index.js";
import { SHIPPED_DATES } from "../src/questions/query/shipped-dates.js";
import { type Contents, repo } from "./support.js";

const vocabulary = builtInVocabulary();

async function fitOf(contents: Contents, query: string) {
  const context = { vocabulary, endOfLife: { data: SHIPPED_DATES, on: "2026-01-01" } };
  return prepareQueries(await scanRow(repo(contents), {}), context)(parseQuery(query, vocabulary)).fit;
}

test("no version that npm's own library allows is ruled out", () => {
  const number = fc.integer({ min: 0, max: 3 });
  const partial = fc
    .tuple(fc.array(number, { minLength: 1, maxLength: 3 }), fc.boolean())
    .map(([numbers, isWild]) => numbers.join(".") + (isWild && numbers.length < 3 ? ".x" : ""));
  const clause = fc
    .tuple(fc.constantFrom("", "=", "^", "~", ">", ">=", "<", "<="), partial)
    .map((parts) => parts.join(""));
  const alternative = fc.oneof(
    clause,
    fc.tuple(clause, clause).map((two) => two.join(" ")),
    fc.tuple(partial, partial).map((two) => two.join(" - ")),
  );
  const ranges = fc.array(alternative, { minLength: 1, maxLength: 2 }).map((some) => some.join(" || "));
  const versions = fc.tuple(number, number, number).map((numbers) => numbers.join("."));
  fc.assert(
    fc.property(
      ranges,
      versions,
      (range, version) => !satisfies(version, range) || rangeAllows(range, plainVersion(range), version, "npm"),
    ),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  ["hackage", "^>= 1.2.3", "1.2.9", "1.3"],
  ["pub", "^0.0.3", "0.0.9", "0.1.0"],
  ["luarocks", "~> 1.2", "1.2.9", "1.3"],
  ["composer", "~1.2", "1.9", "2.0"],
  ["cargo", "=1.2", "1.2.9", "1.3.0"],
  ["julia", "0.7, 1.2 - 3", "3.9.0", "0.8.0"],
  ["swift", '.upToNextMinor(from: "1.2.0")', "1.2.9", "1.3.0"],
  ["swift", '"1.0.0"..<"1.5.0"', "1.4.9", "1.5.0"],
])("to %s, %s allows %s and not %s", (type, range, inside, outside) => {
  expect([inside, outside].map((version) => rangeAllows(range, undefined, version, type))).toEqual([true, false]);
});

const from = (image: string) => ({ Dockerfile: `FROM ${image}\n` });
const python = (range: string) => ({ "pyproject.toml": `[project]\nname = "a"\nrequires-python = "${range}"\n` });
const dotnet = (properties: string) => ({
  "A.csproj": `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>${properties}</PropertyGroup></Project>`,
  "global.json": { sdk: { version: "8.0.100" } },
});
const NET_7 = "<TargetFramework>net7.0</TargetFramework>";
const PROGRAM = "<OutputType>Exe</OutputType>";
const action = (version: string) => ({
  ".github/workflows/a.yml": `jobs:\n  a:\n    steps:\n      - uses: a/b@${version}\n`,
});

test.each<[Contents, string, string]>([
  [from("ubuntu:20.04"), "eol", "sure"],
  [from("ubuntu:jammy-20240101"), "eol", "no"],
  [from("debian:buster-slim"), "eol", "sure"],
  [from("debian:11"), "eol", "no"],
  [from("node:24-buster"), "eol", "sure"],
  [from("node:24-alpine3.15"), "eol", "sure"],
  [from("node:24-alpine"), "eol", "no"],
  [from("alpine:3"), "eol", "no"],
  [from("example.com/distroless/static-debian10"), "eol", "sure"],
  [from("debian:bullseye"), "docker:debian<12", "sure"],
  [from("node:18-buster"), "docker:node<18", "no"],
  [action("v4"), "github:a/b<4.2", "possible"],
  [action("v4.1.0"), "github:a/b<4.2", "sure"],
  [action("main"), "github:a/b<4.2", "possible"],
  [python(">=3.6, <3.9"), "eol", "sure"],
  [python("~=3.8.2"), "eol", "sure"],
  [python(">=3.6"), "eol", "possible"],
  [python(">=3.10,<3.12"), "python>=3.12", "no"],
  [{ "package.json": { engines: { node: "14 || 16" } } }, "eol", "sure"],
  [{ "composer.json": { require: { php: "^7.3" } } }, "php<8", "sure"],
  [dotnet(NET_7 + PROGRAM), "eol", "sure"],
  [dotnet(NET_7), "eol", "no"],
  [dotnet(`${NET_7}${PROGRAM}<RollForward>Major</RollForward>`), "eol", "no"],
  [dotnet(`<TargetFramework>net472</TargetFramework>${PROGRAM}`), "eol", "no"],
  [{ cpanfile: "requires 'A::B', '== 1.5';\n" }, "cpan:A-B<1.45", "no"],
  [{ cpanfile: "requires 'A::B', '== 1.045';\n" }, "cpan:A-B<1.5", "sure"],
  [{ "requirements.txt": "django==5.2\n", "requirements-old.txt": "django==3.2\n" }, "django<4", "sure"],
])("%j fits %s: %s", async (contents, query, fit) => {
  expect(await fitOf(contents, query)).toBe(fit);
});

import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RENDERERS } from "../src/questions/fleet/formats/index.js";
import { readSaved } from "../src/questions/fleet/saved.js";
import { terminalOf } from "../src/text/terminal.js";
import { fleetIn, madeUpRow, ndjsonOf, rowsOf } from "./fleet-support.js";
import { repo } from "./support.js";

// As release 0.1.0 wrote it. Never change this: users keep such files, and every later release must open them.
const SAVED_BY_0_1 = `{"repo":"api","report":{"schemaVersion":1,"ecosystem":"Node.js","packageManager":"npm","isMonorepo":false,"confidence":"MEDIUM","frameworks":[{"name":"Koa","version":"3.0.0","role":"BACKEND","confidence":"MEDIUM","indicators":["koa 3.0.0 (package.json:1)"]}],"buildTools":[],"testingTools":[],"commands":{"install":"npm install","add":"npm install"},"configFiles":["package.json"],"conventions":[],"technologies":[{"id":"koa","name":"Koa","category":"backend","role":"BACKEND","version":"3.0.0","confidence":"MEDIUM","evidence":[{"kind":"dependency","file":"package.json","line":1,"detail":"koa 3.0.0"}]}],"packages":[{"path":".","kind":"main","ecosystem":"Node.js","name":"api","packageManager":"npm","technologies":[{"id":"koa","name":"Koa","category":"backend","role":"BACKEND","version":"3.0.0","confidence":"MEDIUM","evidence":[{"kind":"dependency","file":"package.json","line":1,"detail":"koa 3.0.0"}]}],"commands":{"install":"npm install","add":"npm install"}}],"languages":[],"diagnostics":[]}}
{"repo":"gone","error":"no such folder: gone"}
`;

const ROWS = [madeUpRow("café \u2028 😀", { React: "17.0.2" }), madeUpRow("blog", { Vue: "3.5.0" })];
const CLEAN = ndjsonOf(ROWS);
const [FIRST = "", SECOND = ""] = CLEAN.split("\n");

function open(saved: string | Uint8Array, format = "ndjson") {
  return fleetIn({ saved }).fleet("--from", "saved", "--format", format);
}

test("opens what the first release saved", () => {
  expect(open(SAVED_BY_0_1).stdout).toBe(SAVED_BY_0_1);
  expect(open(SAVED_BY_0_1, "csv").stdout.split("\n").slice(1)).toEqual([
    "api,koa,Koa,backend,3.0.0,,MEDIUM,.,package.json:1,,npm,not recorded,,",
    "gone,,,,,,,,,no such folder: gone,,,,",
    "",
  ]);
});

test("keeps fields and words that a later release may add", () => {
  const later = CLEAN.replaceAll('"kind":"main"', '"kind":"plugin","licence":{"id":"MIT"}')
    .replaceAll('"category":"frontend"', '"category":"quantum","role":"QUBIT"')
    .replaceAll('{"repo"', '{"commit":"abc","repo"');
  expect(open(later)).toEqual({ status: 0, stdout: later, stderr: "" });
  expect(open(later, "text").stdout).toContain("Quantum\n  React");
});

test.each([
  ["a byte order mark", `\uFEFF${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["UTF-16, as PowerShell writes", Buffer.from(`\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16()],
  ["blank lines", `\n${FIRST}\n \t\n\n${SECOND}\n\n`],
  ["no last line end", CLEAN.trimEnd()],
  ["two files with marks, joined", `\uFEFF${FIRST}\r\n\uFEFF${SECOND}\r\n`],
])("a file with %s reads as a clean one", (_, saved) => {
  expect(open(saved)).toEqual({ status: 0, stdout: CLEAN, stderr: "" });
});

test.each(["utf8", "utf16le"] as const)("characters of %s survive in a row that takes many reads", (encoding) => {
  const saved = ndjsonOf([{ repo: "é😀".repeat(100_000), error: "x" }]);
  expect(open(Buffer.from(`\uFEFF${saved}`, encoding)).stdout).toBe(saved);
});

test("a cut-off last line is one error row", () => {
  const { status, stdout, stderr } = open(`${FIRST}\n${SECOND.slice(0, 50)}`);
  const error = "this saved row cannot be read: it is cut off, or is not JSON";
  expect([status, rowsOf(stdout)]).toEqual([1, [ROWS[0], { repo: "saved:2", error }]]);
  expect(stderr).toBe(`stackprint: saved:2: ${error}\n`);
});

test("a file cut off in its first line does not cost the other files", () => {
  const { fleet } = fleetIn({ a: FIRST.slice(0, 50), b: SECOND });
  const { status, stdout } = fleet("--from", "a", "--from", "b", "--format", "ndjson");
  expect([status, rowsOf(stdout).map((row) => row.repo)]).toEqual([1, ["a:1", "blog"]]);
});

test.each([
  ["null", "the row: Invalid input: expected object, received null"],
  ['{"repo":"a"}', "error: Invalid input: expected string"],
  ['{"repo":"a","report":[]}', "report: Invalid input: expected object"],
  [FIRST.replace('"schemaVersion":1', '"schemaVersion":2'), "report.schemaVersion: Invalid input: expected 1"],
  [FIRST.replace('"17.0.2"', "17"), "report.technologies.0.version: Invalid input: expected string"],
  ["\0\u0001\n<html>\n\n}", "it is cut off, or is not JSON; nor can the lines up to 5"],
  [`${"[".repeat(1e5)}${"]".repeat(1e5)}`, "the row: Invalid input: expected object, received array"],
])("damage %# between two rows is named, and costs neither", (line, cause) => {
  const { status, stdout } = open(`${FIRST}\n${line}\n${SECOND}\n`);
  expect(rowsOf(stdout)).toEqual([ROWS[0], { repo: "saved:2", error: expect.stringContaining(cause) }, ROWS[1]]);
  expect(status).toBe(1);
});

test("an empty file is an empty fleet, which replaces no inventory", () => {
  const { folder, fleet } = fleetIn({ saved: "", "out.ndjson": CLEAN });
  fleet("--from", "saved", "--output", "out.ndjson");
  expect(fs.readFileSync(`${folder}/out.ndjson`, "utf8")).toBe(CLEAN);
  expect(["ndjson", "text", "csv"].map((format) => open("", format).stdout)).toEqual([
    "",
    "0 repositories · 0 technologies\n",
    "repo,id,name,category,version,other_versions,confidence,packages,evidence,error,manager,toolchain,versionKind,unread\n",
  ]);
});

test.each([
  ["ndjson", 2000],
  ["csv", 2001],
])("%s passes on more rows than fit in memory", (format, lines) => {
  const row = { ...madeUpRow("r", { Vue: "3.5.0" }), notes: Array(8000).fill("abc") };
  const { run } = fleetIn({ saved: ndjsonOf([row]).repeat(2000) });
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=48" };
  const { status, stdout } = run(["--from", "saved", "--format", format], { env });
  expect([status, stdout.split("\n").length - 1]).toEqual([0, lines]);
});

test("whatever takes the place of a field, the row is rendered or named, and the next is kept", () => {
  const fields = [...SAVED_BY_0_1.matchAll(/(?<=":)("[^"]*"|\d+|\[\]|false)/g)];
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("__proto__", "constructor", ""));
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...fields), values, async ({ index, 0: old }, value) => {
      const edited = SAVED_BY_0_1.slice(0, index) + JSON.stringify(value) + SAVED_BY_0_1.slice(index + old.length);
      const file = `${repo({ saved: edited + SECOND })}/saved`;
      for (const render of [RENDERERS.text, RENDERERS.csv]) {
        let output = "";
        for await (const chunk of render(readSaved(file), terminalOf({}))) output += chunk;
        expect(output).toMatch(/Vue.*3\.5\.0/);
      }
    }),
    { seed: 20, numRuns: 150 },
  );
});

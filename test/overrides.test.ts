import { expect, test } from "vitest";
import { ids, kinds, scan } from "./support.js";

const contents = {
  "package.json": { dependencies: { next: "15" } },
  "old/a/package.json": { dependencies: { koa: "3" } },
  "examples/b/package.json": { dependencies: { hono: "4" } },
};

test.each(["old", "old/", "./old/**", "**/a", "old/*/package.json"])(
  "exclude takes %s, from the file or the caller",
  async (glob) => {
    expect(ids(await scan({ ...contents, "stackprint.json": { exclude: [glob] } }))).toEqual(["nextjs", "react"]);
    expect(ids(await scan(contents, { exclude: [glob] }))).toEqual(["nextjs", "react"]);
  },
);

test("kinds correct a package's kind, and the last glob that fits wins", async () => {
  const report = await scan({ ...contents, "stackprint.json": { kinds: { "*/*": "fixture", "examples/**": "main" } } });
  expect(kinds(report)).toEqual({ ".": "main", "examples/b": "main", "old/a": "fixture" });
  expect(ids(report)).toEqual(["hono", "nextjs", "react"]);
});

test("an ignored technology is not reported, and implies nothing", async () => {
  expect(ids(await scan({ ...contents, "stackprint.json": { $schema: "a", ignore: ["nextjs"] } }))).toEqual(["koa"]);
});

test("a file saved with a byte order mark, CRLF and comments opens", async () => {
  const saved =
    '\uFEFF{\r\n  // ours\r\n  "exclude": ["old/**"],\r\n  "kinds": {"examples/*": "support"},\r\n  "ignore": ["react"],\r\n}\r\n';
  expect(ids(await scan({ ...contents, "stackprint.json": saved }))).toEqual(["hono", "nextjs"]);
});

test.each([
  ["{", "invalid JSON at line 1"],
  ["[]", "expected an object"],
  ['{"excludes": []}', 'unknown key "excludes"'],
  ['{"exclude": "old"}', '"exclude" must be a list of globs'],
  ['{"ignore": [1]}', '"ignore" must be a list of technology ids'],
  ['{"ignore": ["raect"]}', '"ignore" names "raect"'],
  ['{"kinds": []}', '"kinds" must be an object'],
  ['{"kinds": {"a": "test"}}', '"kinds"."a" must be one of main, support'],
])("%s is an error that names the cause", async (text, message) => {
  await expect(scan({ "stackprint.json": text })).rejects.toThrow(`stackprint.json: ${message}`);
});

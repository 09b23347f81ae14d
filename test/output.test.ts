// Output that is cut short is exit 2, in every command, and a file is replaced only by a complete one.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { CLI, commit, repo, write } from "./support.js";

const app = () =>
  write(commit(repo({ "a.js": "", "stackprint.json": { rules: [{ forbid: "koa" }] } })), {
    "package.json": { dependencies: { koa: "3.0.0" } },
    "b/package.json": "{",
  });

/** Runs the CLI where no file may grow past 512 bytes. */
function withLittleRoom(cwd: string, words: string, input?: string) {
  const script = `ulimit -f 1; exec "$0" "$1" ${words}`;
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, CLI], { cwd, input, encoding: "utf8" });
  return { status, stderr };
}

describe.runIf(process.platform === "linux")("on a disk that fills", () => {
  test.each([
    "--version",
    "--help",
    "scan",
    "scan --json",
    "explain koa",
    "list",
    "for a.js",
    "graph",
    "deps --format csv",
    "check --format sarif",
    "lang",
    "shadcn",
    "brief",
    "diff HEAD --exit-code",
    "fleet .",
    "fleet . --format ndjson",
    "mcp",
  ])("%s is exit 2", (words) => {
    const out = `${repo({ out: "a".repeat(510) })}/out`;
    const { status, stderr } = withLittleRoom(app(), `${words} >>${out}`, "not JSON\n");
    expect([status, stderr.match(/^stackprint: .*/gm)]).toEqual([2, ["stackprint: cannot write the output (EFBIG)"]]);
  });

  test.each(["brief --write old.md", "fleet . --format ndjson --output old.md"])("%s keeps the old file", (words) => {
    const folder = write(app(), { "old.md": "a".repeat(500) });
    const before = fs.readdirSync(folder);
    expect(withLittleRoom(folder, words).status).toBe(2);
    expect([fs.readFileSync(`${folder}/old.md`, "utf8"), fs.readdirSync(folder)]).toEqual(["a".repeat(500), before]);
  });

  test("skills leaves no part of a file", () => {
    const folder = repo();
    expect(withLittleRoom(folder, "skills .").status).toBe(2);
    expect(fs.readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile())).toEqual([]);
  });
});

test("a closed stderr does not cut stdout short", async () => {
  const dependencies = Object.fromEntries(Array.from({ length: 9000 }, (_, i) => [`library-${i}`, "1.0.0"]));
  const cwd = repo({ "package.json": { dependencies }, "b/package.json": "{" });
  const child = spawn(process.execPath, [CLI, "deps", "--format", "csv"], { cwd });
  child.stderr.destroy();
  const [[status], chunks] = await Promise.all([once(child, "exit"), child.stdout.toArray()]);
  expect([status, chunks.join("").match(/pkg:npm/g)?.length]).toEqual([0, 9000]);
});

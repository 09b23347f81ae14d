import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { detectStack } from "../src/index.js";
import { Worker } from "../src/questions/fleet/worker.js";
import { fleetIn, madeUpRow, manifest, ndjsonOf, REPOSITORIES, rowsOf } from "./fleet-support.js";
import { CLI, commit, git, ids, write } from "./support.js";

describe("scanning", () => {
  test("gives each repository's report under the name given, in the order given", async () => {
    const { folder, fleet } = fleetIn();
    const names = Array(20)
      .fill(["shop", "./blog/", path.join(folder, "api")])
      .flat();
    const { status, stdout, stderr } = fleet(...names, "--format", "ndjson");
    const reports = await Promise.all(names.slice(0, 3).map((name) => detectStack(path.resolve(folder, name))));
    expect(rowsOf(stdout)).toMatchObject(names.map((repo, i) => ({ repo, report: reports[i % 3] })));
    expect([status, stderr]).toEqual([0, ""]);
  });

  test("reads bare repositories, and any repository at --ref", () => {
    const { folder, fleet } = fleetIn();
    const api = commit(path.join(folder, "api"));
    commit(write(api, { "package.json": manifest({ hono: "4.7.0" }) }));
    git(folder, "clone", "--quiet", "--bare", "api", "api.git");
    const found = (...args: string[]) =>
      rowsOf(fleet("api", "api.git", "--format", "ndjson", ...args).stdout).map((row) => row.error ?? ids(row.report));
    expect(found()).toEqual([["hono"], ["hono"]]);
    expect(found("--ref", "HEAD~1")).toEqual([["koa"], ["koa"]]);
    expect(found("--ref", "v9")).toEqual(["no such revision: v9", "no such revision: v9"]);
  });

  test("takes --all and --exclude as a scan does", () => {
    const { fleet } = fleetIn({ ...REPOSITORIES, "api/examples/one/package.json": manifest({ vue: "3.5.0" }) });
    const found = (...args: string[]) => ids(JSON.parse(fleet("api", "--format", "ndjson", ...args).stdout).report);
    expect([found(), found("--all"), found("--all", "--exclude", "examples")]).toEqual([
      ["koa"],
      ["koa", "vue"],
      ["koa"],
    ]);
  });

  test("one bad repository is one error row", () => {
    const { fleet } = fleetIn({ ...REPOSITORIES, "notes.txt": "" });
    const { status, stdout, stderr } = fleet("gone", "api", "notes.txt", "--format", "ndjson");
    expect(rowsOf(stdout)).toMatchObject([
      { repo: "gone", error: "no such folder: gone" },
      { repo: "api", report: expect.objectContaining({ ecosystem: "Node.js" }) },
      { repo: "notes.txt", error: "notes.txt is not a folder" },
    ]);
    expect(stderr).toBe("stackprint: gone: no such folder: gone\nstackprint: notes.txt: notes.txt is not a folder\n");
    expect(status).toBe(1);
  });

  test("a repository that exhausts a worker's memory costs only its own row", () => {
    const { run } = fleetIn({ ...REPOSITORIES, "huge/package.json": `{"a":[${"{},".repeat(5e6)}{}]}` });
    const names = [...Array(8).fill("api"), "huge", ...Array(8).fill("blog")];
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=64" };
    const { status, stdout } = run([...names, "--format", "ndjson"], { env });
    expect(rowsOf(stdout).map((row) => row.error ?? row.repo)).toEqual(
      names.with(8, expect.stringMatching(/^the scan did not finish: its process crashed/)),
    );
    expect(status).toBe(1);
  });

  test("a job that comes after the end starts no worker, which would keep the program alive", async () => {
    const worker = new Worker();
    worker.close();
    await expect(worker.scan(".", {})).rejects.toThrow("it was cancelled");
  });

  test("a closed pipe is no error", async () => {
    const { folder } = fleetIn();
    const args = [CLI, "fleet", ...Array(2000).fill("shop"), "--format", "ndjson"];
    const child = spawn(process.execPath, args, { cwd: folder });
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
  });

  test("shows progress on a terminal, on stderr alone", () => {
    const { folder, run, fleet } = fleetIn({
      ...REPOSITORIES,
      "terminal.mjs": "Object.assign(process.stderr, { isTTY: true, cursorTo() {}, moveCursor() {}, clearLine() {} });",
    });
    const { CI, ...inherited } = process.env;
    const NODE_OPTIONS = `--import=${pathToFileURL(path.join(folder, "terminal.mjs"))}`;
    const { stdout, stderr } = run(["api", "blog"], { env: { ...inherited, TERM: "xterm", NODE_OPTIONS } });
    expect([...new Set(stderr.match(/Scanned \d of 2/g))]).toEqual([0, 1, 2].map((done) => `Scanned ${done} of 2`));
    expect(stdout).toBe(fleet("api", "blog").stdout);
  });
});

describe("formats", () => {
  test("text says who is on which major, counting every package", () => {
    const { fleet } = fleetIn({ ...REPOSITORIES, "empty/": "" });
    expect(fleet("shop", "blog", "api", "empty", "gone").stdout).toMatchInlineSnapshot(`
      "5 repositories · 2 technologies · 1 not read

      Ecosystem and runtime
        Node.js                   22          1  api
                                  -           2  shop, blog

      Front end
        React                     19.x        2  shop, blog
                                  17.0.2      1  shop

      Back end
        Koa                       3.0.0       1  api

      Nothing found
        empty

      Not read
        gone  no such folder: gone
      "
    `);
  });

  test("a runtime's versions are grouped as its releases are named", () => {
    const row = (repo: string, ecosystem: string, runtimeVersion: string) => {
      const packages = [{ path: ".", kind: "main", ecosystem, runtimeVersion, technologies: [] }];
      return { repo, report: { ...madeUpRow(repo, {}).report, ecosystem, packages } };
    };
    const rows = [
      row("a", "Erlang", "27.1"),
      row("b", "Erlang", "27.3"),
      row("c", "Go", "1.22"),
      row("d", "Go", "1.23"),
    ];
    const { fleet } = fleetIn({ saved: ndjsonOf(rows) });
    expect(fleet("--from", "saved").stdout.replace(/ +/g, " ").split("\n").slice(3, -1)).toEqual([
      " Erlang 27.x 2 a, b",
      " Go 1.23 1 d",
      " 1.22 1 c",
    ]);
  });

  test("versions below 1.0 are told apart by their second number, and majors are sorted as numbers", () => {
    const versions = ["0.9.1", "10.0.0", undefined, "0.74.1", "9.2.0", "0.74.5", "10.0.0-rc.1", "next"];
    const { fleet } = fleetIn({ saved: ndjsonOf(versions.map((Vue, i) => madeUpRow(`r${i}`, { Vue }))) });
    expect(fleet("--from", "saved").stdout.split("Front end\n")[1]).toMatchInlineSnapshot(`
      "  Vue                       10.x        2  r1, r6
                                  9.2.0       1  r4
                                  0.74.x      2  r3, r5
                                  0.9.1       1  r0
                                  next        1  r7
                                  -           1  r2
      "
    `);
  });

  test("a range's floor is shown as one, apart from the versions in use", () => {
    const { fleet } = fleetIn({
      ...REPOSITORIES,
      "lib/package.json": manifest({ react: "^19.0.0" }, { engines: { node: ">=18" } }),
    });
    const { stdout } = fleet("lib", "blog");
    expect(stdout).toMatch(/Node\.js +18\+ +1 {2}lib\n/);
    expect(stdout).toMatch(/React +19\+ +1 {2}lib\n +19\.0\.0 +1 {2}blog\n/);
  });

  test("csv has a row for each repository and technology, and accounts for every repository", () => {
    const { fleet } = fleetIn({ ...REPOSITORIES, "empty/": "" });
    expect(fleet("shop", "api", "empty", "gone", "--format", "csv").stdout).toMatchInlineSnapshot(`
      "repo,id,name,category,version,other_versions,confidence,packages,evidence,error,manager,toolchain,versionKind,unread
      shop,react,React,frontend,19.1.0,17.0.2,MEDIUM,apps/admin | apps/help | apps/web,apps/admin/package.json:4,,npm,,pinned,
      api,koa,Koa,backend,3.0.0,,MEDIUM,.,package.json:4,,npm,node 22,pinned,
      empty,,,,,,,,,,,,,
      gone,,,,,,,,,no such folder: gone,,,,
      "
    `);
  });

  test("formulas, quotes and escapes stay text", () => {
    const names = ["=1+1", "+1", "-1", "@SUM(A1)", 'a,"b"', "\u001b[2J\n=1\u202e"];
    const { fleet } = fleetIn({ saved: ndjsonOf(names.map((name) => madeUpRow(name, { Vue: name }, name))) });
    const cells = ["'=1+1", "'+1", "'-1", "'@SUM(A1)", '"a,""b"""', "\\u001b[2J\\u000a=1\\u202e"];
    const records = fleet("--from", "saved", "--format", "csv").stdout.split("\n").slice(1, -1);
    expect(records.map((record) => record.split(",HIGH,")[0])).toEqual(
      cells.map((cell) => `${cell},vue,Vue,frontend,${cell},`),
    );
    expect(fleet("--from", "saved").stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test.each(["text", "ndjson", "csv", "html"])("%s is the same from a scan and from saved rows", (format) => {
    const { folder, fleet } = fleetIn();
    fleet("shop", "gone", "--output", "a.ndjson");
    fleet("blog", "--output", "b.ndjson");
    const scanned = fleet("shop", "gone", "blog", "api", "--format", format);
    const saved = fleet("--from", "a.ndjson", "--from", "b.ndjson", "api", "--format", format, "--output", "out.csv");
    expect(fs.readFileSync(path.join(folder, "out.csv"), "utf8")).toBe(scanned.stdout);
    expect(saved).toEqual({ ...scanned, stdout: "" });
  });

  test.each([
    ["a.HTML", "<!doctype html>"],
    ["a.csv", "repo,id,"],
    ["a.jsonl", '{"repo":"api"'],
    ["a.txt", "1 repository"],
  ])("--output %s sets the format", (file, start) => {
    const { folder, fleet } = fleetIn();
    fleet("api", "--output", file);
    expect(fs.readFileSync(path.join(folder, file), "utf8").slice(0, start.length)).toBe(start);
  });
});

describe("wrong calls", () => {
  test.each([
    [[], "fleet needs repositories to scan, or --from with saved NDJSON"],
    [["api", "--format", "pdf"], "takes one of text, ndjson, csv, html"],
    [["--from", "saved", "--all"], "--all applies to repositories that are scanned now, not to --from"],
    [["--from", "saved", "--from", "gone", "--format", "csv"], "cannot read gone (no such file or folder)"],
    [["--from", "api"], "api is a folder, and --from takes a file of saved NDJSON"],
    [["--from", "api/package.json", "--output", "saved"], "is not the output of `stackprint fleet --format ndjson`"],
    [["--from", "saved", "--output", "./api/../saved"], "saved is an input, so it cannot be the output too"],
    [["--from", "saved", "--output", "link"], "saved is an input, so it cannot be the output too"],
    [["api", "--output", "gone/a.csv"], "cannot write gone/a.csv (no such file or folder)"],
    [["api", "--uses", "raect@17", "--output", "saved"], 'did you mean "react@17"?'],
    [["--from", "saved", "--uses", "raect@17", "--format", "ndjson"], 'did you mean "react@17"?'],
    [["api", "--uses", "no-such-thing", "--output", "saved"], 'unknown id "no-such-thing"'],
    [["api", "--on", "2025-01-01"], "--on applies to --uses eol"],
    [["api", "--against", "saved", "--format", "csv"], "--against gives text or ndjson, not csv"],
    [["api", "--against", "saved", "--output", "saved"], "saved is an input, so it cannot be the output too"],
    [["api", "--against", "api/package.json"], "is not the output of `stackprint fleet --format ndjson`"],
    [["api", "--catalog", "gone"], "cannot read gone (no such file or directory)"],
    [["api", "--output", "api"], "cannot write api (it is a folder)"],
  ])("%j is one line and exit 2, and no file is harmed", (args, message) => {
    const saved = ndjsonOf([madeUpRow("one", {})]);
    const { folder, fleet } = fleetIn({ ...REPOSITORIES, saved });
    fs.linkSync(path.join(folder, "saved"), path.join(folder, "link"));
    const { status, stdout, stderr } = fleet(...args);
    expect([status, stdout, stderr.split("\n")]).toEqual([2, "", [expect.stringContaining(message), ""]]);
    expect(fs.readFileSync(path.join(folder, "saved"), "utf8")).toBe(saved);
  });

  test("appending to an input is refused, for it would never end", () => {
    const { folder, run } = fleetIn({ saved: ndjsonOf([madeUpRow("one", {})]) });
    const file = fs.openSync(path.join(folder, "saved"), "a");
    const { status, stderr } = run(["--from", "saved", "--format", "ndjson"], { stdio: ["ignore", file, "pipe"] });
    fs.closeSync(file);
    expect([status, stderr]).toEqual([2, "stackprint: saved is an input, so it cannot be the output too\n"]);
  });

  test.runIf(fs.existsSync("/dev/full"))("a full disk is named", () => {
    const { status, stderr } = fleetIn().fleet(...Array(50).fill("api"), "--format", "csv", "--output", "/dev/full");
    expect([status, stderr]).toEqual([2, "stackprint: cannot write /dev/full (ENOSPC)\n"]);
  });
});

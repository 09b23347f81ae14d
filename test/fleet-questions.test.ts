import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { VERSION } from "../src/base/release.js";
import { fleetIn, madeUpRow, manifest, ndjsonOf, REPOSITORIES, rowsOf } from "./fleet-support.js";
import { CLI, commit, git, write } from "./support.js";

const posix = test.skipIf(process.platform === "win32");

const EXPOSED = {
  "old/package.json": manifest({ axios: "1.6.0", react: "17.0.2" }),
  "range/package.json": manifest({ axios: "^1.6.0" }),
  "new/package.json": manifest({ axios: "1.10.0" }),
  "new/package-lock.json": {
    lockfileVersion: 3,
    packages: {
      "node_modules/axios": { version: "1.10.0" },
      "node_modules/a/node_modules/axios": { version: "0.27.0" },
    },
  },
  saved: ndjsonOf([madeUpRow("earlier", { React: "17.0.2" })]),
};
const ALL = ["--from", "saved", "old", "range", "new"];
const fits = (ndjson: string) => rowsOf(ndjson).map(({ repo, fit }) => `${repo}: ${fit}`);

test("a row has the commit that was read, and the direct dependencies", () => {
  const { folder, fleet } = fleetIn();
  const first = git(commit(`${folder}/api`), "rev-parse", "HEAD").trim();
  git(`${folder}/api`, "tag", "--annotate", "--message", "one", "v1");
  const second = git(commit(`${folder}/api`), "rev-parse", "HEAD").trim();
  const [api, blog] = rowsOf(fleet("api", "blog", "--format", "ndjson").stdout);
  const [tagged] = rowsOf(fleet("api", "--ref", "v1", "--format", "ndjson").stdout);
  expect([api.commit, tagged.commit, blog.commit]).toEqual([second, first, null]);
  expect(api.dependencies.map(({ purl }) => purl)).toEqual(["pkg:npm/koa@3.0.0"]);
});

describe("--uses", () => {
  test("text keeps what is sure, possible and not recorded apart", () => {
    expect(fleetIn(EXPOSED).fleet(...ALL, "gone", "--uses", "npm:axios<1.8").stdout).toBe(
      `npm:axios<1.8: 1 of 5 repositories · 1 possible · 1 not recorded · 1 not read

Matches
  old  package.json:4  axios 1.6.0

Possible: the version in use is not known well enough
  range  package.json:4  axios ^1.6.0

Not recorded: saved without dependencies: scan it again
  earlier

Not read
  gone  no such folder: gone

Direct dependencies only: a scan with --transitive takes in the lock files.
`,
    );
  });

  test("ndjson and csv say how well each fits, and where", () => {
    const { fleet } = fleetIn(EXPOSED);
    const { stdout, stderr } = fleet(...ALL, "--uses", "npm:axios<1.8", "--format", "ndjson");
    expect(fits(stdout)).toEqual(["earlier: not recorded", "old: sure", "range: possible"]);
    expect(rowsOf(stdout)[1].uses[0].matches).toMatchObject([{ name: "axios", file: "package.json", line: 4 }]);
    expect(stderr).toContain("1 sure, and also 1 possible and 1 not recorded");
    const csv = fleet("old", "new", "--uses", "npm:axios<1.8", "--uses", "react@17", "--format", "csv").stdout.split(
      "\n",
    );
    expect(csv[0]).toMatch(/,versionKind,fit,matches,unread$/);
    expect(csv.at(-2)).toMatch(
      /^old,.*,sure,axios 1\.6\.0 \(package\.json:4\) \| react 17\.0\.2 \(package\.json:5\),$/,
    );
  });

  test("--transitive searches the lock files, and a row saved without them is not recorded", () => {
    const { fleet } = fleetIn(EXPOSED);
    fleet("new", "--output", "direct.ndjson");
    const { stdout } = fleet(
      "--from",
      "direct.ndjson",
      "new",
      "--transitive",
      "--uses",
      "npm:axios<1",
      "--format",
      "ndjson",
    );
    expect(fits(stdout)).toEqual(["new: not recorded", "new: sure"]);
  });

  test("knows a repository's own technologies, and which rows did not look for those of --catalog", () => {
    const technologies = [{ id: "reakt", name: "Reakt", category: "library", packages: { npm: ["axios"] } }];
    const { fleet } = fleetIn({ ...EXPOSED, "old/stackprint.json": { technologies } });
    expect(fits(fleet("old", "new", "--uses", "reakt@1", "--format", "ndjson").stdout)).toEqual(["old: sure"]);
    const { stdout } = fleet(...ALL, "--catalog", "old/stackprint.json", "--uses", "reakt>=1.8", "--format", "ndjson");
    expect(fits(stdout)).toEqual(["earlier: not recorded", "range: possible", "new: sure"]);
  });

  test("streams more rows than fit in memory", () => {
    const row = { ...madeUpRow("r", { Vue: "3.5.0" }), notes: Array(8000).fill("abc") };
    const { run } = fleetIn({ saved: ndjsonOf([row]).repeat(2000) });
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=48" };
    expect(run(["--from", "saved", "--uses", "vue@3"], { env }).stdout).toMatch(/^vue@3: 2000 of 2,000 repositories/);
  });
});

describe("--against", () => {
  function changedFleet() {
    const made = fleetIn({ ...REPOSITORIES, "docs/package.json": manifest({ koa: "3.0.0" }) });
    made.fleet("./blog/", "api", "shop", "--output", "before.ndjson");
    write(made.folder, { "api/package.json": manifest({ koa: "3.1.0", tiny: "1.0.0" }), "api/.nvmrc": "24\n" });
    return (...args: string[]) => made.fleet("blog", "api", "docs", "--against", "before.ndjson", ...args).stdout;
  }

  test("text says what changed in each repository, and in the fleet", () => {
    expect(changedFleet()()).toBe(`4 repositories · 1 changed · 1 unchanged · 1 added · 1 removed

api
  Changed           Koa: 3.0.0 → 3.1.0
  Packages changed  . (Node.js), runtime: 22 → 24
  Toolchains        Node.js: 22 → 24 (.nvmrc)
  Dependencies      koa: 3.0.0 → 3.1.0
                    added tiny 1.0.0

Added to the fleet
  docs

Removed from the fleet
  shop

Unchanged
  blog
`);
  });

  test("with --uses it keeps those that fit then or now", () => {
    expect(rowsOf(changedFleet()("--uses", "koa<3.1", "--format", "ndjson"))).toMatchObject([
      { repo: "api", status: "changed", fit: { from: "sure", to: "no" } },
      { repo: "docs", status: "added", fit: { to: "sure" } },
    ]);
  });

  test("what a saved row lacks is not recorded, and is no change", () => {
    const technologies = [{ id: "ours", name: "Ours", category: "library", config: [".nvmrc"] }];
    const { fleet } = fleetIn({
      ...REPOSITORIES,
      "ours.json": { technologies },
      saved: ndjsonOf([madeUpRow("api", { Koa: "3.0.0" }), { repo: "blog", error: "it was away" }]).replace(
        '"kind":"main"',
        '"kind":"main","packageManager":"npm"',
      ),
    });
    const { stdout } = fleet("api", "blog", "--against", "saved", "--catalog", "ours.json", "--format", "ndjson");
    const notRecorded = ["toolchains", "services", "dependencies", "technologies that only one scan looked for"];
    expect(rowsOf(stdout)).toMatchObject([
      { status: "unchanged", notRecorded },
      { status: "not read", error: "in the saved fleet: it was away" },
    ]);
  });
});

describe("--output", () => {
  const state = (folder: string) => [
    fs.readFileSync(`${folder}/out/a.ndjson`, "utf8"),
    fs.readdirSync(`${folder}/out`),
  ];
  const UNHARMED = ["old\n", ["a.ndjson"]];
  const MANY = [CLI, "fleet", ...Array(5000).fill("api"), "--output", "out/a.ndjson"];

  posix.each(["SIGINT", "SIGTERM"] as const)("%s leaves the old file, and nothing else", async (signal) => {
    const { folder } = fleetIn({ ...REPOSITORIES, "out/a.ndjson": "old\n" });
    const child = spawn(process.execPath, MANY, { cwd: folder });
    const hasBegun = () =>
      fs.readdirSync(`${folder}/out`).some((name) => fs.statSync(`${folder}/out/${name}`).size > 100);
    while (!hasBegun()) await setTimeout(10);
    child.kill(signal);
    expect([await once(child, "exit"), state(folder)]).toEqual([[null, signal], UNHARMED]);
  });

  posix("a write that fails part way is exit 2, and leaves the old file", () => {
    const { folder } = fleetIn({ ...REPOSITORIES, "out/a.ndjson": "old\n" });
    const limited = ["-c", 'ulimit -f 8; exec "$0" "$@"', process.execPath, ...MANY];
    const { status, stderr } = spawnSync("sh", limited, { cwd: folder, encoding: "utf8" });
    expect([status, stderr, state(folder)]).toEqual([2, "stackprint: cannot write out/a.ndjson (EFBIG)\n", UNHARMED]);
  });

  posix("keeps a link a link, and the file's mode", () => {
    const { folder, fleet } = fleetIn({ ...REPOSITORIES, "out/a.ndjson": "old\n" });
    fs.chmodSync(`${folder}/out/a.ndjson`, 0o600);
    fs.symlinkSync("out/a.ndjson", `${folder}/link.csv`);
    fleet("api", "--output", "link.csv");
    expect([state(folder), fs.statSync(`${folder}/out/a.ndjson`).mode & 0o777]).toEqual([
      [expect.stringMatching(/^repo,id/), ["a.ndjson"]],
      0o600,
    ]);
  });

  test("an extension that names a format that there is not is said", () => {
    const { fleet } = fleetIn();
    expect(fleet("api", "--output", "a.xlsx")).toMatchObject({
      status: 0,
      stderr: "stackprint: there is no .xlsx format, so a.xlsx gets text; the formats are text, ndjson, csv and html\n",
    });
    expect(fleet("api", "--output", "a.txt").stderr).toBe("");
  });
});

describe("with a manifest that cannot be read", () => {
  const PARTLY = {
    "exposed/package.json": manifest({ axios: "1.6.0" }),
    "broken/package.json": "{",
    "safe/package.json": manifest({ axios: "1.10.0" }),
    "policy.json": {
      rules: [
        { forbid: "npm:axios<1.8", reason: "see the advisory" },
        { require: "vitest", level: "warning" },
      ],
    },
  };
  const NAMES = ["exposed", "broken", "safe"];
  const CAUSE = "invalid JSON at line 1: close brace expected";

  test("each format of saved rows names the file", () => {
    const { fleet } = fleetIn(PARTLY);
    fleet(...NAMES, "--output", "saved.ndjson");
    const ask = (...args: string[]) => fleet("--from", "saved.ndjson", ...args).stdout;
    const query = ["--uses", "npm:axios<1.8", "--format"];
    expect(rowsOf(ask(...query, "ndjson"))).toMatchObject([
      { repo: "exposed", stackprint: VERSION, fit: "sure" },
      { repo: "broken", fit: "not recorded", uses: [{ unread: [{ file: "package.json" }] }] },
    ]);
    expect(ask(...query, "csv")).toContain(`,not recorded,,package.json: ${CAUSE}\n`);
    expect(ask(...query, "text")).toContain(`what was not read\n  broken  package.json: ${CAUSE}\n`);
    expect(ask()).toContain("Read in part: these could hold more\n  broken  package.json\n");
  });

  test("--against calls it unread, and then not compared", () => {
    const { fleet, folder } = fleetIn(PARTLY);
    fleet("exposed", "broken", "--output", "saved.ndjson");
    fs.writeFileSync(`${folder}/exposed/package.json`, "{");
    const query = ["--uses", "npm:axios<1.8", "--format", "ndjson"];
    expect(rowsOf(fleet("exposed", "broken", "--against", "saved.ndjson", ...query).stdout)).toMatchObject([
      {
        status: "changed",
        fit: { from: "sure", to: "not recorded" },
        diff: { unread: [{ file: "package.json" }], dependencies: { removed: [] } },
      },
      { status: "unchanged", notRecorded: ["what package.json may hold"] },
    ]);
  });

  test("--policy fails on it, as on a violation, and not on a warning", () => {
    const { fleet } = fleetIn(PARTLY);
    const check = (...args: string[]) => fleet("--policy", "policy.json", ...args);
    expect([check("safe").status, check("broken").status]).toEqual([0, 1]);
    const { status, stdout } = check(...NAMES);
    expect([status, ...stdout.split("\n").slice(0, 7)]).toEqual([
      1,
      "2 rules: kept by 1 of 3 repositories · broken in 1 · not checked in 1",
      "",
      "Broken: forbid npm:axios<1.8 (see the advisory)",
      "  exposed  package.json:4  axios 1.6.0 is forbidden",
      "",
      "Not checked: forbid npm:axios<1.8 (see the advisory)",
      `  broken  package.json  could not be checked: ${CAUSE}`,
    ]);
    expect(check("exposed", "--format", "csv").stdout.split("\n").slice(0, 2)).toEqual([
      "repo,result,finding,rule,file,line,message,reason,until",
      "exposed,fail,violations,forbid npm:axios<1.8,package.json,4,axios 1.6.0 is forbidden,see the advisory,",
    ]);
  });

  test("a run in which nothing could be read leaves the old file", () => {
    const { fleet, folder } = fleetIn({ "saved.ndjson": "old\n" });
    const { status, stderr } = fleet("gone/*", "--output", "saved.ndjson");
    expect([status, fs.readFileSync(`${folder}/saved.ndjson`, "utf8"), fs.readdirSync(folder)]).toEqual([
      1,
      "old\n",
      ["saved.ndjson"],
    ]);
    expect(stderr).toContain("saved.ndjson is left as it was");
  });
});

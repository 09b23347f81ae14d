import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { type CheckOptions, checkRules, runCheck } from "../src/questions/check/index.js";
import { sarifOf } from "../src/questions/check/sarif.js";
import { renderCheckMarkdown } from "../src/questions/check/text.js";
import { type Contents, cli, commit, git, repo, write } from "./support.js";

const uses = (dependencies: object) => ({ "package.json": { dependencies } });
const rules = (...list: unknown[]) => ({ "stackprint.json": { rules: list } });

/** Each finding as a line, with a question mark if it is only possible. */
async function findings(folder: string, options: CheckOptions = {}) {
  const { violations, possible } = await checkRules(folder, options);
  const show = ({ file, line, message }) => `${file}${line ? `:${line}` : ""} ${message}`;
  return [...violations.map(show), ...possible.map((one) => `? ${show(one)}`)];
}

const BUSY = {
  ...uses({ moment: "2.29.1", axios: "^1.6.0" }),
  ".nvmrc": "18.20.4\n",
  ...rules(
    { forbid: "npm:moment", reason: "use Temporal" },
    { require: "vitest" },
    { forbid: "npm:axios<1.8" },
    { forbid: "eol" },
  ),
};

test("text names each rule, its reason and its places, and the exit status is 1", () => {
  const { status, stdout } = cli(["check", repo(BUSY), "--on", "2025-06-01"]);
  expect([status, stdout.replace(/as of [\d-]+/, "as of DAY")]).toEqual([
    1,
    `3 violations of 4 rules, and 1 possible.

forbid npm:moment: use Temporal
  package.json:3  moment 2.29.1 is forbidden

require vitest
  stackprint.json:7  vitest is required, and was not found

forbid eol
  .nvmrc:1  node 18.20.4 reached its end of life on 2025-04-30

Possible: forbid npm:axios<1.8
  package.json:4  axios ^1.6.0 may be a forbidden version

End-of-life dates: https://endoflife.date, as of DAY.
`,
  ]);
});

test("a possible match passes, and a file that could hide a match fails until it is set aside", () => {
  const files = { ...uses({ axios: "^1.6.0" }), "api/package.json": "{", "compose.yaml": "services: [" };
  const folder = repo({ ...files, ...rules({ forbid: "npm:axios<1.8" }) });
  const { status, stdout } = cli(["check", folder]);
  expect([status, ...stdout.split("\n").slice(0, 4)]).toEqual([
    1,
    "1 rule could not be checked in full. No violation of 1 rule in what was read, and 1 possible.",
    "",
    "Not checked: forbid npm:axios<1.8",
    "  api/package.json  could not be checked: invalid JSON at line 1: close brace expected",
  ]);
  expect(cli(["check", folder, "--exclude", "api"]).status).toBe(0);
});

test("a requirement that a broken file may meet is unread, and one that is met elsewhere is kept", async () => {
  const files = { ...uses({ koa: "3.0.0" }), "api/package.json": "{" };
  const { violations, unread } = await checkRules(
    repo({ ...files, ...rules({ require: "koa" }, { require: "vitest" }) }),
  );
  expect([violations, unread.map(({ rule, file }) => [rule, file])]).toEqual([
    [],
    [["require vitest", "api/package.json"]],
  ]);
});

test("a warning never fails, not even where it could not be checked", () => {
  const files = { ...uses({ moment: "2.29.1" }), "api/package.json": "{" };
  const { status, stdout } = cli([
    "check",
    repo({ ...files, ...rules({ forbid: "npm:moment", level: "warning" }) }),
    "--json",
  ]);
  const { violations, unread, warnings } = JSON.parse(stdout);
  expect([status, violations, unread]).toEqual([0, [], []]);
  expect(warnings.map(({ file }) => file)).toEqual(["package.json", "api/package.json"]);
});

test("an exception excuses its files and folders, up to and including its last day", async () => {
  const moment = { dependencies: { moment: "2.29.1" } };
  const except = [{ path: "old" }, { path: "apps/*/package.json", until: "2027-03-31", reason: "being rewritten" }];
  const files = {
    "old/a/package.json": moment,
    "old/b/package.json": "{",
    "apps/x/package.json": moment,
    "older/package.json": moment,
  };
  const folder = repo({ ...files, ...rules({ forbid: "npm:moment", except }) });
  const { violations, unread, excused } = await checkRules(folder, { on: "2027-03-31" });
  expect([violations.map(({ file }) => file), unread]).toEqual([["older/package.json"], []]);
  expect(excused.map(({ file, until, reason }) => [file, until, reason])).toEqual([
    ["apps/x/package.json", "2027-03-31", "being rewritten"],
    ["old/a/package.json", undefined, undefined],
    ["old/b/package.json", undefined, undefined],
  ]);
  expect(await findings(folder, { on: "2027-04-01" })).toEqual([
    "apps/x/package.json:3 moment 2.29.1 is forbidden (the exception ended on 2027-03-31)",
    "older/package.json:3 moment 2.29.1 is forbidden",
  ]);
});

test("with --since, an unread file counts if it is newly broken or has changed", async () => {
  const folder = commit(repo({ ...uses({}), "old/package.json": "{", ...rules({ forbid: "npm:moment" }) }));
  const unread = async (options = {}) =>
    (await checkRules(folder, { since: "main", ...options })).unread.map(({ file }) => file);
  git(folder, "checkout", "--quiet", "-b", "change");
  expect(await unread()).toEqual([]);
  write(folder, { "old/package.json": '{"dependencies": {"moment": "2"', "new/package.json": "{" });
  expect(await unread()).toEqual(["new/package.json", "old/package.json"]);
  commit(folder);
  expect(await unread({ ref: "change" })).toEqual(["new/package.json", "old/package.json"]);
});

test.each([
  ["22.1.0", []],
  ["18.0.0", [".nvmrc:1 node 18.0.0 is not the required version"]],
  ["20", ["? .nvmrc:1 node 20 may not be the required version"]],
])("require with a bound, on Node.js %s", async (version, found) => {
  expect(await findings(repo({ ...uses({}), ".nvmrc": version, ...rules({ require: "node>=20.19" }) }))).toEqual(found);
});

test("a policy takes the place of the repository's rules, and brings its technologies", async () => {
  const technologies = [{ id: "old-ui", name: "Old UI", category: "styling", packages: { npm: ["@acme/old"] } }];
  const text = JSON.stringify({ rules: [{ forbid: "old-ui" }, { require: "vitest" }], technologies }, null, 2);
  const saved = Buffer.from(`\uFEFF// ours\r\n${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const policy = path.join(repo({ "policy.json": saved }), "policy.json");
  const folder = repo({ ...uses({ "@acme/old": "1.0.0", koa: "3.0.0" }), ...rules({ forbid: "koa" }) });
  expect(await findings(folder, { policy })).toEqual([
    "package.json:3 old-ui 1.0.0 is forbidden",
    "package.json vitest is required, and was not found",
  ]);
});

test("--transitive holds the lock file to the rules", async () => {
  const lock = {
    lockfileVersion: 3,
    packages: { "node_modules/a": { version: "1.0.0" }, "node_modules/b": { version: "2.0.0" } },
  };
  const folder = repo({ ...uses({ a: "^1" }), "package-lock.json": lock, ...rules({ forbid: "npm:b" }) });
  expect(await findings(folder)).toEqual([]);
  expect(await findings(folder, { transitive: true })).toEqual([
    expect.stringContaining("b 2.0.0 (transitive) is forbidden"),
  ]);
});

test("--eol-data replaces the products that it has, and keeps the others", async () => {
  const dates = { source: "ours", date: "2031-01-01", products: { node: { 40: "2030-06-01" } } };
  const folder = repo({ ...uses({ vue: "2.7.0" }), ".nvmrc": "40", dates, ...rules({ forbid: "eol" }) });
  expect(await findings(folder, { eolData: `${folder}/dates`, on: "2031-01-01" })).toEqual([
    ".nvmrc:1 node 40 reached its end of life on 2030-06-01",
    "package.json:3 vue 2.7.0 reached its end of life on 2023-12-31",
  ]);
});

describe("--since", () => {
  const BASE = {
    ...uses({ moment: "2.29.1", axios: "^1.6.0", vitest: "3.0.0" }),
    ".nvmrc": "18",
    "old/package.json": { dependencies: { koa: "3.0.0" } },
    ...rules(
      ...["npm:moment", "koa", "node<20", "npm:axios<1.8"].map((forbid) => ({ forbid })),
      ...["vitest", "eslint"].map((require) => ({ require })),
    ),
  };
  const edited = (changes: object) => uses({ ...BASE["package.json"].dependencies, ...changes });

  function branch(changes: Contents, base: Contents = BASE) {
    const folder = commit(repo(base));
    git(folder, "checkout", "--quiet", "-b", "feature");
    return write(folder, changes);
  }

  test.each([
    ["no change", {}, []],
    ["a newer version of an old fault", { ...edited({ moment: "2.30.1" }), ".nvmrc": "19" }, []],
    ["a step back", { ".nvmrc": "16" }, [".nvmrc:1 node 16 is forbidden"]],
    [
      "one more place",
      { "a/package.json": { dependencies: { koa: "3.0.0" } } },
      ["a/package.json:3 koa 3.0.0 is forbidden"],
    ],
    ["a doubt that became sure", edited({ axios: "1.6.0" }), ["package.json:4 axios 1.6.0 is forbidden"]],
    ["a lost requirement", edited({ vitest: undefined }), ["stackprint.json:15 vitest is required, and was not found"]],
  ])("%s", async (_, changes, found) => {
    expect(await findings(branch(changes), { since: "main" })).toEqual(found);
  });

  test("a fault that only moves is not new, and old ones are counted", async () => {
    const folder = branch({});
    fs.renameSync(`${folder}/old`, `${folder}/moved`);
    expect(await checkRules(commit(folder), { since: "main" })).toMatchObject({ violations: [], earlierViolations: 4 });
  });

  test.each([
    ["excludes it", { exclude: ["a"], rules: [] }],
    ["calls it an example", { kinds: { a: "example" }, ignore: ["koa"] }],
    ["breaks the file", "{"],
  ])("a change that %s does not excuse itself", async (_, config) => {
    const folder = branch({ "a/package.json": { dependencies: { koa: "3.0.0" } }, "stackprint.json": config });
    expect(await findings(folder, { since: "main" })).toEqual(["a/package.json:3 koa 3.0.0 is forbidden"]);
  });

  test("a policy that lies in the repository is that of the revision too", async () => {
    const base = { ...uses({}), "ci/policy.json": { rules: [{ forbid: "koa" }] } };
    const folder = branch({ ...uses({ koa: "3.0.0" }), "ci/policy.json": { rules: [{ forbid: "hono" }] } }, base);
    const options = { since: "main", policy: `${folder}/ci/policy.json` };
    expect(await findings(folder, options)).toEqual(["package.json:3 koa 3.0.0 is forbidden"]);
  });

  test("what the revision mended after the branch left it is not the branch's fault", async () => {
    const folder = commit(branch({ "README.md": "Hello\n" }));
    git(folder, "checkout", "--quiet", "main");
    commit(write(folder, { ".nvmrc": "22" }));
    git(folder, "checkout", "--quiet", "feature");
    expect(await findings(folder, { since: "main" })).toEqual([]);
  });

  test("says so where the revision has no rules", async () => {
    const folder = branch(rules({ forbid: "koa" }), uses({}));
    await expect(findings(folder, { since: "main" })).rejects.toThrow("no rules to check in main:stackprint.json");
  });
});

describe("formats", () => {
  const ODD = {
    "a b/#[x](y) @z/package.json": { dependencies: { "[a](b)<img>{0}`\u001b": "1.0.0" } },
    "broken/package.json": "{",
    ...rules({ forbid: "npm:*", reason: "ask @team <b>\n# now" }),
  };

  test("SARIF fits its published schema", async () => {
    // The schema is of draft 4, which the ajv of the package that holds it still reads.
    const from = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
    const ajv = new (from("ajv"))({ schemaId: "auto", format: "full" });
    const validate = ajv
      .addMetaSchema(from("ajv/lib/refs/json-schema-draft-04.json"))
      .compile(from("./schemas/sarif-2.1.0-rtm.5.json"));
    for (const contents of [BUSY, ODD, rules({ forbid: "koa" })]) {
      const sarif = JSON.parse(cli(["check", repo(contents), "--format", "sarif"]).stdout);
      expect(validate(sarif) || validate.errors).toBe(true);
    }
    expect(validate({ version: "2.1.0", runs: [{}] })).toBe(false);
  });

  test("SARIF has errors for violations, and notes for what is possible", async () => {
    const { report, rules } = await runCheck(repo(BUSY), { on: "2025-01-01" });
    const [{ results }] = sarifOf(report, rules, ".").runs;
    expect(results.map(({ ruleId, ruleIndex, level }) => [ruleId, ruleIndex, level])).toEqual([
      ["forbid npm:moment", 0, "error"],
      ["require vitest", 1, "error"],
      ["forbid npm:axios<1.8", 2, "note"],
    ]);
  });

  test("SARIF places a finding from the repository's root, and gives a rule the texts that GitHub requires", () => {
    const policy = { rules: [{ forbid: "npm:moment", level: "warning", reason: "use Temporal" }] };
    const folder = commit(
      repo({ "api/package.json": { dependencies: { moment: "2.29.1" } }, "api/stackprint.json": policy }),
    );
    const [{ results, tool }] = JSON.parse(cli(["check", "--format", "sarif"], { cwd: `${folder}/api` }).stdout).runs;
    expect(results).toMatchObject([
      { level: "warning", locations: [{ physicalLocation: { artifactLocation: { uri: "api/package.json" } } }] },
    ]);
    expect(tool.driver.rules).toMatchObject([
      {
        fullDescription: { text: "The repository may not use npm:moment: use Temporal" },
        help: { text: expect.stringContaining("Remove or upgrade it") },
      },
    ]);
  });

  test("a repository's text stays text in SARIF and Markdown", async () => {
    const { report, rules } = await runCheck(repo(ODD), {});
    const [{ message, locations }] = sarifOf(report, rules, ".").runs[0].results;
    expect(message.text).toBe("\\[a\\](b)<img>{{0}}`\\\\u001b 1.0.0 is forbidden: ask @team <b>\\\\u000a# now");
    expect(locations[0].physicalLocation.artifactLocation.uri).toBe("a%20b/%23%5Bx%5D(y)%20%40z/package.json");
    const outsideCode = renderCheckMarkdown(report).replace(/(`+).*?(?<!`)\1(?!`)/g, "");
    expect(outsideCode).not.toMatch(/[@<[`]|now/);
  });
});

test.each([
  [{}, {}, "there are no rules to check in stackprint.json"],
  [rules(), {}, "there are no rules to check in stackprint.json"],
  [{ "stackprint.json": '{"rules": [{"forbid": "koa"}],\n"rules": []}' }, {}, 'line 2: the key "rules" is given twice'],
  [{ "stackprint.json": '{"rules": [{"forbid": "koa", "forbid": "eol"}]}' }, {}, 'the key "forbid" is given twice'],
  [rules({ forbid: "koa", level: "warn" }), {}, 'rule 1: "level" must be "error" or "warning"'],
  [rules({ forbid: "koa", except: ["old"] }), {}, "rule 1: an exception is like"],
  [rules({ forbid: "koa", except: [{ path: "a", untill: "2027-01-01" }] }), {}, 'did you mean "until"?'],
  [rules({ forbid: "koa", except: [{ path: "a", until: "2027-02-30" }] }), {}, '"until" takes a day as YYYY-MM-DD'],
  [rules({ forbid: "koa", except: [{ path: "a", until: 20270131 }] }), {}, 'did you mean "2027-01-31"?'],
  [{ "stackprint.json": { rule: [] } }, {}, 'unknown key "rule"; did you mean "rules"?'],
  [rules("koa"), {}, '"rules" must be a list of objects'],
  [rules({ forbid: "koa" }, { frobid: "koa" }), {}, 'rule 2: unknown key "frobid"; did you mean "forbid"?'],
  [rules({ forbid: "koa", require: "koa" }), {}, "rule 1: expected either"],
  [rules({ forbid: ["koa"] }), {}, "rule 1: expected either"],
  [rules({ forbid: "koa", reason: 1 }), {}, 'rule 1: "reason" must be a text'],
  [rules({ forbid: "raect@17" }), {}, 'rule 1: query "raect@17": unknown id "raect"; did you mean "react@17"?'],
  [BUSY, { on: "2025/4/1" }, 'not "2025/4/1"; did you mean "2025-04-01"?'],
  [BUSY, { on: "2025-02-30" }, '--on takes a day as YYYY-MM-DD, not "2025-02-30"'],
  [BUSY, { since: "main" }, "is not in a git repository"],
  [{ f: "{" }, { policy: "f" }, "f: invalid JSON at line 1"],
  [{ f: { ruels: [] } }, { policy: "f" }, 'f: unknown key "ruels"; did you mean "rules"?'],
  [{}, { policy: "f" }, "f (no such file or directory)"],
  [
    { ...BUSY, f: { source: "a", date: "2025-01-01", products: { node: { 20: "soon" } } } },
    { eolData: "f" },
    "f: products.node.20: expected a day",
  ],
  [
    { ...BUSY, f: { source: "a", date: "2025-01-01", products: { nodejs: {} } } },
    { eolData: "f" },
    'unknown id "nodejs"; did you mean "node"?',
  ],
])("bad input %# is an error that names it", async (contents, options, message) => {
  const folder = repo(contents);
  const named = Object.entries(options).map(([key, value]) => [key, value === "f" ? `${folder}/f` : value]);
  await expect(checkRules(folder, Object.fromEntries(named))).rejects.toThrow(message);
});

test("bad input is one line and exit 2", () => {
  const { status, stdout, stderr } = cli(["check", repo(rules({ forbid: "ra\nect" }))]);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
});

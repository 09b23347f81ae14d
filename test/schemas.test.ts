import fs from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { SHIPPED_DATES } from "../src/questions/query/shipped-dates.js";
import { CLI, cli, commit, repo, write } from "./support.js";

const FOLDER = path.join(path.dirname(CLI), "schemas");

const CONFIG = {
  $schema: "config.json",
  exclude: ["old/**"],
  kinds: { "tools/*": "support" },
  ignore: ["koa"],
  rules: [{ forbid: "eol", reason: "no fixes" }, { require: "vitest" }, { forbid: "go<1.30" }],
  technologies: [{ id: "acme", name: "Acme", category: "library", packages: { npm: ["@acme/*"] } }],
};

const CALLS = {
  stack: ["scan", "--json"],
  explain: ["explain", "react", "--json"],
  decision: ["explain", "install", "--json"],
  list: ["list", "--json"],
  lang: ["lang", "--json"],
  shadcn: ["shadcn", "--json"],
  diff: ["diff", "HEAD", "--json"],
  check: ["check", "--json"],
  deps: ["deps", "--json"],
  graph: ["graph", "--json"],
  for: ["for", "package.json", "--json"],
};

/** A repository and an edit to it, which between them fill most optional fields. */
function busyRepository() {
  const folder = commit(
    repo({
      "stackprint.json": CONFIG,
      "package.json": { dependencies: { next: "15.0.0", react: "18.3.1", express: "5.1.0" } },
      "app/page.tsx": 'import { Dialog } from "radix-ui";\n',
      "components.json": { style: "new-york" },
      "api/go.mod": "module api\ngo 1.22\n",
      "examples/a/package.json": { dependencies: { react: "17.0.0" } },
      "requirements.txt": "pandas\n",
      "src/a.py": "import pandas\n",
      "vercel.json": {},
    }),
  );
  return write(folder, {
    "package.json": { dependencies: { next: "16.0.0", react: "18.3.1", hono: "4.7.0" }, packageManager: "pnpm@10.0.0" },
    "app/menu.tsx": 'import { Menu } from "@base-ui/react/menu";\n',
    "api/go.mod": "module api\ngo 1.24\n",
    "web/package.json": { dependencies: { react: "19.0.0" } },
    "broken/package.json": "{",
  });
}

function faults(name: string, value: unknown) {
  const validate = new Ajv().compile(JSON.parse(fs.readFileSync(`${FOLDER}/${name}.json`, "utf8")));
  return validate(value) ? [] : validate.errors?.map(({ instancePath, keyword }) => `${instancePath} ${keyword}`);
}

/** As a later release might print it: with one more field in every object. */
function withNewFields(json: string) {
  return JSON.parse(json, (_, value) => (value?.constructor === Object ? { ...value, later: 1 } : value));
}

test("every shape is published", () => {
  const names = [...Object.keys(CALLS), "fleet-row", "fleet-change", "config", "end-of-life"];
  expect(fs.readdirSync(FOLDER).sort()).toEqual(names.map((name) => `${name}.json`).sort());
});

test.each(Object.entries(CALLS))("%s fits real output, and that of later releases", (name, args) => {
  for (const cwd of [busyRepository(), commit(repo({ "stackprint.json": { rules: CONFIG.rules } }))]) {
    const { stdout } = cli(args, { cwd });
    expect([faults(name, JSON.parse(stdout)), faults(name, withNewFields(stdout))]).toEqual([[], []]);
  }
  expect(faults(name, name === "list" ? [{}] : {})).toEqual([expect.stringContaining("required")]);
});

test("fleet-row fits a report and an error", () => {
  const rows = cli(["fleet", busyRepository(), "missing", "--format", "ndjson"]).stdout.trimEnd().split("\n");
  expect(rows.map((row) => faults("fleet-row", withNewFields(row)))).toEqual([[], []]);
  expect(faults("fleet-row", { repo: "a" })).toContain(" anyOf");
});

test("fleet-row fits an answer to --uses, and fleet-change a comparison", () => {
  const cwd = busyRepository();
  cli(["fleet", ".", "--ref", "HEAD", "--output", "before.ndjson"], { cwd });
  const row = (...args: string[]) => JSON.parse(cli(["fleet", ".", "--format", "ndjson", ...args], { cwd }).stdout);
  expect(faults("fleet-row", row("--uses", "eol", "--on", "2030-01-01"))).toEqual([]);
  expect(faults("fleet-change", row("--against", "before.ndjson", "--uses", "react"))).toEqual([]);
});

test("end-of-life fits the shipped dates", () => {
  expect(faults("end-of-life", SHIPPED_DATES)).toEqual([]);
});

test("config and the scanner agree on stackprint.json", () => {
  const verdicts = [CONFIG, {}, { exclude: "old" }, { ignore: [""] }, { kinds: { a: "other" } }, []].map((config) => [
    faults("config", config)?.length === 0,
    cli([repo({ "stackprint.json": config })]).status === 0,
  ]);
  expect(verdicts).toEqual([true, true, false, false, false, false].map((isValid) => [isValid, isValid]));
});

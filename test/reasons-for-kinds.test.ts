// Each kind, and the main ecosystem, names the rule that gave it.
import { expect, test } from "vitest";
import { ecosystemDecision, kindDecision, takeInventory } from "../src/decisions/kinds/index.js";
import { NO_OVERRIDES } from "../src/readers/overrides.js";
import { Files } from "../src/tree/files.js";
import { openMemoryTree } from "../src/tree/memory.js";

const GO = { "go.mod": "module example.com/ferry\n", "main.go": "package main\n".repeat(50) };
const manifest = (dependencies = {}, more = {}) => JSON.stringify({ dependencies, ...more });
const inventoryOf = (contents: Record<string, string>, overrides = {}) =>
  takeInventory(new Files(openMemoryTree(contents)), { overrides: { ...NO_OVERRIDES, ...overrides } });

async function ecosystemOf(contents: Record<string, string>, overrides = {}) {
  const { value, because, rejected } = ecosystemDecision(await inventoryOf(contents, overrides));
  const rivals = rejected().map((one) => `${one.value.name}: ${one.rule.name}`);
  return [value?.name, because().map(({ rule }) => rule.name), rivals];
}

test("each package's kind has its rule", async () => {
  const inventory = await inventoryOf({
    ...GO,
    "dashboards/go.mod": "module example.com/ferry/dashboards\n",
    "dashboards/board.libsonnet": "{}",
    "examples/hello/go.mod": "module hello\n",
    "manual/package.json": manifest({ "@docusaurus/core": "3.8.0" }),
    "manual/docusaurus.config.js": "",
    "theme/package.json": manifest({ "@docusaurus/core": "3.8.0" }, { name: "theme" }),
    "tools/go.mod": "module tools\n",
  });
  const reasons = inventory.packages.map((pkg) => {
    const { value, because } = kindDecision(inventory, pkg);
    expect(value).toBe(pkg.kind);
    return `${pkg.path} ${value} ${because()[0]?.rule.name}`;
  });
  expect(reasons).toEqual([
    ". main main-by-default",
    "dashboards support has-no-code",
    "examples/hello example folder-of-docs-examples-or-fixtures",
    "manual docs docs-site",
    "theme support only-builds-assets",
    "tools support folder-of-tests-or-tools",
  ]);
});

test("an ecosystem with no rival still has a reason", async () => {
  expect(await ecosystemOf(GO)).toEqual(["Go", ["only-product-code"], []]);
});

test("a front end loses to its server, unless that only hands out the pages", async () => {
  const app = { "package.json": manifest({ react: "19.0.0" }), Gemfile: 'gem "sinatra"\n', "server.rb": "get '/'" };
  expect(await ecosystemOf({ ...app, "src/app.js": "go();\n".repeat(50) })).toEqual([
    "Ruby",
    ["only-product-code"],
    ["Node.js: front-end-of-a-server"],
  ]);
  expect(await ecosystemOf({ ...app, "src/app.js": "go();\n".repeat(5000) })).toEqual([
    "Node.js",
    ["has-a-tenth-of-the-code"],
    ["Ruby: has-a-tenth-of-the-code"],
  ]);
});

test("stackprint.json names the ecosystem, and its package becomes main", async () => {
  const contents = { ...GO, "package.json": manifest({ prettier: "3.5.0" }) };
  expect(await ecosystemOf(contents, { ecosystem: "Node.js" })).toEqual([
    "Node.js",
    ["named-in-stackprint-json"],
    ["Go: named-in-stackprint-json"],
  ]);
  expect((await inventoryOf(contents, { ecosystem: "Node.js" })).packages.map(({ kind }) => kind)).toEqual([
    "main",
    "main",
  ]);
});

test("the manifests of fixtures and examples are not opened", async () => {
  const tree = openMemoryTree({
    "package.json": manifest({ ui: "workspace:*" }, { workspaces: ["packages/*"] }),
    "index.js": "",
    "test/fixtures/a/package.json": "{}",
  });
  const opened: string[] = [];
  const read: typeof tree.read = (path, most) => {
    opened.push(path);
    return tree.read(path, most);
  };
  await takeInventory(new Files({ ...tree, read }));
  expect(opened).toEqual(["package.json"]);
});

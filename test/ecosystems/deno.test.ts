import { expect, test } from "vitest";
import { parserProperties } from "../properties.js";
import { type Contents, kinds, scan, technology, versions } from "../support.js";

const imports = (preact: string) => ({ imports: { preact } });
const DEPS =
  '// export * from "npm:vue@3";\nexport { h } from "https://esm.sh/preact@10.19.2";\nimport "./setup.ts";\n';

test.each([
  ["npm:preact@^10.22.1", { preact: "10.22.1" }],
  ["npm:/preact@10.22.1/", { preact: "10.22.1" }],
  ["npm:preact", { preact: null }],
  ["https://esm.sh/v135/*preact@10.19.2/hooks?dev", { preact: "10.19.2" }],
  ["https://deno.land/x/fresh@v1.7.3/", { fresh: "1.7.3", preact: null }],
  ["npm:vue@3.5.0", { vue: "3.5.0" }],
  ["npm:preact-iso@2", {}],
  ["https://example.com/preact@10.0.0", {}],
  ["./src/preact.ts", {}],
])("an import is named by its target: %s", async (target, expected) => {
  const found = versions(await scan({ "deno.json": { ...imports(target), tasks: {} } }));
  expect(found).toEqual(expected);
});

test.each([
  [{ version: "2", npm: { specifiers: { "preact@^10.1": "preact@10.25.4" } } }],
  [{ version: "3", packages: { specifiers: { "npm:preact@^10.1": "npm:preact@10.25.4_a@1.0.0" } } }],
  [{ version: "5", specifiers: { "npm:preact@^10.1": "10.25.4_@a+b@1.0.0", "npm:preact@11": "11.0.0" } }],
  [{ version: "4", redirects: { "https://esm.sh/preact@10": "https://esm.sh/preact@10.25.4" } }],
])("takes the version from the lock file: %j", async (lock) => {
  const report = await scan({ "deno.json": imports("npm:preact@^10.1"), "deno.lock": lock });
  expect([versions(report), report.confidence]).toEqual([{ preact: "10.25.4" }, "HIGH"]);
});

test.each<[Contents, string, number]>([
  [
    { "deno.jsonc": '{\n"imports": {\n// "preact": "npm:preact@8",\n"preact": "npm:preact@10.19.2",\n}}' },
    "deno.jsonc",
    4,
  ],
  [
    { "deno.json": { importMap: "./maps/web.json" }, "maps/web.json": imports("npm:preact@10.19.2") },
    "maps/web.json",
    3,
  ],
  [{ "import_map.json": imports("npm:preact@10.19.2") }, "import_map.json", 3],
  [{ "src/deps.ts": DEPS }, "src/deps.ts", 2],
])("finds dependencies wherever Deno keeps them: %j", async (contents, file, line) => {
  const report = await scan(contents);
  expect([report.ecosystem, kinds(report), versions(report).preact]).toEqual(["Deno", { ".": "main" }, "10.19.2"]);
  expect(technology(report, "preact")?.evidence[0]).toMatchObject({ file, line });
});

test("an import map outside the folder is not followed", async () => {
  const report = await scan({ "deno.json": { importMap: "../import_map.json" }, "main.ts": "" });
  expect(report.diagnostics).toMatchObject([{ code: "include-not-followed", file: "deno.json" }]);
});

test.each<[Contents, string[]]>([
  [{ "deno.json": { fmt: {} }, "package.json": {} }, ["Node.js"]],
  [{ "deno.json": imports("npm:preact"), "package.json": { packageManager: "pnpm@10.0.0" } }, ["Node.js"]],
  [{ "deno.lock": {}, "package.json": {}, "package-lock.json": {} }, ["Node.js"]],
  [{ "lib/deno.json": { name: "@a/b" }, "lib/mod.ts": "", "src/deps.ts": DEPS, "package.json": {} }, ["Node.js"]],
  [{ "deno.json": { fmt: {} }, "go.mod": "module a\n" }, ["Go"]],
  [{ "deno.json": {}, "main.ts": "" }, ["Deno"]],
  [{ "deno.lock": {} }, ["Deno"]],
])("only a real Deno project is one: %j", async (contents, ecosystems) => {
  expect((await scan(contents)).packages.map(({ ecosystem }) => ecosystem)).toEqual(ecosystems);
});

test("takes in a package.json that only Deno has locked", async () => {
  const report = await scan({
    "deno.json": { tasks: { dev: { command: "deno run main.ts" } } },
    "deno.lock": { version: "5", specifiers: { "npm:preact@10": "10.26.0" } },
    "package.json": { dependencies: { preact: "^10.0.0" }, scripts: { build: "deno run build.ts" } },
    "src/main_test.ts": "",
  });
  expect(report.packages).toMatchObject([{ ecosystem: "Deno", packageManager: "deno" }]);
  expect(versions(report).preact).toBe("10.26.0");
  expect(report.commands).toEqual({
    install: "deno install",
    add: "deno add",
    dev: "deno task dev",
    build: "deno task build",
    test: "deno test -A",
    lint: "deno lint",
    format: "deno fmt",
  });
});

test("a workspace shares its lock file, and its members are not the public packages", async () => {
  const report = await scan({
    "deno.json": { workspace: ["./apps/*", "!./apps/old"] },
    "deno.lock": { version: "5", specifiers: { "npm:preact@10": "10.26.0" } },
    "apps/web/deno.json": { imports: { preact: "npm:preact@10", hono: "jsr:@hono/hono@4" } },
    "apps/hono/deno.json": { name: "@hono/hono" },
    "apps/old/deno.json": imports("npm:vue@2"),
  });
  expect(versions(report)).toEqual({ preact: "10.26.0" });
  expect(kinds(report)).toEqual({ ".": "main", "apps/hono": "main", "apps/old": "fixture", "apps/web": "main" });
});

test("Supabase's functions support the app", async () => {
  const report = await scan({ "package.json": {}, "supabase/functions/mail/deno.json": imports("npm:preact") });
  expect([kinds(report), report.isMonorepo]).toEqual([{ ".": "main", "supabase/functions/mail": "support" }, false]);
});

parserProperties("deps.ts", DEPS);

test("any source file under __tests__ is a test", async () => {
  expect((await scan({ "deno.json": { tasks: {} }, "src/__tests__/cart.ts": "" })).commands.test).toBe("deno test -A");
});

test.each([
  ["10.19.2", "10.22.1"],
  ["^0.2.0", "0.1.3"],
])("%s is not locked by another package's %s", async (range, locked) => {
  const lock = { version: "4", specifiers: { [`npm:preact@^${locked}`]: locked } };
  const report = await scan({ "deno.json": imports(`npm:preact@${range}`), "deno.lock": lock });
  expect(versions(report)).toEqual({ preact: range.replace("^", "") });
});

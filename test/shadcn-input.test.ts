// Bad and odd input.

import fc from "fast-check";
import { expect, test } from "vitest";
import { takeInventory } from "../src/decisions/kinds/index.js";
import { examineShadcn } from "../src/questions/shadcn/examine.js";
import { Files } from "../src/tree/files.js";
import { openMemoryTree } from "../src/tree/memory.js";
import { ARIA, app, ask, BASE, COMBOBOX, config, faults, manifest, outcome, RADIX } from "./shadcn-support.js";
import { cli, repo } from "./support.js";

const examine = async (contents: Record<string, string | Uint8Array>) =>
  examineShadcn(await takeInventory(new Files(openMemoryTree(contents))));

test.each([
  ["cut short", '{ "style": "base-nova",', "invalid-file"],
  ["empty", "", "invalid-file"],
  ["in conflict", '{\n<<<<<<< ours\n"style": "base-nova"\n=======\n>>>>>>> theirs\n}', "invalid-file"],
  ["binary", new Uint8Array([0, 1, 2, 0]), "invalid-file"],
  ["null", "null", "invalid-file"],
  ["nested without end", "[".repeat(100_000), "invalid-file"],
  ["of the wrong types", { $schema: 1, style: ["base-nova"], tailwind: {}, aliases: { ui: 7 } }, "unknown-style"],
])("a components.json that is %s costs only the style", async (_, content, code) => {
  const report = await ask(app(null, ["radix-ui"], { "components.json": content, "a.tsx": RADIX }));
  expect([...outcome(report), report.configuredBase]).toEqual(["radix", 0, 65, 0, null]);
  expect(faults(report)).toEqual([[code, "components.json"]]);
});

test("another tool's components.json is passed over in silence", async () => {
  const others = {
    "components.json": { components: [] },
    "data/components.json": "[",
    "a/components.json": { style: "default" },
  };
  const report = await ask(app(null, [], others));
  expect([report.verdict, report.configuredBase, report.projects, report.diagnostics]).toEqual([
    "none",
    null,
    undefined,
    [],
  ]);
});

test("a broken package.json or tsconfig.json costs only itself", async () => {
  const report = await ask(app("base-nova", [], { "package.json": "{", "tsconfig.json": "{", "a.tsx": BASE }));
  expect(outcome(report)).toEqual(["base", 45, 0, 0]);
  expect(faults(report).map(([, file]) => file)).toEqual(["package.json", "tsconfig.json"]);
});

test("byte order marks, CRLF, UTF-16 and comments change nothing", async () => {
  const texts = {
    "package.json": JSON.stringify(manifest("app", "radix-ui"), null, 2),
    "components.json": '{\n  // ours\n  "style": "new-york",\n}',
    "a.tsx": 'import {\n  Tabs,\n} from "radix-ui"\n"data-[state=on]:flex"\n',
  };
  const saved = (encode) =>
    examine(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, encode(text)])));
  const plain = await examine(texts);
  expect(outcome(plain)).toEqual(["radix", 0, 100, 0]);
  expect(await saved((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(plain);
  expect(await saved((text) => Buffer.from(`\uFEFF${text}`, "utf16le"))).toEqual(plain);
});

test.each(
  ["", "/etc", "../../../..", "C:\\ui", "__proto__", "@", "*", "a/".repeat(50_000)].map((alias, i) => [i, alias]),
)("odd alias %i leads nowhere, even through a circle of tsconfig files", async (_, alias) => {
  const circle = { "tsconfig.json": { extends: ["./b", 7] }, "b.json": { extends: "./tsconfig.json" } };
  const report = await ask(app(null, [], { "components.json": config("aria-nova", alias), ...circle }));
  expect([...outcome(report), report.diagnostics]).toEqual(["aria", 0, 0, 20, []]);
});

test("a style or a file's name cannot act on the terminal", () => {
  const name = process.platform === "win32" ? "\u202e.tsx" : "\u001b[2J.tsx";
  const { stdout } = cli(["shadcn", repo(app("base-\u001b[31m", [], { [name]: RADIX }))]);
  expect(stdout).toContain("base-\\u001b[31m");
  expect([stdout.includes("\u001b"), stdout.includes("\u202e")]).toEqual([false, false]);
});

test("a folder that is not there is one line and exit 2", () => {
  expect(cli(["shadcn", "no-such"])).toEqual({
    status: 2,
    stdout: "",
    stderr: "stackprint: no such folder: no-such\n",
  });
});

// Quadratic work on these takes minutes, so it shows as a hung test.
test.each([" ", "a", "a.", "{", "import {", "const a = ", "data-", "`${", RADIX, 'require("radix-ui");'])(
  "a long run of %j is read to its end",
  { timeout: 60_000 },
  async (piece) => {
    const run = piece.repeat(300_000 / piece.length);
    const report = await examine({ "a.tsx": `import * as All from "radix-ui"\n${run}\n${RADIX}` });
    expect(report.verdict).toBe("radix");
  },
);

test("a thousand apps can share one package", { timeout: 60_000 }, async () => {
  const contents = {
    "package.json": '{ "workspaces": ["*"] }',
    "ui/package.json": JSON.stringify(manifest("ui", "@base-ui/react")),
    "ui/menu.tsx": BASE,
  };
  for (let i = 0; i < 1000; i++) {
    contents[`a${i}/package.json`] = JSON.stringify(manifest(`a${i}`));
    contents[`a${i}/components.json`] = JSON.stringify(config("default", "ui/components"));
  }
  const report = await examine(contents);
  expect([report.verdict, report.projects?.length]).toEqual(["base", 1001]);
});

test("for any source, a signal scores once, and a migration goes with a mix and nothing else", () => {
  const pieces = fc.constantFrom(
    RADIX,
    BASE,
    ARIA,
    COMBOBOX,
    ..."import|export|type |* as |{|}|,|//|/*|`|\n|data-open|data-state".split("|"),
  );
  const source = fc.array(pieces, { maxLength: 12 }).map((parts) => parts.join(""));
  const style = fc.constantFrom("default", "base-nova", "radix-nova", "aria-nova", "other");
  return fc.assert(
    fc.asyncProperty(source, source, style, async (a, b, style) => {
      const report = await examine({ "components.json": JSON.stringify(config(style)), "a.tsx": a, "b.tsx": b });
      const scoring = report.evidence.filter(({ points }) => points > 0);
      expect(new Set(scoring.map(({ base, kind }) => base + kind)).size).toBe(scoring.length);
      expect(report.migration !== undefined).toBe(new Set(scoring.map(({ base }) => base)).size > 1);
      expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
    }),
    { seed: 20, numRuns: 300 },
  );
});

import { describe, expect, test } from "vitest";
import { ARIA, app, ask, BASE, COMBOBOX, config, faults, outcome, RADIX } from "./shadcn-support.js";
import { cli, repo } from "./support.js";

const BOTH = ["radix-ui", "@base-ui/react"];

test("the whole report gives evidence for each point, and for what was set aside", async () => {
  const files = {
    "ui/combobox.tsx": `${COMBOBOX}export const open = "data-open:flex"\n`,
    "ui/dialog.tsx": `${RADIX}\nexport const open = "data-[state=open]:flex"\n`,
    "pnpm-lock.yaml": "lockfileVersion: '9.0'\n",
  };
  const evidence = (base, kind, points, file, line, detail) => ({ base, kind, points, file, line, detail });
  expect(await ask(app("radix-nova", BOTH, files))).toEqual({
    schemaVersion: 1,
    verdict: "radix",
    certain: true,
    scores: { base: 0, radix: 100, aria: 0 },
    configuredBase: "radix",
    style: "radix-nova",
    packageManager: "pnpm",
    runner: "pnpm dlx",
    evidence: [
      evidence("base", "dependency", 0, "package.json", 5, "depends on @base-ui/react, but no import of it counts"),
      evidence(
        "base",
        "import",
        0,
        "ui/combobox.tsx",
        1,
        "imports Combobox from @base-ui/react, but the stock Radix components use it",
      ),
      evidence("radix", "dependency", 40, "package.json", 4, "depends on radix-ui"),
      evidence("radix", "style", 20, "components.json", 2, "the style is radix-nova"),
      evidence("radix", "import", 25, "ui/dialog.tsx", 1, "imports Dialog from radix-ui"),
      evidence("radix", "attribute", 15, "ui/dialog.tsx", 3, "uses data-state"),
    ],
    advice: [
      "Write Radix components: compose with `asChild`, not the `render` prop.",
      "Each component's page is https://ui.shadcn.com/docs/components/radix/<name>.",
    ],
    diagnostics: [],
  });
});

describe("a second file in a Radix project", () => {
  const beside = async (text: string, file = "ui/other.tsx") =>
    (await ask(app("radix-vega", BOTH, { "ui/dialog.tsx": RADIX, [file]: text }))).verdict;

  test.each([
    'import { Combobox } from "@base-ui/react/combobox"',
    'import {\n  // the list\n  Combobox as Dialog,\n  type ComboboxRootProps,\n} from "@base-ui/react"',
    'import{Combobox as C}from"@base-ui-components/react"',
    `${COMBOBOX}import { useRender } from "@base-ui/react/use-render"\nimport { mergeProps } from "@base-ui/react"`,
    'export { Combobox as Picker } from "@base-ui/react"',
    'export * from "@base-ui/react/combobox"',
    'import * as UI from "@base-ui/react"\nexport const Root = UI.Combobox.Root',
    'const { Combobox: Picker } = require("@base-ui/react")',
    'import type { Menu } from "@base-ui/react/menu"',
    'import { type Key } from "react-aria-components"',
    `// ${BASE}/* ${ARIA} */ const sample = \`\n${BASE}\``,
    'export const Note = () => <p>Not taken from "react-aria-components" at all</p>',
    'import { useButton } from "react-aria"\nimport { useId } from "@base-ui/utils/useId"\nimport { Drawer } from "vaul"',
  ])("is no mix: %j", async (text) => expect(await beside(text)).toBe("radix"));

  test.each([
    'import { Dialog as Combobox } from "@base-ui/react"',
    'import { Combobox, Popover } from "@base-ui/react"',
    'import { Drawer } from "@base-ui/react/drawer"',
    'import { useRender } from "@base-ui/react/use-render"',
    'export * from "@base-ui/react"',
    'import * as UI from "@base-ui/react"\nexport const Root = UI.Menu.Root',
    'const { Menu } = await import("@base-ui/react")',
    'export { Button } from "react-aria-components/Button"',
  ])("is a mix, even in combobox.tsx: %j", async (text) => expect(await beside(text, "ui/combobox.tsx")).toBe("mixed"));

  test.each(["examples/a.tsx", "src/__fixtures__/a.tsx", "public/a.js", "dist/a.js", "docs/a.tsx", "a.md"])(
    "does not count in %s",
    async (file) => expect(await beside(BASE, file)).toBe("radix"),
  );
});

test.each([
  [
    "a Drawer is stock with React Aria",
    "aria-luma",
    [ARIA, 'import { Drawer } from "@base-ui/react"'],
    ["aria", 0, 0, 45],
  ],
  ["a Combobox is not", "aria-luma", [ARIA, COMBOBOX], ["mixed", 25, 0, 45]],
  ["a Combobox is Base UI's own in a base style", "base-nova", [COMBOBOX], ["base", 45, 0, 0]],
  ["a Combobox may be the first component of a legacy style", "new-york", [COMBOBOX], ["radix", 0, 20, 0]],
  ["a Combobox does not keep a legacy style alive", "new-york", [COMBOBOX, BASE], ["base", 25, 0, 0]],
  ["a Combobox is stock without a components.json", null, [COMBOBOX, RADIX], ["radix", 0, 25, 0]],
  ["a Combobox alone is Base UI", null, [COMBOBOX], ["base", 25, 0, 0]],
  [
    "types count where nothing contradicts them",
    null,
    ['import type { Key } from "react-aria-components"'],
    ["aria", 0, 0, 25],
  ],
  ["a radix style is never stale", "radix-nova", [BASE], ["mixed", 25, 20, 0]],
  ["attributes need an import in the same file", null, [BASE, '<p data-open data-state="on" />'], ["base", 25, 0, 0]],
  ["an attribute in a comment is none", null, [`${BASE}// data-open`], ["base", 25, 0, 0]],
  ["nor is a longer name", null, [`${BASE}<p data-opened data-open-delay="1" />`], ["base", 25, 0, 0]],
  ["a group variant is one", null, [`${BASE}"group-data-[open]/menu:flex"`], ["base", 40, 0, 0]],
  ["so is React Aria's plugin variant", null, [`${ARIA}"entering:fade-in"`], ["aria", 0, 0, 40]],
])("%s", async (_, style, sources, expected) => {
  const files = Object.fromEntries(sources.map((text, i) => [`ui/${i}.tsx`, text]));
  expect(outcome(await ask(app(style, [], files)))).toEqual(expected);
});

test("Radix's themes, colours and icons are no base", async () => {
  const packages = ["@radix-ui/themes", "@radix-ui/colors", "@radix-ui/react-icons"];
  const report = await ask(app(null, packages, { "a.tsx": packages.map((name) => `import "${name}"\n`).join("") }));
  expect(outcome(report)).toEqual(["none", 0, 0, 0]);
  expect(report.advice).toEqual([
    "No base is in use here. `npx shadcn@latest init` gives Base UI; `-b radix` or `-b aria` chooses another.",
  ]);
});

test("a package installed under another name is followed", async () => {
  const report = await ask({
    "package.json": { dependencies: { prims: "npm:@base-ui/react@1.0.0" } },
    "a.tsx": 'import { Menu } from "prims/menu"',
  });
  expect(outcome(report)).toEqual(["base", 65, 0, 0]);
});

test("a dependency is unused only if nothing at all imports it", async () => {
  const packages = ["react-aria-components", "@base-ui/react", "@radix-ui/react-slot", "@radix-ui/react-tabs"];
  const report = await ask(
    app("aria-nova", packages, {
      "ui/drawer.tsx": 'import { Drawer } from "@base-ui/react/drawer"',
      "guide.mdx": 'import * as Tabs from "@radix-ui/react-tabs"',
    }),
  );
  expect(outcome(report)).toEqual(["aria", 0, 0, 60]);
  expect(report.advice.at(-1)).toBe("Unused, as nothing imports it: @radix-ui/react-slot.");
});

test("a stale legacy style gets a warning, and is still what the CLI would report", async () => {
  const report = await ask(app("default", BOTH, { "a.tsx": BASE }));
  expect([...outcome(report), report.configuredBase]).toEqual(["base", 65, 0, 0, "radix"]);
  expect(report.advice).toContainEqual(expect.stringContaining("`shadcn add` would bring in Radix"));
});

test.each([
  ["base-rhea", "base", "base", []],
  ["new-york-v4", "radix", "radix", []],
  ["baseline", "radix", "none", [["unknown-style", "components.json"]]],
  ["constructor", "radix", "none", [["unknown-style", "components.json"]]],
  ["ui-sdk-nova", "ui-sdk", "none", [["unknown-style", "components.json"]]],
])("the style %s", async (style, ...expected) => {
  const report = await ask(app(style, []));
  expect([report.configuredBase, report.verdict, faults(report)]).toEqual(expected);
});

test("a base is certain above 50", async () => {
  expect((await ask(app(null, ["radix-ui"]))).certain).toBe(false);
  expect((await ask(app("default", ["radix-ui"]))).certain).toBe(true);
});

test.each([
  ["svelte", { $schema: "https://shadcn-svelte.com/schema.json" }, "@radix-ui/react-slot"],
  ["vue", {}, "radix-vue"],
])("the %s port scores nothing, and is named", async (port, schema, dependency) => {
  const report = await ask(app(null, [dependency], { "components.json": { ...schema, ...config("default") } }));
  expect([...outcome(report), report.port, report.configuredBase]).toEqual(["none", 0, 0, 0, port, null]);
  expect(report.advice[0]).toContain(`npx shadcn-${port}@latest`);
});

test.each([
  [{ "bun.lockb": "" }, "bun", "bunx"],
  [{ "yarn.lock": "# yarn lockfile v1\n" }, "yarn", "npx"],
  [{ "yarn.lock": "__metadata:\n  version: 8\n" }, "yarn", "yarn dlx"],
  [{}, "npm", "npx"],
])("the runner for %j", async (lock, ...expected) => {
  const { packageManager, runner } = await ask(app("default", [], lock));
  expect([packageManager, runner]).toEqual(expected);
});

describe("a mix", () => {
  const halfway = app("new-york", BOTH, {
    "ui/menu.tsx": `"use client"\n${BASE}`,
    "ui/card.tsx": 'import * as Card from "@radix-ui/react-hover-card"\nimport { Slot, Tabs } from "radix-ui"',
    "ui/sheet.tsx": BASE + RADIX,
  });

  test("lists each file with its primitives and their new names", async () => {
    const behaviour = expect.any(Array);
    const card = [
      { name: "HoverCard", becomes: "PreviewCard", parts: ["Content → Portal > Positioner > Popup"], behaviour },
      { name: "Slot", becomes: "useRender" },
      { name: "Tabs", parts: ["Trigger → Tab", "Content → Panel"], behaviour },
    ];
    const sheet = [{ name: "Dialog", parts: ["Overlay → Backdrop", "Content → Popup"], behaviour }];
    expect((await ask(halfway)).migration).toEqual({
      target: "base",
      done: 1,
      remaining: 2,
      edits: [],
      callSites: [],
      unresolved: [],
      stays: [],
      remove: ["radix-ui"],
      files: [
        { file: "ui/card.tsx", line: 1, base: "radix", primitives: card },
        { file: "ui/sheet.tsx", line: 2, base: "radix", primitives: sheet },
        { file: "ui/menu.tsx", line: 2, base: "base", primitives: [{ name: "Menu" }] },
        { file: "ui/sheet.tsx", line: 1, base: "base", primitives: [{ name: "Menu" }] },
      ],
    });
  });

  test.each([
    ["new-york", "radix"],
    ["aria-nova", "aria"],
  ])("of one React Aria file among Radix ones, in the style %s, heads for %s", async (style, target) => {
    const report = await ask(app(style, [], { "a.tsx": RADIX, "b.tsx": RADIX, "c.tsx": ARIA }));
    expect(report.migration?.target).toBe(target);
  });

  test("reads as a list to work through", () => {
    const { status, stdout } = cli(["shadcn", repo(halfway)]);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^shadcn\/ui base: mixed\nBase UI 65, Radix 85, React Aria 0 · style new-york · runner npx\n/,
    );
    expect(stdout).toContain(`1 of 3 files done

Still to move
  ui/card.tsx:1   Radix  HoverCard → PreviewCard, Slot → useRender, Tabs
  ui/sheet.tsx:2  Radix  Dialog
`);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { detectShadcn, type ShadcnReport } from "../src/index.js";
import { BASES } from "../src/questions/shadcn/bases.js";
import { FAMILIES } from "../src/questions/shadcn/migration/counterparts.js";
import { PARTS } from "../src/questions/shadcn/migration/parts.js";
import { PROPS } from "../src/questions/shadcn/migration/props.js";
import { SILENT_CHANGES } from "../src/questions/shadcn/migration/silent-changes.js";
import { parseModule } from "../src/readers/javascript/module.js";
import { ARIA, app, ask, BASE, COMBOBOX, config, manifest, RADIX } from "./shadcn-support.js";
import { type Contents, cli, commit, repo } from "./support.js";

const DIALOG = `${RADIX}export const Dialog = DialogPrimitive.Root
export function DialogTrigger({ ...rest }) { return <DialogPrimitive.Trigger {...rest} /> }
export const DialogContent = React.forwardRef((props, ref) => <DialogPrimitive.Content ref={ref} {...props} />)
`;
const USE = "export const Page = () => <DialogTrigger asChild><a /></DialogTrigger>";
const from = (specifier: string) => `import { DialogTrigger } from "${specifier}"\n`;

const toBase = (files: Contents) =>
  app("base-nova", ["radix-ui", "@base-ui/react"], { "ui/menu.tsx": BASE, "ui/dialog.tsx": DIALOG, ...files });

const places = ({ migration }: ShadcnReport, list: "edits" | "callSites" | "unresolved" = "callSites") =>
  migration?.[list].map(({ file, line, component }) => `${file}:${line} ${component}`);

describe("a call site is found", () => {
  const paths = { compilerOptions: { paths: { "$ui/*": ["./ui/*"] } } };
  test.each<[string, string, Contents]>([
    ["by a relative path", "./ui/dialog.js", {}],
    ["by the usual alias, with no settings", "@/ui/dialog", {}],
    ["by tsconfig's paths", "$ui/dialog", { "tsconfig.json": paths }],
    ["by inherited paths", "$ui/dialog", { "tsconfig.json": { extends: "./base" }, "base.json": paths }],
    ["by baseUrl", "ui/dialog", { "jsconfig.json": { compilerOptions: { baseUrl: "." } } }],
    ["by package.json's imports", "#ui/dialog", { "package.json": { imports: { "#ui/*": "./ui/*.tsx" } } }],
    [
      "through barrels in a circle",
      "./a",
      { "a.ts": 'export * from "./ui"', "ui/index.ts": 'export * from "../a"\nexport * from "./dialog"' },
    ],
    [
      "through a second wrapper",
      "./a",
      {
        "a.tsx":
          'import * as ui from "./ui/dialog"\nexport const DialogTrigger = (p) => <ui.DialogTrigger {...merge(a, p)} />',
      },
    ],
  ])("%s", async (_, specifier, files) => {
    const report = await ask(toBase({ "page.tsx": from(specifier) + USE, ...files }));
    expect([places(report), places(report, "unresolved")]).toEqual([["page.tsx:2 DialogTrigger"], []]);
  });

  test("under its local name, at the line where its tag opens, whatever the line ends", async () => {
    const page = `\uFEFFimport { DialogTrigger as Open } from "./ui/dialog"\r\nconst a = <p>Don't\r\n<Open\r\n onClick={() => a > b}\r\n asChild /></p>`;
    expect((await ask(toBase({ "page.tsx": page }))).migration?.callSites).toEqual([
      {
        file: "page.tsx",
        line: 3,
        component: "Open",
        change: expect.stringContaining("replace `asChild` with `render"),
      },
    ]);
  });

  test("in another package of the workspace, from the root and from the app", async () => {
    const root = commit(
      repo({
        "package.json": { workspaces: ["apps/*", "packages/*"] },
        "apps/web/package.json": { name: "web", dependencies: { "@acme/ui": "*" } },
        "apps/web/page.tsx": from("@acme/ui/dialog") + USE,
        "packages/ui/package.json": { ...manifest("@acme/ui", "radix-ui"), exports: { "./*": "./src/ui/*.tsx" } },
        "packages/ui/components.json": config("base-nova"),
        "packages/ui/src/ui/dialog.tsx": DIALOG,
      }),
    );
    expect(places(await detectShadcn(root))).toEqual(["apps/web/page.tsx:2 DialogTrigger"]);
    expect(places(await detectShadcn(`${root}/apps/web`))).toEqual(["page.tsx:2 DialogTrigger"]);
    expect((await detectShadcn(`${root}/packages/ui`)).advice).toContain(
      "Other packages were not searched for call sites: ask at the workspace's root (../..).",
    );
  });
});

test("a comment, a use that needs no change and another component of that name are no call sites", async () => {
  const report = await ask(
    toBase({
      "a.tsx": `${from("./ui/dialog")}// ${USE}\nconst a = <DialogTrigger title="asChild">asChild</DialogTrigger>`,
      "b.tsx": from("./own") + USE,
      "own.tsx": "export const DialogTrigger = (props) => <button {...props} />",
    }),
  );
  expect([places(report), places(report, "unresolved")]).toEqual([[], []]);
});

test("what cannot be followed is listed as unresolved", async () => {
  const report = await ask(
    toBase({
      "alias.tsx": from("$kit/dialog") + USE,
      "examples/a.tsx": from("../ui/dialog") + USE,
      "lazy.tsx": 'const Lazy = lazy(() => import("./ui/dialog"))\nconst a = <Lazy />',
      "spread.tsx": `${from("./ui/dialog")}const a = <DialogTrigger {...field} />`,
      "value.tsx": `${from("./ui/dialog")}const a = <Box as={DialogTrigger} />`,
    }),
  );
  expect([places(report), places(report, "unresolved")]).toEqual([
    [],
    [
      "alias.tsx:2 DialogTrigger",
      "examples/a.tsx:2 DialogTrigger",
      "lazy.tsx:1 ./ui/dialog",
      "spread.tsx:2 DialogTrigger",
      "value.tsx:2 DialogTrigger",
    ],
  ]);
});

test("a prop on the primitive itself is an edit of its file", async () => {
  const report = await ask(toBase({ "a.tsx": `${RADIX}const a = <DialogPrimitive.Close asChild />` }));
  expect([places(report, "edits"), places(report)]).toEqual([["a.tsx:2 DialogPrimitive.Close"], []]);
});

const SOURCES = { radix: "radix-ui", base: "@base-ui/react", aria: "react-aria-components" };

test.each([
  [
    "radix",
    "base",
    "DropdownMenu.Item",
    "onSelect={f}",
    "rename `onSelect` to `onClick`; `closeOnClick`, true or false, says whether the menu then closes",
  ],
  [
    "radix",
    "base",
    "Popover.Anchor",
    "asChild",
    "remove it and its import, and give its element's ref to the popup: as `anchor` in Base UI, `triggerRef` in React Aria",
  ],
  ["radix", "aria", "Select.Root", "value={a} onValueChange={f}", "rename `onValueChange` to `onChange`"],
  [
    "base",
    "radix",
    "Dialog.Trigger",
    "render={<a />}",
    "replace `render` with `asChild`, and make that element the only child",
  ],
  ["base", "radix", "Select.Root", "modal", "remove `modal`, which Radix lacks"],
  [
    "base",
    "aria",
    "Switch.Root",
    "checked disabled",
    "rename `checked` to `isSelected`; rename `disabled` to `isDisabled`",
  ],
  ["aria", "radix", "Button", "onPress={f}", "rename `onPress` to `onClick`"],
  ["aria", "base", "Select", "selectedKey={a}", "rename `selectedKey` to `value`"],
  [
    "aria",
    "base",
    "Button",
    'slot="close"',
    "remove `slot`, and use the part that has this role, such as Close, Trigger or Title",
  ],
  ["base", "aria", "Input", "disabled readOnly", undefined],
  ["aria", "base", "Button", "isPending", "remove `isPending`, which Base UI lacks"],
  ["base", "aria", "Button", "nativeButton", "remove `nativeButton`, which React Aria lacks"],
  ["base", "aria", "Select.Root", "itemToStringLabel={f}", "remove `itemToStringLabel`, which React Aria lacks"],
  [
    "aria",
    "base",
    "Select",
    'selectionMode="single"',
    "remove `selectionMode`, and add `multiple` if several may be chosen",
  ],
  [
    "aria",
    "radix",
    "ToggleButtonGroup",
    'selectionMode="single"',
    'replace `selectionMode` with `type`: "multiple" if several may be chosen, else "single"',
  ],
  ["aria", "base", "Menu", "onAction={f}", "replace `onAction` with an `onClick` on each item"],
  [
    "base",
    "radix",
    "Menu.Item",
    'onClick={f} label="a"',
    "rename `onClick` to `onSelect`; rename `label` to `textValue`",
  ],
  ["base", "radix", "Menu.Trigger", 'onClick={f} label="a"', undefined],
  [
    "base",
    "radix",
    "Menu.Positioner",
    "collisionAvoidance={a}",
    "replace `collisionAvoidance` with `avoidCollisions`, a boolean",
  ],
  ["radix", "base", "DropdownMenu.RadioItem", "", "add `closeOnClick` if choosing it should still close the menu"],
] as const)("from %s to %s, <%s %s>", async (source, target, part, props, change) => {
  const report = await ask(
    app(`${target}-nova`, [], {
      "ui/part.tsx": `import { ${part.split(".")[0]} } from "${SOURCES[source]}"\nexport const Part = (props) => <${part} {...props} />`,
      ...Object.fromEntries([1, 2, 3].map((n) => [`ui/${n}.tsx`, `import { Tabs } from "${SOURCES[target]}"`])),
      "page.tsx": `import { Part } from "./ui/part"\nconst a = <Part ${props} />`,
    }),
  );
  expect(report.migration?.callSites).toEqual(change ? [{ file: "page.tsx", line: 2, component: "Part", change }] : []);
});

test("a component that is assigned to another's member is followed by itself", async () => {
  const report = await ask(
    toBase({
      "ui/select.tsx": `import { Select as Primitive } from "radix-ui"
export const Select = (props) => <Primitive.Root {...props} />
const Note = (props) => <p {...props} />
Select.Note = Note
Select.Content = Primitive.Content`,
      "page.tsx": `import { Select } from "./ui/select"
const a = <Select.Note position="a" />
const b = <Select.Content position="popper" />`,
    }),
  );
  expect(report.migration?.callSites.map(({ component, change }) => [component, change])).toEqual([
    ["Select.Content", 'replace `position` with `alignItemWithTrigger`, which is false for "popper"'],
  ]);
});

describe("the tags around an element decide", () => {
  const parts = `import { DropdownMenu, Slot } from "radix-ui"
export const Label = DropdownMenu.Label
export function Button({ asChild, ...props }) { const Tag = asChild ? Slot.Root : "button"; return <Tag {...props} /> }`;
  const sitesIn = async (...lines: string[]) => {
    const page = `import { Button, Label } from "./ui/parts"; const a = <>\n${lines.join("\n")}</>`;
    return places(await ask(toBase({ "ui/parts.tsx": parts, "page.tsx": page })));
  };

  test("whether a menu's label lacks its group", async () => {
    const sites = await sitesIn(
      "<MenuContent><MenuGroup><Label>In</Label></MenuGroup>",
      "<MenuGroup /><Label>Out</Label></MenuContent>",
      "<Label>Its place is not known</Label>",
    );
    expect(sites).toEqual(["page.tsx:3 Label"]);
  });

  test("whether a button submits a form", async () => {
    const sites = await sitesIn(
      "<DialogContent><form onSubmit={f}><CardContent><Button>Save</Button></CardContent>",
      '<Button type="submit" /><PopoverTrigger><Button /></PopoverTrigger>',
      "</form><Button /></DialogContent>",
    );
    expect(sites).toEqual(["page.tsx:2 Button"]);
  });
});

test.each(["function List() { return BODY }", "const List = () => BODY"])("%s passes no props on", async (list) => {
  const body = "all.map(({ id, ...props }) => <Toast.Root {...props} />)";
  const report = await ask(
    toBase({
      "list.tsx": `import { Toast } from "radix-ui"\nexport ${list.replace("BODY", body)}`,
      "page.tsx": 'import { List } from "./list"\nconst a = <List />',
    }),
  );
  expect(places(report)).toEqual([]);
});

describe("the advice owns up to an inferred target", () => {
  test("where no style names it", async () => {
    const files = { "a.tsx": RADIX, "b.tsx": RADIX, "d.tsx": BASE };
    const hint = "Radix is the target only because no other base has more files. For another, ask again with `--to`.";
    expect((await ask(app("new-york", [], files))).advice[1]).toBe(hint);
    expect((await ask(app("radix-nova", [], files))).advice).not.toContain(hint);
    expect((await ask(app("new-york", [], files), { to: "radix" })).advice).not.toContain(hint);
  });

  test("where one project of several has the mix", async () => {
    const { advice } = await ask({
      "new/package.json": manifest("new"),
      "new/a.tsx": BASE,
      "old/package.json": manifest("old"),
      "old/a.tsx": RADIX,
      "old/b.tsx": ARIA,
    });
    expect(advice[1]).toMatch(/The mix itself is in old:/);
  });
});

describe("a primitive with no counterpart", () => {
  const locale = 'import { I18nProvider } from "react-aria-components"';
  const packages = ["@base-ui/react", "react-aria-components"];

  test("stays, and where nothing else is left no migration is asked for", async () => {
    const folder = repo(app("base-nova", packages, { "menu.tsx": BASE, "locale.tsx": locale }));
    const { migration, advice } = await detectShadcn(folder);
    expect([migration?.stays, migration?.remove]).toEqual([["I18nProvider"], []]);
    expect(advice[0]).toMatch(/^The mix is by need: Base UI has no I18nProvider\./);
    const brief = cli(["brief", folder]).stdout;
    expect(brief).toContain("mixed by need");
    expect([...advice, brief].join()).not.toMatch(/migration/i);
  });

  test("keeps a React Aria Label, which names a field from another file", async () => {
    const { advice } = await ask(
      app("base-nova", packages, {
        "date.tsx": 'import { DateField } from "react-aria-components"',
        "page.tsx": 'import { Label } from "react-aria-components"',
      }),
    );
    expect(advice[0]).toMatch(/^The mix is by need: Base UI has no DateField\./);
  });

  test("is left out of the count of files to move", async () => {
    const { advice } = await ask(toBase({ "locale.tsx": locale }));
    expect(advice[0]).toMatch(/^Migration needed: 1 of 2 files /);
  });

  test("keeps the React Aria components that it works with, and its package", async () => {
    const picker = 'import { Button, DatePicker } from "react-aria-components"';
    const { migration } = await ask(app("base-nova", packages, { "date.tsx": picker, "link.tsx": ARIA }));
    expect(migration?.files.map(({ primitives }) => primitives)).toEqual([
      [
        { name: "Button", stays: true },
        { name: "DatePicker", stays: true },
      ],
      [{ name: "Button" }],
    ]);
    expect([migration?.stays, migration?.remove]).toEqual([["DatePicker"], []]);
  });
});

test("a package is kept for the stock Combobox, and for an example that imports it", async () => {
  const radix = { "a.tsx": RADIX, "b.tsx": RADIX, "c.tsx": RADIX, "d.tsx": BASE };
  const removed = async (files: Contents) =>
    (await ask(app("radix-nova", ["radix-ui", "@base-ui/react"], { ...radix, ...files }))).migration?.remove;
  expect(await removed({})).toEqual(["@base-ui/react"]);
  expect(await removed({ "combobox.tsx": COMBOBOX })).toEqual([]);
  expect(await removed({ "examples/a.tsx": BASE })).toEqual([]);
});

test("the text cuts no list", () => {
  const pages = Array.from({ length: 60 }, (_, n) => [`page${n}.tsx`, from("./ui/dialog") + USE]);
  const { stdout } = cli(["shadcn", repo(toBase(Object.fromEntries(pages)))]);
  expect(stdout.match(/page\d+\.tsx:2 +DialogTrigger/g)).toHaveLength(60);
  expect(stdout).toContain("Packages to remove\n  radix-ui\n");
});

test("an app with no components.json takes the base of the UI package that it depends on", async () => {
  const root = commit(
    repo({
      "package.json": { workspaces: ["apps/*", "packages/*"] },
      "apps/web/package.json": { name: "web", dependencies: { "@acme/ui": "*" } },
      "packages/ui/package.json": manifest("@acme/ui", "@base-ui/react"),
      "packages/ui/components.json": config("base-nova"),
      "packages/ui/menu.tsx": BASE,
    }),
  );
  const { verdict, advice } = await detectShadcn(`${root}/apps/web`);
  expect([verdict, advice.filter((sentence) => sentence.includes("init"))]).toEqual(["base", []]);
});

test("the tables of props and parts name only families that exist, and each family has a primitive", () => {
  const named = [
    ...[...PROPS, ...SILENT_CHANGES].flatMap(({ families }) => families),
    ...PARTS.flatMap(([families]) => families.split(" ")),
  ];
  expect(named.filter((name) => !FAMILIES.some(({ id }) => id === name))).toEqual([]);
  expect(FAMILIES.filter(({ primitives }) => !BASES.some((base) => primitives[base]))).toEqual([]);
});

describe("the reader of modules", () => {
  const sample = `${DIALOG + from("./a") + USE}\nexport { A as B } from './b' /* c */ // d\nconst e = <F<G> h={\`i\`} />`;
  const piece = fc.constantFrom(...new Set(sample.match(/\w+|\s|[^\w\s]/g)), "import ", "export ", "<A ", "{...");
  const elementsOf = (text: string) =>
    parseModule(text).declarations.flatMap(({ elements }) => elements.map(({ name, line }) => [name, line]));

  test("finds the same elements in any text, whatever its line ends", () => {
    const edited = fc.tuple(fc.nat(sample.length), fc.array(piece, { maxLength: 20 }));
    fc.assert(
      fc.property(edited, ([at, pieces]) => {
        const text = sample.slice(0, at) + pieces.join("") + sample.slice(at);
        expect(elementsOf(text.replaceAll("\n", "\r\n"))).toEqual(elementsOf(text));
      }),
      { seed: 20, numRuns: 200 },
    );
  });

  // Quadratic work on these inputs takes minutes, so it shows as a hung test.
  test("reads a long run of any piece to its end", { timeout: 120_000 }, () => {
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 3 }), (pieces) => {
        const run = pieces.join("");
        expect(parseModule(from("./a") + run.repeat(200_000 / run.length)).imports.has("DialogTrigger")).toBe(true);
      }),
      { seed: 20, numRuns: 25, endOnFailure: true, examples: [[["import "]], [["<A "]], [["export ", "{"]]] },
    );
  });
});

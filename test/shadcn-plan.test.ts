// Where a migration leads, and that its parts agree with each other.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ARIA, app, ask, BASE, COMBOBOX, config, manifest, RADIX } from "./shadcn-support.js";
import { cli, repo } from "./support.js";

const filesWith = (...sources: string[]) => Object.fromEntries(sources.map((text, i) => [`ui/${i}.tsx`, text]));

describe("the target", () => {
  test.each([
    ["radix-nova", [BASE, BASE, RADIX], "radix"],
    ["aria-nova", [BASE, RADIX], "aria"],
    ["new-york", [RADIX, RADIX, RADIX, BASE, BASE], "radix"],
    ["new-york", [RADIX, ARIA, ARIA], "aria"],
    [null, [RADIX, BASE], "base"],
  ])("with the style %s, in case %#", async (style, sources, target) => {
    expect((await ask(app(style, [], filesWith(...sources)))).migration?.target).toBe(target);
  });

  test("is one of those that a monorepo's styles name", async () => {
    const { migration } = await ask({
      "a/package.json": manifest("a"),
      "a/components.json": config("radix-nova"),
      "b/package.json": manifest("b"),
      "b/components.json": config("aria-nova"),
      "b/x.tsx": ARIA,
      "c/package.json": manifest("c"),
      "c/x.tsx": BASE,
      "c/y.tsx": BASE,
    });
    expect(migration?.target).toBe("aria");
  });
});

describe("--to", () => {
  const onRadix = app("new-york", ["radix-ui"], filesWith(RADIX));

  test("plans a move from one base, and advises only the target's way of composing", () => {
    const { verdict, migration, advice } = JSON.parse(cli(["shadcn", repo(onRadix), "--to", "base", "--json"]).stdout);
    expect([verdict, migration.target, migration.remove]).toEqual(["radix", "base", ["radix-ui"]]);
    expect(advice).toContain("First, install @base-ui/react.");
    expect(advice.filter((line: string) => line.startsWith("Write "))).toEqual([expect.stringContaining("Base UI")]);
  });

  test("plans nothing where the project is on that base, or on none", async () => {
    const there = await ask(onRadix, { to: "radix" });
    expect([there.migration, there.advice[0]]).toEqual([
      undefined,
      "There is nothing to migrate: the project is on Radix.",
    ]);
    const none = await ask(app(null, []), { to: "aria" });
    expect([none.migration, none.advice[0]]).toEqual([
      undefined,
      expect.stringContaining("init -b aria` gives React Aria"),
    ]);
  });

  test("does not call the target's package unused, nor warn of the style that names it", async () => {
    const { advice } = await ask(app("new-york", ["radix-ui", "@base-ui/react"], filesWith(BASE)), { to: "radix" });
    expect(advice.join()).not.toMatch(/Unused|would bring in Radix/);
  });

  test("moves the stock Combobox, which is stock only beside Radix", async () => {
    const contents = app("radix-nova", ["radix-ui", "@base-ui/react"], filesWith(RADIX, COMBOBOX));
    expect((await ask(contents, { to: "aria" })).migration?.remove).toEqual(["@base-ui/react", "radix-ui"]);
  });

  test("refuses another word", async () => {
    expect(cli(["shadcn", repo(onRadix), "--to", "baseui"])).toMatchObject({ status: 2, stdout: "" });
    await expect(ask(onRadix, { to: "baseui" as never })).rejects.toThrow("one of base, radix, aria");
  });
});

test.each([
  ["@radix-ui/react-compose-refs", 'import { useComposedRefs } from "PACKAGE"', ["composeRefs"]],
  ["radix-ui", 'import { Tabs } from "PACKAGE"\nimport { Presence } from "PACKAGE/internal"', ["Internal"]],
  ["react-aria-components", 'import { Button, useFilter } from "PACKAGE"', ["useFilter"]],
  ["radix-ui", 'export * from "PACKAGE"', []],
  ["@radix-ui/react-select", `${RADIX}import type { SelectProps } from "PACKAGE"`, []],
])("%s is kept for `%s`", async (name, source, stays) => {
  const { migration } = await ask(app("base-nova", [name], filesWith(source.replaceAll("PACKAGE", name))));
  expect([migration?.remove, migration?.stays]).toEqual([[], stays]);
});

test("helpers go with the components that they serve", async () => {
  const source = 'import { Button, ButtonProps, composeRenderProps } from "react-aria-components"';
  const { migration } = await ask(app("base-nova", ["react-aria-components"], filesWith(source)));
  expect([migration?.remove, migration?.stays]).toEqual([["react-aria-components"], []]);
});

test("a package that is installed under an alias is removed by that name", async () => {
  const { migration } = await ask({
    "package.json": { dependencies: { old: "npm:radix-ui@1.4.0" } },
    "components.json": config("base-nova"),
    "a.tsx": 'import { Tabs } from "old"',
  });
  expect(migration?.remove).toEqual(["old"]);
});

test("what type-checks but behaves differently is named, in each direction", async () => {
  const behaviourOf = async (source: string, to: "base" | "radix") =>
    (await ask(app(null, [], filesWith(source)), { to })).migration?.files[0]?.primitives[0]?.behaviour?.join("\n");
  expect(await behaviourOf('import { Tabs } from "radix-ui"', "base")).toContain("add `activateOnFocus` to the List");
  expect(await behaviourOf('import { Tabs } from "@base-ui/react"', "radix")).toContain('`activationMode="manual"`');
  expect(await behaviourOf('import { Tooltip } from "radix-ui"', "base")).toContain("unless it is in a Positioner");
  expect(await behaviourOf('import { Tooltip } from "@base-ui/react"', "radix")).toContain("outside a Provider");
  expect(await behaviourOf('import { Avatar } from "radix-ui"', "base")).toBeUndefined();
  expect(cli(["shadcn", repo(app("base-nova", [], filesWith(RADIX)))]).stdout).toContain(
    "Type-checks, but behaves differently\n  Dialog: the Popup throws an error unless it is in a Portal\n",
  );
});

test("a primitive that is used directly gets the same changes as a wrapper, and moves its position", async () => {
  const source = `import { Label, Popover, Progress } from "radix-ui"
const a = <Popover.Content sideOffset={4} />
const b = <Progress.Root />
const c = <Label.Root asChild />`;
  const { migration } = await ask(app("base-nova", [], filesWith(source)));
  expect(migration?.edits.map(({ change }) => change)).toEqual([
    "move `sideOffset` to the Positioner",
    "pass `value`, which is null for unknown progress",
    "remove `asChild`: this becomes a plain element, so put its classes on the child",
  ]);
});

test("whatever is imported, nothing that stays loses its package, and no file both stays and has work", async () => {
  const imports = [
    ...["Tabs", "Slot", "ScrollArea", "unstable_PasswordToggleField"].map((name) => [name, "radix-ui"]),
    ...["Menu", "Combobox", "Drawer", "NumberField", "mergeProps"].map((name) => [name, "@base-ui/react"]),
    ...["Button", "Label", "DatePicker", "Text", "useFilter"].map((name) => [name, "react-aria-components"]),
  ];
  const packages = ["radix-ui", "@base-ui/react", "react-aria-components"];
  const project = fc.array(fc.subarray(imports, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(project, fc.constantFrom("base", "radix", "aria"), async (files, to) => {
      const sources = files.map((file) => file.map(([name, from]) => `import { ${name} } from "${from}"`).join("\n"));
      const { migration } = await ask(app(null, packages, filesWith(...sources)), { to });
      for (const [i, file] of files.entries()) {
        const planned = migration?.files.filter((one) => one.file === `ui/${i}.tsx`).flatMap((one) => one.primitives);
        for (const [name, from] of file) {
          const plan = planned?.find((primitive) => primitive.name === name);
          if (migration?.remove.includes(from as string)) expect(plan && !plan.stays).toBe(true);
          if (plan?.stays) expect(plan).toEqual({ name, stays: true });
        }
      }
    }),
    { seed: 20, numRuns: 40 },
  );
});

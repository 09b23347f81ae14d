import { expect, test } from "vitest";
import { detectShadcn } from "../src/index.js";
import { ARIA, app, ask, BASE, COMBOBOX, config, faults, manifest, outcome, RADIX } from "./shadcn-support.js";
import { type Contents, commit, repo, write } from "./support.js";

const WORKSPACE = {
  "package.json": { name: "root" },
  "pnpm-workspace.yaml": "packages: [apps/*, packages/*]\n",
  "pnpm-lock.yaml": "lockfileVersion: '9.0'\n",
};

const under = (folder: string, contents: Contents) =>
  Object.fromEntries(Object.entries(contents).map(([path, content]) => [`${folder}/${path}`, content]));

/** An app with a stale style, a Base UI package, and another package that is none of the app's business. */
const monorepo = (alias: string, more: Contents = {}) => ({
  ...WORKSPACE,
  "apps/web/package.json": manifest("web"),
  "apps/web/components.json": config("new-york", alias),
  "packages/kit/package.json": manifest("@acme/kit", "@base-ui/react"),
  "packages/kit/src/menu.tsx": BASE,
  "packages/old/package.json": manifest("@acme/kit-old", "react-aria-components"),
  "packages/old/button.tsx": ARIA,
  ...more,
});

const paths = (table: object) => ({ compilerOptions: { paths: table } });

test.each([
  ["its name", "@acme/kit/components", {}],
  ["a relative path", "../../packages/kit/src", {}],
  [
    "tsconfig paths",
    "@/ui",
    { "apps/web/tsconfig.json": paths({ "@/*": ["./*"], "@/ui/*": ["../../packages/kit/src/*"] }) },
  ],
  ["its name, past a catch-all path", "@acme/kit/src", { "apps/web/tsconfig.json": paths({ "*": ["./src/*"] }) }],
  [
    "inherited paths",
    "~kit",
    {
      "apps/web/tsconfig.json": { extends: "../../base" },
      "base.json": paths({ "~kit": ["packages/kit/src/index.ts"] }),
    },
  ],
  ["package imports", "#ui", { "apps/web/package.json": { name: "web", imports: { "#ui/*": "@acme/kit/*" } } }],
])("an app takes in the package that aliases.ui points to by %s", async (_, alias, more) => {
  const root = commit(repo(monorepo(alias, more)));
  const report = await detectShadcn(`${root}/apps/web`);
  expect([...outcome(report), report.runner, report.projects]).toEqual(["base", 65, 0, 0, "pnpm dlx", undefined]);
  expect(report.evidence.map(({ file }) => file)).toEqual([
    "../../packages/kit/package.json",
    "../../packages/kit/src/menu.tsx",
    "components.json",
  ]);
  expect((await detectShadcn(root)).projects?.[0]).toEqual({ path: "apps/web", verdict: "base", style: "new-york" });
});

test("a revision is read above the scanned folder too", async () => {
  const root = write(commit(repo(monorepo("@acme/kit"))), { "packages/kit/src/menu.tsx": RADIX });
  expect((await detectShadcn(`${root}/apps/web`, { ref: "HEAD" })).verdict).toBe("base");
  expect((await detectShadcn(`${root}/apps/web`)).verdict).toBe("radix");
});

test("nothing above is read unless a workspace lists the folder", async () => {
  const root = repo(monorepo("../../packages/kit/src", { "pnpm-workspace.yaml": "packages: [packages/*]\n" }));
  expect(outcome(await detectShadcn(`${root}/apps/web`))).toEqual(["radix", 0, 20, 0]);
});

test("a broken file of the package above is named from the scanned folder", async () => {
  const root = repo(monorepo("@acme/kit", { "packages/kit/components.json": "{", "packages/old/package.json": "{" }));
  expect(faults(await detectShadcn(`${root}/apps/web`))).toEqual([
    ["invalid-file", "../../packages/kit/components.json"],
  ]);
});

test("a root combines its projects, and lists each one's verdict", async () => {
  const report = await ask({
    ...WORKSPACE,
    ...under("apps/a", app("radix-nova", ["radix-ui", "@base-ui/react"], { "a.tsx": RADIX, "b.tsx": COMBOBOX })),
    ...under("apps/b", app("aria-nova", [], { "a.tsx": ARIA })),
  });
  expect([...outcome(report), report.configuredBase]).toEqual(["mixed", 0, 85, 45, null]);
  expect(report.projects).toEqual([
    { path: "apps/a", verdict: "radix", style: "radix-nova" },
    { path: "apps/b", verdict: "aria", style: "aria-nova" },
  ]);
  expect(report.advice[0]).toContain("none mixes them");
});

test("a stray dependency, a stock Combobox, examples and fixtures make no mix of a monorepo", async () => {
  const report = await ask({
    ...WORKSPACE,
    ...under("packages/ui", app("new-york", ["radix-ui"], { "a.tsx": RADIX })),
    ...under("apps/web", app(null, ["react-aria-components", "@base-ui/react"], { "picker.tsx": COMBOBOX })),
    ...under("examples/base", app("base-nova", ["@base-ui/react"], { "a.tsx": BASE })),
    ...under("packages/ui/test/fixtures/aria", app("aria-nova", [], { "a.tsx": ARIA })),
  });
  expect(outcome(report)).toEqual(["radix", 0, 85, 0]);
  expect(report.projects).toEqual([{ path: "packages/ui", verdict: "radix", style: "new-york" }]);
});

test("an app's leftovers of Radix make no mix of a finished move", async () => {
  const report = await ask({
    ...WORKSPACE,
    ...under("apps/web", app("new-york", ["radix-ui"])),
    ...under("packages/ui", app("base-nova", [], { "a.tsx": BASE })),
  });
  expect(outcome(report)).toEqual(["base", 45, 0, 0]);
  expect(report.advice.at(-1)).toBe("Unused, as nothing imports it: radix-ui.");
});

test("where the only components are set aside, the advice says where they are", async () => {
  const report = await ask({ ...app(null, [], { "a.js": "" }), ...under("docs", app("base-nova", [])) });
  expect(report.verdict).toBe("none");
  expect(report.advice.at(-1)).toContain("ask in docs");
});

test("a front end in a subfolder gives the runner", async () => {
  const report = await ask({ "go.mod": "module x\n", ...under("web", app("base-nova", [], { "bun.lockb": "" })) });
  expect([report.verdict, report.runner]).toEqual(["base", "bunx"]);
});

test("a subfolder of an app is judged by its own imports", async () => {
  const root = repo(app("radix-nova", ["radix-ui"], { "src/a.tsx": RADIX, "src/b.tsx": COMBOBOX }));
  const report = await detectShadcn(`${root}/src`);
  expect([...outcome(report), report.certain, report.packageManager]).toEqual(["radix", 0, 25, 0, false, null]);
});

test("exclusions and stackprint.json are heeded", async () => {
  const files = { "a.tsx": RADIX, "old/a.tsx": BASE, "lab/a.tsx": ARIA, "stackprint.json": { exclude: ["old"] } };
  expect((await ask(app(null, [], files), { exclude: ["lab"] })).verdict).toBe("radix");
});

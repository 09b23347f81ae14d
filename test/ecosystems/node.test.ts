import path from "node:path";
import { describe, expect, test } from "vitest";
import { detectStack } from "../../src/index.js";
import { parserProperties } from "../properties.js";
import { cli, commit, ids, kinds, repo, scan, technology, versions } from "../support.js";

const app = (more = {}) => ({ "package.json": { name: "app", dependencies: { koa: "^2.14.0" }, ...more } });

describe("the package manager", () => {
  test.each([
    ["package-lock.json", "{}", "npm"],
    ["npm-shrinkwrap.json", "{}", "npm"],
    ["yarn.lock", "", "yarn"],
    ["pnpm-lock.yaml", "lockfileVersion: '9.0'\n", "pnpm"],
    ["bun.lock", "{}", "bun"],
    ["bun.lockb", "\0\x01", "bun"],
  ])("%s names it, even with no manifest", async (file, text, packageManager) => {
    const expected = { ecosystem: "Node.js", packageManager, confidence: "HIGH", diagnostics: [] };
    expect(await scan({ ...app(), [file]: text })).toMatchObject(expected);
    expect(await scan({ [file]: text })).toMatchObject(expected);
  });

  test.each([
    [{ packageManager: "pnpm@10.1.0+sha512.abc" }, "pnpm"],
    [{ devEngines: { packageManager: { name: "bun", version: "^1.2" } } }, "bun"],
    [{ devEngines: { packageManager: [{ name: "yarn" }] } }, "yarn"],
  ])("%j declares it", async (declaration, packageManager) => {
    expect(await scan(app(declaration))).toMatchObject({ packageManager, confidence: "HIGH" });
  });

  test("settings name it, without fixing it", async () => {
    expect(await scan({ ...app(), "bunfig.toml": "" })).toMatchObject({ packageManager: "bun", confidence: "MEDIUM" });
    expect(await scan(app())).toMatchObject({ packageManager: "npm", confidence: "MEDIUM" });
  });

  test.each([
    [app({ volta: { yarn: "1.22.0" } }), "yarn"],
    [{ ...app(), "lerna.json": { npmClient: "pnpm" } }, "pnpm"],
    [{ ...app(), "rush.json": { pnpmVersion: "9.0.0" } }, "pnpm"],
    [{ ...app(), "lerna.json": {} }, "npm"],
  ])("another tool's settings name it (%#)", async (contents, manager) => {
    expect((await scan(contents)).packageManager).toBe(manager);
  });

  test("a merge conflict is named even where no version is wanted", async () => {
    const report = await scan({ ...app({ dependencies: {} }), "yarn.lock": "<<<<<<< HEAD\n" });
    expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "yarn.lock" }]);
  });

  test("package.yaml is a manifest beside pnpm's lock file only", async () => {
    const manifest = { "package.yaml": "dependencies:\n  koa: ^2.10.0\n" };
    expect(versions(await scan({ ...manifest, "pnpm-lock.yaml": "lockfileVersion: '9.0'\n" }))).toEqual({
      koa: "2.10.0",
    });
    expect(versions(await scan(manifest))).toEqual({});
  });

  test("a declaration outranks a lock file, and the contradiction is told", async () => {
    const report = await scan({ ...app({ packageManager: "pnpm@9.0.0" }), "yarn.lock": "" });
    expect(report.packageManager).toBe("pnpm");
    expect(report.diagnostics).toMatchObject([{ code: "manager-mismatch", file: "package.json" }]);
  });

  test("rival lock files lower the confidence", async () => {
    const report = await scan({ ...app(), "yarn.lock": "", "package-lock.json": "{}" });
    expect(report).toMatchObject({ packageManager: "yarn", confidence: "MEDIUM" });
    expect(report.diagnostics).toMatchObject([{ code: "rival-lock-files", file: "package-lock.json" }]);
  });

  test("the yarn.lock that Bun prints is no rival", async () => {
    const report = await scan({ ...app(), "bun.lockb": "\0", "yarn.lock": "# yarn lockfile v1\n# bun ./bun.lockb\n" });
    expect(report).toMatchObject({ packageManager: "bun", confidence: "HIGH", diagnostics: [] });
  });
});

const YARN_1 = `# yarn lockfile v1

koa@^1.0.0:
  version "1.7.0"

koa@^2.0.0, koa@^2.14.0:
  version "2.16.1"
  dependencies:
    accepts "^1.3.5"
`;

const PNPM_9 = `lockfileVersion: '9.0'

importers:

  .:
    dependencies:
      '@types/koa':
        specifier: ^9.0.0
        version: 9.0.1
      koa:
        specifier: ^2.14.0
        version: 2.16.1(debug@4.0.0)

packages:

  koa@1.7.0:
    resolution: {integrity: x}
`;

describe("versions", () => {
  test.each([
    ["npm 1", "package-lock.json", { lockfileVersion: 1, dependencies: { koa: { version: "2.16.1" } } }],
    [
      "npm 3",
      "package-lock.json",
      {
        packages: {
          "node_modules/a/node_modules/koa": { version: "1.7.0" },
          "node_modules/koa": { version: "2.16.1" },
        },
      },
    ],
    ["Yarn 1", "yarn.lock", YARN_1],
    [
      "Berry",
      "yarn.lock",
      '__metadata:\n  version: 8\n\n"koa@npm:^2.14.0":\n  version: 2.16.1\n\n"koa@npm:^3":\n  version: 3.0.0\n',
    ],
    [
      "pnpm 5",
      "pnpm-lock.yaml",
      "lockfileVersion: 5.4\n\nspecifiers:\n  koa: ^2.14.0\n\ndependencies:\n  koa: 2.16.1_debug@4.0.0\n",
    ],
    [
      "pnpm 6",
      "pnpm-lock.yaml",
      "lockfileVersion: '6.0'\n\ndependencies:\n  koa:\n    specifier: ^2.14.0\n    version: 2.16.1\n",
    ],
    ["pnpm 9", "pnpm-lock.yaml", PNPM_9],
    ["pnpm with its own pin", "pnpm-lock.yaml", `---\nlockfileVersion: '9.0'\nimporters:\n  .: {}\n\n---\n${PNPM_9}`],
    [
      "Bun",
      "bun.lock",
      '{\n  "packages": {\n    "koa": ["koa@2.16.1", "", {},],\n    "a/koa": ["koa@1.7.0"],\n  },\n}',
    ],
  ])("come from the lock file of %s", async (_, file, lock) => {
    const report = await scan({ ...app(), [file]: lock });
    expect([technology(report, "koa")?.version, report.diagnostics]).toEqual(["2.16.1", []]);
  });

  test.each([
    ["^2.14.0", "2.14.0"],
    ["~2.14", "2.14"],
    [">=2.1 <3", "2.1"],
    ["2.x", "2"],
    ["v2.0.0-beta.1", "2.0.0-beta.1"],
    ["patch:koa@npm%3A2.15.0#~/.yarn/patches/koa.patch", "2.15.0"],
    ["<3", null],
    ["*", null],
    ["latest", null],
    ["github:someone/koa#2.0.0", null],
    ["https://bot:secret@example.com/koa-2.0.0.tgz", null],
  ])("without a lock file, %s gives %s", async (range, version) => {
    expect(versions(await scan(app({ dependencies: { koa: range } })))).toEqual({ koa: version });
  });

  test.each([
    ["package-lock.json", '{\n<<<<<<< HEAD\n"a": 1\n=======\n>>>>>>> other\n}', "unresolved merge conflict at line 2"],
    ["yarn.lock", `<<<<<<< HEAD\n${YARN_1}`, "unresolved merge conflict at line 1"],
    ["yarn.lock", "not a lock file\n", "it holds no Yarn entries"],
    ["pnpm-lock.yaml", "importers: {}\n", "it has no lockfileVersion"],
  ])("a broken %s costs only the exact version", async (file, text, message) => {
    const report = await scan({ ...app(), [file]: text });
    expect([technology(report, "koa")?.version, report.diagnostics]).toEqual([
      "2.14.0",
      [{ code: "invalid-file", file, message }],
    ]);
  });

  test("an alias stands for the real package, in the manifest and in imports", async () => {
    const report = await scan({
      ...app({ dependencies: { react: "npm:@preact/compat@^18.0.0", web: "npm:koa@^2.14.0" } }),
      "pnpm-lock.yaml":
        "lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n      web:\n        specifier: x\n        version: koa@2.16.1\n",
      "main.js": 'import "react";\nimport Koa from "web";\n',
    });
    expect(ids(report)).not.toContain("react");
    expect(technology(report, "koa")).toMatchObject({ version: "2.16.1", confidence: "HIGH" });
  });

  test("an alias does not lend its version to the package whose name it takes", async () => {
    const report = await scan({
      ...app({ dependencies: { vite: "npm:vite-plus@0.2.9" } }),
      "package-lock.json": { packages: { "node_modules/vite": { name: "vite-plus", version: "0.2.9" } } },
    });
    expect(versions(report)).toEqual({ vite: null });
  });

  test.each([
    { overrides: { koa: "2.15.3" } },
    { resolutions: { koa: "2.15.3" } },
    { pnpm: { overrides: { koa: "2.15.3" } } },
  ])("%j replaces the declared range", async (override) =>
    expect(versions(await scan(app(override)))).toEqual({ koa: "2.15.3" }),
  );

  test("what is implied takes its version from the lock file, if that has only one", async () => {
    const contents = (entries: string) => ({
      ...app({ dependencies: { nuxt: "4.0.0" } }),
      "pnpm-lock.yaml": `lockfileVersion: '9.0'\npackages:\n${entries}`,
    });
    expect(technology(await scan(contents("  vue@3.5.1:\n  vue@3.5.1(a@1.0.0):\n")), "vue")?.version).toBe("3.5.1");
    expect(technology(await scan(contents("  vue@2.7.0:\n  vue@3.5.1:\n")), "vue")?.version).toBeUndefined();
  });
});

describe("workspaces", () => {
  const member = (name: string, dependencies: object) => ({ [`apps/${name}/package.json`]: { name, dependencies } });

  test.each([
    { "pnpm-workspace.yaml": "packages: [apps/*]\ncatalog: {koa: ^2.10.0}\ncatalogs: {next: {hono: 4.10}}\n" },
    {
      "package.json": {
        workspaces: { packages: ["apps/*"], catalog: { koa: "^2.10.0" }, catalogs: { next: { hono: "4.10" } } },
      },
    },
    {
      "package.json": { workspaces: ["./apps/**"] },
      ".yarnrc.yml": "catalog: {koa: ^2.10.0}\ncatalogs: {next: {hono: 4.10}}\n",
    },
  ])("catalogs resolve: %j", async (root) => {
    const report = await scan({ ...root, ...member("a", { koa: "catalog:", hono: "catalog:next" }) });
    expect(versions(report)).toMatchObject({ koa: "2.10.0", hono: "4.10" });
  });

  test("Yarn's catalogs need no members", async () => {
    const report = await scan({
      ...app({ dependencies: { koa: "catalog:" } }),
      ".yarnrc.yml": "catalog:\n  koa: ^2.10.0\n",
    });
    expect(versions(report)).toEqual({ koa: "2.10.0" });
  });

  test("each member has its own locked version, and the commonest is the repository's", async () => {
    const report = await scan({
      "package.json": { workspaces: ["apps/*"] },
      ...member("a", { koa: "2" }),
      ...member("b", { koa: "2" }),
      ...member("c", { koa: "3" }),
      "package-lock.json": {
        packages: { "node_modules/koa": { version: "2.16.1" }, "apps/c/node_modules/koa": { version: "3.0.1" } },
      },
    });
    expect(technology(report, "koa")).toMatchObject({ version: "2.16.1", otherVersions: ["3.0.1"] });
    expect(report.packages.map(({ technologies }) => technologies?.[0]?.version)).toEqual([
      undefined,
      "2.16.1",
      "2.16.1",
      "3.0.1",
    ]);
  });

  test("a member that only imports what the root declares has the root's version", async () => {
    const report = await scan({
      ...app({ workspaces: ["apps/*"] }),
      ...member("a", {}),
      "apps/a/a.js": 'require("koa")',
    });
    expect(report.packages[1]?.technologies).toMatchObject([{ id: "koa", version: "2.14.0", confidence: "MEDIUM" }]);
  });

  test("a workspace's own package is not the public one of that name", async () => {
    const report = await scan({
      "package.json": { workspaces: ["apps/*"] },
      ...member("redux", {}),
      ...member("web", { redux: "*", vue: "workspace:^", lit: "file:../lit" }),
      "apps/web/main.js": 'import "redux";\nimport "vue";\n',
    });
    expect(ids(report)).toEqual([]);
  });

  test("an excluded folder is a fixture", async () => {
    const report = await scan({
      "package.json": { workspaces: ["apps/*", "!apps/old"] },
      ...member("old", { koa: "2" }),
      ...member("new", {}),
    });
    expect([kinds(report), ids(report)]).toEqual([{ ".": "main", "apps/new": "main", "apps/old": "fixture" }, []]);
  });

  test("a member, scanned alone, takes the manager and versions from above, and only if it is listed", async () => {
    const root = commit(
      repo({
        "package.json": { workspaces: ["apps/*"], dependencies: { vue: "3" } },
        "yarn.lock": YARN_1,
        ...member("a", { koa: "^2.14.0" }),
        "other/package.json": app()["package.json"],
      }),
    );
    const listed = await detectStack(path.join(root, "apps/a"));
    expect([listed.packageManager, versions(listed), listed.isMonorepo]).toEqual(["yarn", { koa: "2.16.1" }, false]);
    const unlisted = await detectStack(path.join(root, "other"));
    expect([unlisted.packageManager, versions(unlisted)]).toEqual(["npm", { koa: "2.14.0" }]);
  });

  test("nothing is taken from above the git root", async () => {
    const root = repo({
      "package.json": { workspaces: ["apps/*"] },
      "yarn.lock": YARN_1,
      ...member("a", { koa: "^2.14.0" }),
    });
    expect((await detectStack(commit(path.join(root, "apps/a")))).packageManager).toBe("npm");
  });

  test("an Nx project is a package, and another tool's project.json is not", async () => {
    const project = { "apps/shop/project.json": { name: "shop", targets: { serve: {}, build: {} } } };
    const report = await scan({ ...app(), "nx.json": {}, ...project });
    expect(report.packages[1]).toMatchObject({
      path: "apps/shop",
      commands: { dev: "npx nx run shop:serve", build: "npx nx run shop:build" },
    });
    expect(kinds(await scan({ ...app(), ...project }))).toEqual({ ".": "main" });
  });

  test("a module marker is no package, and a platform's binary is support", async () => {
    const report = await scan({
      ...app(),
      "cjs/package.json": { type: "commonjs" },
      "npm/x64/package.json": { name: "x", os: ["linux"], cpu: ["x64"] },
    });
    expect([kinds(report), report.isMonorepo]).toEqual([{ ".": "main", "npm/x64": "support" }, false]);
  });
});

describe("commands and runtime", () => {
  const scripts = { dev: "a", build: "b", test: "c", "type-check": "d", fmt: "e", deploy: "f" };

  test.each(["pnpm", "yarn", "bun"])("%s runs scripts with `run`", async (manager) => {
    expect((await scan(app({ scripts, packageManager: `${manager}@4.0.0` }))).commands).toEqual({
      install: `${manager} install`,
      add: `${manager} add`,
      dev: `${manager} run dev`,
      build: `${manager} run build`,
      test: `${manager} run test`,
      format: `${manager} run fmt`,
      typecheck: `${manager} run type-check`,
    });
  });

  test("the test script that `npm init` writes is none", async () => {
    const report = await scan(app({ scripts: { test: 'echo "Error: no test specified" && exit 1', start: "node ." } }));
    expect(report.commands).toEqual({ install: "npm install", add: "npm install", start: "npm start" });
  });

  test.each([
    // pnpm takes its members from its own file only, and refuses -w without one.
    ["pnpm@10.0.0", "pnpm add"],
    ["yarn@1.22.22", "yarn add -W"],
    ["yarn@4.0.0", "yarn add"],
  ])("%s adds to a workspace's root with `%s`", async (packageManager, add) => {
    expect((await scan(app({ packageManager, workspaces: ["apps/*"] }))).commands.add).toBe(add);
  });

  test.each([
    [{ ".nvmrc": "v22.11.0\n" }, "22.11.0"],
    [{ ".tool-versions": "ruby 3.3.0\nnodejs 20.19.0\n" }, "20.19.0"],
    [{ ".nvmrc": "lts/*\n" }, "18"],
  ])("the runtime version: %j", async (pin, version) => {
    expect((await scan({ ...app({ engines: { node: ">=18" } }), ...pin })).packages[0]?.runtimeVersion).toBe(version);
  });
});

parserProperties("yarn.lock", YARN_1, { "package.json": JSON.stringify(app()["package.json"]) });
parserProperties("pnpm-lock.yaml", PNPM_9, { "package.json": JSON.stringify(app()["package.json"]) });
parserProperties(
  "package.json",
  '{\n"workspaces": ["a/*", "!b/**"],\n"scripts": {"test": "echo a && exit 1", "dev": "next dev --turbopack"},\n"dependencies": {"a": "npm:koa@>=2.1.x <3", "vue": "catalog:"}\n}\n',
  { "a/b/package.json": "{}" },
);

test("a member, scanned alone, tells its siblings from the public packages", async () => {
  const root = commit(
    repo({
      "package.json": { workspaces: ["apps/*", "packages/*"] },
      "apps/shop/package.json": { name: "shop", dependencies: { koa: "^1.0.0", vue: "^3.0.0", react: "^19.0.0" } },
      "packages/koa/package.json": { name: "koa", version: "1.2.0" },
      "packages/vue/package.json": { name: "vue", version: "0.1.0" },
      "packages/broken/package.json": "{",
    }),
  );
  const shop = path.join(root, "apps/shop");
  const report = await detectStack(shop);
  expect([ids(report), report.diagnostics]).toEqual([["react", "vue"], []]);
  const { dependencies } = JSON.parse(String(cli(["deps", shop, "--json"]).stdout));
  expect(dependencies.map(({ name }: { name: string }) => name)).toEqual(["react", "vue"]);
});

parserProperties(
  "package-lock.json",
  JSON.stringify({ packages: { "": {}, "node_modules/koa": { version: "2.16.1" } } }, null, 2),
  { "package.json": JSON.stringify(app()["package.json"]) },
);
parserProperties("bun.lock", '{\n  "packages": {\n    "koa": ["koa@2.16.1", "", {}, "sha512-a"],\n  }\n}\n', {
  "package.json": JSON.stringify(app()["package.json"]),
});
parserProperties(".npmrc", '; a\nlink-workspace-packages = "deep"\n', {
  "package.json": '{"dependencies": {"koa": "*"}}',
  "pnpm-workspace.yaml": "packages: [a]\n",
  "a/package.json": '{"name": "koa"}',
});
parserProperties(".yarnrc.yml", "yarnPath: .yarn/releases/yarn-4.5.0.cjs\n", { "package.json": "{}" });

const FORCED = { koa: "2.15.3" };

test.each([
  ["npm@10.0.0", { overrides: FORCED }, "2.15.3"],
  ["npm@10.0.0", { resolutions: FORCED }, "2.14.0"],
  ["yarn@1.22.22", { resolutions: FORCED }, "2.14.0"],
  ["yarn@1.22.22", { resolutions: FORCED, workspaces: ["apps/*"] }, "2.15.3"],
  ["yarn@4.0.0", { resolutions: FORCED }, "2.15.3"],
  ["yarn@4.0.0", { overrides: FORCED }, "2.14.0"],
  ["pnpm@10.0.0", { overrides: FORCED }, "2.14.0"],
  ["pnpm@10.0.0", { pnpm: { overrides: FORCED } }, "2.15.3"],
  ["pnpm@11.0.0", { pnpm: { overrides: FORCED } }, "2.14.0"],
])("%s with %j installs %s", async (packageManager, override, version) =>
  expect(technology(await scan(app({ packageManager, ...override })), "koa")?.version).toBe(version),
);

test("the floor of several ranges is the lowest", async () =>
  expect(versions(await scan(app({ dependencies: { koa: "^3.0.0 || ^2.14.0" } })))).toEqual({ koa: "2.14.0" }));

test.each([
  [8, "", "yarn workspaces foreach -At run test"],
  [
    6,
    "plugins:\n  - path: .yarn/plugins/@yarnpkg/plugin-workspace-tools.cjs\n",
    "yarn workspaces foreach -At run test",
  ],
  [6, "", undefined],
])("Yarn with lock format %i and the settings %j tests its members with %s", async (format, settings, command) => {
  const { commands } = await scan({
    "package.json": { workspaces: ["apps/*"] },
    "yarn.lock": `__metadata:\n  version: ${format}\n`,
    ".yarnrc.yml": settings,
    "apps/a/package.json": { name: "a", scripts: { test: "jest" } },
    "apps/b/package.json": { name: "b", scripts: { test: "jest" } },
  });
  expect(commands.test).toBe(command);
});

test.each([
  ["test", "node --test --watch", "watches"],
  ["test", "bun test --watch", "watches"],
  ["test", "ava --watch", "watches"],
  ["lint", "ng lint --fix", "rewrites"],
])("the %s script `%s` %s", async (name, command, note) => {
  const { tasks } = await scan(app({ scripts: { [name]: command } }));
  expect(tasks.find(({ job }) => job === name)?.notes).toEqual([note]);
});

import { expect, test } from "vitest";
import { scan } from "../support.js";

test.each([
  [{ yarn: "^1.22" }, "yarn"],
  [{ npm: "999", pnpm: "10.x" }, "pnpm"],
  [{ npm: "please use yarn" }, "yarn"],
  [{ npm: ">=9", yarn: ">=1" }, "npm"],
  [{ node: ">=20", bun: ">=1" }, "npm"],
])("with engines %j the manager is %s", async (engines, manager) => {
  expect((await scan({ "package.json": { name: "app", engines }, "index.js": "" })).packageManager).toBe(manager);
});

test("the nx key of a package.json gives targets and edges, and does not hide a script", async () => {
  const targets = { lint: { command: "eslint ." }, build: { outputs: ["dist"] } };
  const { packages } = await scan({
    "package.json": {
      private: true,
      workspaces: ["site", "data"],
      devDependencies: { nx: "21", eslint: "9", vite: "7" },
    },
    "nx.json": {},
    "site/package.json": {
      name: "site",
      scripts: { build: "vite build" },
      nx: { targets, implicitDependencies: ["data"] },
    },
    "site/index.js": "",
    "site/index.html": "",
    "eslint.config.js": "",
    "data/package.json": { name: "data" },
    "data/index.js": "",
  });
  expect(packages.find(({ path }) => path === "site")).toMatchObject({
    dependsOn: ["data"],
    commands: { lint: "npx nx run site:lint", build: "npm run build" },
  });
});

import { expect, test, vi } from "vitest";
import type * as Submodules from "../../src/readers/ecosystems/submodules.js";
import { dependenciesOf } from "./reading.js";

const looks = vi.hoisted(() => ({ count: 0 }));

// Counts each look at a submodule's path, which shows how the work grows without a clock.
vi.mock("../../src/readers/ecosystems/submodules.js", async (original) => {
  const { submodulesOf } = await original<typeof Submodules>();
  const counted = (submodule: Submodules.Submodule) => ({
    ...submodule,
    get path() {
      looks.count++;
      return submodule.path;
    },
  });
  return {
    submodulesOf: async (...args: Parameters<typeof submodulesOf>) => (await submodulesOf(...args)).map(counted),
  };
});

const gitmodules = (paths: string[]) =>
  paths.map((path, i) => `[submodule "${path}"]\npath = ${path}\nurl = https://example.com/acme/m${i}\n`).join("");

test("a Foundry project does not look through the submodules of all the others", async () => {
  const projects = Array.from({ length: 50 }, (_, i) => `packages/p${i}`);
  looks.count = 0;
  const dependencies = await dependenciesOf({
    ...Object.fromEntries(projects.map((folder) => [`${folder}/foundry.toml`, ""])),
    ".gitmodules": gitmodules(projects.map((folder) => `${folder}/lib/ropes`)),
  });
  expect(dependencies).toHaveLength(projects.length);
  expect(looks.count).toBeGreaterThanOrEqual(projects.length);
  expect(looks.count).toBeLessThan(5 * projects.length);
});

test("it has those in its own library folders, however these are spelled", async () => {
  const dependencies = await dependenciesOf({
    "a/foundry.toml": '[profile.default]\nlibs = ["lib", "./modules/", "../shared"]\n',
    ".gitmodules": gitmodules(["a/lib/x", "a/modules/acme/y", "shared/z", "a/library/x", "ab/lib/x", "lib/x"]),
  });
  expect(dependencies).toEqual(["m0 runtime .gitmodules:1", "m1 runtime .gitmodules:4", "m2 runtime .gitmodules:7"]);
});

import { describe, expect, test } from "vitest";
import { ids, technology } from "../support.js";
import { scan } from "./scan.js";

const workspace = (root = {}) => ({
  "package.json": { private: true, workspaces: ["packages/*"], ...root },
  "packages/vue/package.json": { name: "vue", version: "3.5.0" },
  "packages/vue/src/index.js": "export const createApp = () => {};\n",
});

test("a framework's own repository does not use the release that it is compared with", async () => {
  const report = await scan({
    ...workspace({ devDependencies: { vue2: "npm:vue@2.7.16" } }),
    "packages/compat/package.json": { name: "@vue/compat", devDependencies: { vue: "2.6.14" } },
    "packages/compat/src/index.js": 'import { createApp } from "vue";\n',
  });
  expect(ids(report)).toEqual([]);
});

test("nor does a single package that installs itself under an alias", async () => {
  const manifest = { name: "hono", version: "4.0.0", devDependencies: { "hono-3": "npm:hono@3.12.0" } };
  expect(ids(await scan({ "package.json": manifest }))).toEqual([]);
});

test("its own file type takes no version from a release in the lock file", async () => {
  const report = await scan({
    "package.json": { name: "svelte", version: "5.0.0" },
    "package-lock.json": { lockfileVersion: 3, packages: { "": {}, "node_modules/svelte": { version: "4.2.19" } } },
    "src/Legacy.svelte": "<p />",
  });
  expect(report.technologies.map(({ id, version }) => [id, version])).toEqual([["svelte", undefined]]);
});

test("a starter that is named for its framework uses it", async () => {
  const report = await scan({ "package.json": { name: "svelte", devDependencies: { svelte: "5.1.0" } } });
  expect(technology(report, "svelte")?.version).toBe("5.1.0");
});

test("a library's modules import one another", async () => {
  const report = await scan({
    "mix.exs": "defmodule Ecto.MixProject do\n  def project, do: [app: :ecto]\nend\n",
    "lib/ecto/association.ex": "import Ecto.Query\n",
  });
  expect(ids(report)).toEqual([]);
});

describe("a Gradle project that is named for a library", () => {
  const build = (dependencies: string) => ({
    "settings.gradle.kts": 'include(":okhttp")\ninclude(":regression-test")\n',
    "okhttp/build.gradle.kts": `plugins { java }\ndependencies { ${dependencies} }\n`,
    "okhttp/src/main/java/Call.java": "class Call {}\n",
    "regression-test/build.gradle.kts": 'dependencies { implementation("com.squareup.okhttp3:okhttp:3.12.12") }\n',
  });

  test("is that library", async () => {
    expect(technology(await scan(build("")), "okhttp")).toBeUndefined();
  });

  test("unless it depends on it", async () => {
    const report = await scan(build('api("com.squareup.okhttp3:okhttp:4.12.0")'));
    expect(technology(report, "okhttp")?.version).toBe("4.12.0");
  });
});

test("a tool does run on its own repository", async () => {
  const manifest = { name: "prettier", devDependencies: { stable: "npm:prettier@3.6.2" } };
  expect(ids(await scan({ "package.json": manifest }))).toEqual(["prettier"]);
});

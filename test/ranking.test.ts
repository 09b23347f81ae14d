// What the text report shows first, and what it keeps where a list is cut.
import { describe, expect, test } from "vitest";
import { renderStack } from "../src/questions/stack/text.js";
import { terminalOf } from "../src/text/terminal.js";
import { npm, pip } from "./catalog/builders.js";
import { scan } from "./catalog/scan.js";
import type { Contents } from "./support.js";

async function sectionOf(title: string, contents: Contents) {
  const sections = renderStack(await scan(contents), terminalOf({})).split("\n\n");
  const lines = sections.find((one) => one.startsWith(`${title}\n`))?.split("\n") ?? [];
  return lines
    .slice(1)
    .map((line) => line.trim().replace(/ +/g, " "))
    .filter(Boolean);
}

test("what defines a product is among the frameworks", async () => {
  const contents = { ...npm("@tauri-apps/api@2.1.0", "graphql@16.9.0", "axios@1.7.9"), ...pip("celery==5.4.0") };
  expect(await sectionOf("Frameworks", contents)).toEqual([
    "Platform Tauri 2.1.0†",
    "API GraphQL 16.9.0†",
    "Queues Celery 5.4.0†",
  ]);
  expect(await sectionOf("Tools", contents)).toEqual(["Also Axios†"]);
});

test("the main ecosystem's framework leads its row", async () => {
  const contents = {
    ...pip("flask==3.1.0"),
    "app.py": "import flask\n".repeat(200),
    "gateway/package.json": npm("express@5.0.0")["package.json"],
  };
  expect(await sectionOf("Frameworks", contents)).toEqual(["Back end Flask 3.1.0, Express 5.0.0†"]);
});

test("a service has its name, also where only tests start it", async () => {
  const services = ["mcr.microsoft.com/mssql/server:2022-latest", "example/apollo"];
  const compose = `services:\n${services.map((image, i) => `  s${i}:\n    image: ${image}\n`).join("")}`;
  const contents = { ...npm(), "test/compose.yaml": compose };
  expect(await sectionOf("Tools", contents)).toEqual(["Services SQL Server 2022, apollo"]);
});

describe("a cut list of packages", () => {
  const small = Array.from({ length: 30 }, (_, i) => [
    `packages/a${i}/package.json`,
    { name: `a${i}`, dependencies: { react: "19.0.0", "y-shared": "*" } },
  ]);
  const contents = {
    "package.json": { workspaces: ["packages/*"] },
    ...Object.fromEntries(small),
    "packages/y-shared/package.json": { name: "y-shared" },
    "packages/z-large/package.json": { name: "z-large" },
    ...Object.fromEntries(["a.js", "b.js", "c.js", "c.test.js"].map((name) => [`packages/z-large/src/${name}`, ""])),
  };

  test("keeps the largest and the most used", async () => {
    expect((await sectionOf("Packages", contents)).slice(-3)).toEqual([
      "packages/y-shared Node.js, npm",
      "packages/z-large Node.js, npm",
      "and 25 more main (--json lists them)",
    ]);
  });

  test("goes by source files, less tests", async () => {
    const { packages } = await scan(contents);
    expect(packages.filter((one) => one.sourceFiles).map((one) => [one.path, one.sourceFiles])).toEqual([
      ["packages/z-large", 3],
    ]);
  });
});

describe("config files", () => {
  const workflows = (...names: string[]) =>
    Object.fromEntries(names.map((name) => [`.github/workflows/${name}.yml`, "on: push\n"]));

  test("come in the order in which a newcomer would open them", async () => {
    const { configFiles } = await scan({
      ...npm("vite"),
      ...workflows("auto-label", "ci", "release"),
      ".env.example": "DATABASE_URL=postgres://db.example.com/a\n",
      ".prettierrc": "{}",
      "deploy/cart.yaml": "apiVersion: v1\nkind: Service\n",
      "compose.test.yaml": "services: {}\n",
      "compose.yaml": "services: {}\n",
      "vite.config.js": "",
      "vitest.config.js": "",
    });
    expect(configFiles).toEqual([
      "package.json",
      "vite.config.js",
      "compose.yaml",
      "vitest.config.js",
      ".github/workflows/ci.yml",
      ".prettierrc",
    ]);
  });

  test("hold no stray workflow", async () => {
    expect((await scan({ ...npm(), ...workflows("auto-label", "stale") })).configFiles).toEqual(["package.json"]);
  });
});

// The inventory page in a real browser: a search means what its user meant, and says what it could not see.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { madeUpRow, manifest, REPOSITORIES } from "./fleet-support.js";
import {
  bars,
  eventually,
  isSkipped,
  link,
  listed,
  open,
  openRows,
  search,
  texts,
  useBrowser,
} from "./page-support.js";

const compose = (image: string) => `services:\n  db:\n    image: ${image}\n`;

const TEAM = {
  "ancient/requirements.txt": "requests==2.0.0\n",
  "ancient/.python-version": "3.7\n",
  "modern/requirements.txt": "requests==2.32.0\n",
  "modern/.python-version": "3.13\n",
  "modern/compose.yaml": compose("postgres:11"),
  "gateway/go.mod": "module gateway\n\ngo 1.24\n",
  "store/go.mod": "module store\n\ngo 1.24\n",
  "store/compose.yaml": compose("postgres:17"),
  "sixteen/package.json": manifest({ react: "16.14.0", axios: "1.6.0" }, { packageManager: "yarn@4.5.0" }),
  "sixteen/.nvmrc": "16\n",
  "seventeen/package.json": manifest({ react: "17.0.2", axios: "1.7.0" }),
  "seventeen/.nvmrc": "22\n",
  "eighteen/package.json": manifest({ react: "18.3.0", axios: "1.9.0" }),
  "eighteen/.nvmrc": "22\n",
  "till/Till.csproj": '<Project Sdk="Microsoft.NET.Sdk" />',
  "till/Program.cs": "class Program {}\n",
};

/** Each top folder is a repository. */
async function openFolders(contents: Record<string, string | object>, ...more: string[]) {
  const names = new Set(Object.keys(contents).map((path) => path.split("/")[0] as string));
  return (await open(contents, [...names, "--on", "2025-06-01", ...more])).page;
}

const names = (page: Page, fit = "sure") => page.locator(`[data-fit="${fit}"] .title a`).allInnerTexts();

describe.skipIf(isSkipped)("the inventory page", { timeout: 120_000 }, () => {
  useBrowser();

  test("reads a search as people write it", async () => {
    const page = await openFolders(TEAM);
    for (const [text, found] of Object.entries({
      "python eol": ["ancient"],
      "eol python": ["ancient"],
      "node eol": ["sixteen"],
      "node 22 eol": [],
      "python and eol": ["ancient", "modern"],
      "end of life": ["ancient", "modern", "sixteen"],
      "postgres end-of-life": ["modern"],
      "go -postgresql": ["gateway"],
      "go without postgres 17": ["gateway"],
      "npm axios<1.8": ["sixteen", "seventeen"],
      "npm and axios<1.8": ["seventeen"],
      "pip requests<2.1": ["ancient"],
      "react 16 or 17": ["sixteen", "seventeen"],
      "npm:axios<1.7 || >=1.9": ["sixteen", "eighteen"],
      "react >=17 and <18": ["seventeen"],
      "c#": ["till"],
    })) {
      await search(page, text);
      expect(await names(page), text).toEqual(found);
    }
  });

  test("says how it read a search that could mean something else", async () => {
    const page = await openFolders(TEAM);
    for (const [text, note] of Object.entries({
      "npm axios": "“npm axios” is read as npm:axios. Or try npm and axios",
      "docker eol": "There are no end-of-life dates for Docker. Try docker and eol",
      "teen eol": "“eol” is read as anything that is past its end of life.",
      postg: "“postg” is read as a part of PostgreSQL.",
      "c#": "“c#” is read as having source files in C#.",
    })) {
      await search(page, text);
      await texts(page, ".note").toContain(note);
    }
  });

  test("“read in part” leads to the repositories whose unread files bear on the search, and names the files", async () => {
    const page = await openFolders({
      "torn-node/package.json": "{",
      "torn-rust/Cargo.toml": "[package",
      "whole/package.json": manifest({ axios: "1.6.0" }),
    });
    await search(page, "npm:axios");
    await listed(page, "not recorded").toEqual(["torn-node"]);
    await link(page, "1 repository read in part").click();
    await texts(page, ".title a").toEqual(["torn-node"]);
    await texts(page, "#status").toEqual(["1 repository read in part"]);
    await texts(page, ".unread").toEqual([expect.stringMatching(/^package\.json: /)]);
    await link(page, "2 read in part").click();
    await texts(page, ".title a").toEqual(["torn-node", "torn-rust"]);
  });

  test("what was not read neither has a thing nor lacks it", async () => {
    const { page } = await open({ ...REPOSITORIES, "torn/package.json": "{" }, ["blog", "api", "torn", "gone"]);
    for (const [text, sure] of Object.entries({ "-react": "api", reac: "blog" })) {
      await search(page, text);
      expect([await names(page), await names(page, "not recorded")], text).toEqual([[sure], ["torn"]]);
    }
  });

  test("says that docs and examples were left out, and how to include them", async () => {
    const contents = {
      "kit/package.json": manifest({ koa: "3.0.0" }),
      "kit/examples/demo/package.json": manifest({ vue: "3.5.0", "left-pad": "1.3.0" }),
    };
    const page = await openFolders(contents);
    for (const text of ["vue", "npm:left-pad", "left-pad"]) {
      await search(page, text);
      await texts(page, ".note").toContain(
        "Docs and examples were left out of 1 repository. To include them, use fleet --all.",
      );
    }
    const withAll = await openFolders(contents, "--all");
    await search(withAll, "vue");
    await listed(withAll).toEqual(["kit"]);
    await texts(withAll, ".note").toEqual([]);
  });

  test("filters by scope, and a row that was saved without scopes is not recorded", async () => {
    const scoped = (repo: string, scope: string) => {
      const row = madeUpRow(repo, { React: "19.0.0" });
      for (const technology of row.report.technologies) Object.assign(technology, { scope });
      return { ...row, stackprint: "0.2.0", dependencies: [], report: { ...row.report, toolchains: [] } };
    };
    const { page } = await openRows([
      scoped("shop", "product"),
      scoped("adapters", "optional"),
      scoped("tool", "support"),
      madeUpRow("old", { React: "19.0.0" }),
      madeUpRow("other", { Koa: "3.0.0" }),
    ]);
    await search(page, "react");
    await listed(page).toEqual(["shop", "adapters", "tool", "old"]);
    for (const [scope, name] of Object.entries({ Product: "shop", Optional: "adapters", Support: "tool" })) {
      await page.getByLabel("Scope").selectOption(scope);
      await listed(page).toEqual([name]);
      await listed(page, "not recorded").toEqual(["old"]);
      await bars(page, "Technologies").toContain("React, 1 repository");
    }
    await page.reload();
    await listed(page).toEqual(["tool"]);
  });

  test("a panel opens at the top, wherever the last one was scrolled to", async () => {
    const tools = Object.fromEntries(Array.from({ length: 80 }, (_, i) => [`Tool${i}`, "1.0.0"]));
    const { page } = await openRows([madeUpRow("first", tools), madeUpRow("second", tools)]);
    const panel = page.getByRole("dialog");
    await link(page, "first").click();
    await panel.evaluate((node) => node.scrollTo(0, 500));
    expect(await panel.evaluate((node) => node.scrollTop)).toBe(500);
    await page.keyboard.press("Escape");
    await link(page, "second").click();
    await texts(page, "#opened").toEqual(["second"]);
    await eventually(() => panel.evaluate((node) => node.scrollTop)).toBe(0);
  });

  test("last week's link opens a repository that is now spelt another way", async () => {
    const { page, fleet } = await open({ "repos/a/package.json": manifest({ koa: "3.0.0" }) }, ["./repos/a"]);
    await link(page, "./repos/a").click();
    fleet("repos/a/", "--output", "inventory.html");
    await page.reload();
    await texts(page, "#opened").toEqual(["repos/a/"]);
    await texts(page, "dialog .package b").toEqual(["(root)"]);
  });

  test("each version of a CI matrix has its own line as evidence", async () => {
    const page = await openFolders({
      "lib/package.json": manifest({}),
      "lib/.github/workflows/ci.yml": `on: pull_request
jobs:
  test:
    runs-on: ubuntu-22.04
    strategy:
      matrix:
        node:
          - 20
          - 22
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: \${{ matrix.node }}
`,
    });
    await link(page, "lib").click();
    await texts(page, '[aria-label="Toolchains"] .line').toEqual([
      "Node.js 20 .github/workflows/ci.yml:8",
      "Node.js 22 .github/workflows/ci.yml:9",
    ]);
  });
});

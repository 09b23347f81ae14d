// The inventory page in a real browser: what it answers, and how it is used.
import fs from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { madeUpRow, manifest, ndjsonOf, REPOSITORIES } from "./fleet-support.js";
import {
  bars,
  eventually,
  focused,
  isSkipped,
  link,
  listed,
  open,
  openRows,
  openSample,
  search,
  status,
  texts,
  useBrowser,
} from "./page-support.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** `old` is a row as the first release saved it. */
const ESTATE = {
  "cargo-docs/package.json": manifest({ axios: "1.9.0" }, { packageManager: "yarn@4.5.0" }),
  "cargo-docs/.nvmrc": "22\n",
  "gateway/go.mod": "module example.com/gateway\n\ngo 1.22\n",
  "ledger/pom.xml": "<project><artifactId>ledger</artifactId></project>",
  "legacy/package.json": manifest({ axios: "1.6.0", react: "17.0.2" }, { scripts: { test: "jest --watch" } }),
  "legacy/.nvmrc": "16\n",
  "legacy/package-lock.json": { lockfileVersion: 3, packages: {} },
  "legacy/compose.yaml": "services:\n  db:\n    image: postgres:11\n",
  "loose/package.json": manifest({ axios: "^1.6.0", "left-pad": "1.3.0" }, { engines: { node: ">=18" } }),
  saved: ndjsonOf([madeUpRow("old", { Koa: "2.0.0" })]),
};
const ESTATE_ARGS = ["--from", "saved", "cargo-docs", "gateway", "ledger", "legacy", "loose", "--on", "2025-06-01"];
const openEstate = async (...more: string[]) => (await open(ESTATE, [...ESTATE_ARGS, ...more])).page;

async function savedCsv(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save CSV" }).click(),
  ]);
  return fs.readFileSync(await download.path(), "utf8");
}

describe.skipIf(isSkipped)("the inventory page", { timeout: 120_000 }, () => {
  useBrowser();

  describe("search", () => {
    test("takes technologies, versions, and parts of names", async () => {
      const { page } = await openRows(
        [
          madeUpRow("old", { React: "17.0.2", Vite: "5.0.0" }, "apps/admin"),
          madeUpRow("react-17-migrated", { React: "19.1.0", "React Router": "17.0.0" }),
          madeUpRow("team-2", { Preact: "17.0.0", "Next.js": "1.7.0" }),
          madeUpRow("team-3", { React: "170.0.0", Vite: "6.0.0-beta.1" }),
        ].map((row) =>
          JSON.parse(
            JSON.stringify(row)
              .replaceAll('"react router"', '"react-router"')
              .replaceAll('"next.js"', '"nextjs"')
              .replaceAll('"confidence"', '"versionKind":"pinned","confidence"'),
          ),
        ),
      );
      for (const [text, found] of Object.entries({
        "React 17": ["old"],
        "react@19.1": ["react-17-migrated"],
        "react 17.x": ["old"],
        "react router v17": ["react-17-migrated"],
        "react 17.": ["old"],
        "react >= 18, < 20": ["react-17-migrated"],
        "react and vite": ["old", "team-3"],
        "next 1": ["team-2"],
        "vite 6": ["team-3"],
        prea: ["team-2"],
        admin: ["old"],
        "team 2": ["team-2"],
        "repo:react": ["react-17-migrated"],
        "(.*": [],
      })) {
        await search(page, text);
        expect(await page.locator('[data-fit="sure"] .title a').allInnerTexts(), text).toEqual(found);
      }
    });

    test("speaks the query language, and keeps sure, possible and not recorded apart", async () => {
      const page = await openEstate();
      for (const [text, fits] of Object.entries({
        go: [["gateway"], [], ["old"]],
        java: [["ledger"], [], ["old"]],
        yarn: [["cargo-docs"], [], ["old"]],
        maven: [["ledger"], [], ["old"]],
        "ecosystem:go": [["gateway"], [], []],
        "node <20": [["legacy"], ["loose"], ["old"]],
        "npm:axios<1.8": [["legacy"], ["loose"], ["old"]],
        "npm:left-*": [["loose"], [], ["old"]],
        "left-pad 1": [["loose"], [], ["old"]],
        "postgresql<=13 manager:npm": [["legacy"], [], []],
        eol: [["legacy"], ["gateway", "ledger", "loose"], ["old"]],
      })) {
        await search(page, text);
        const found = ["sure", "possible", "not recorded"].map((fit) =>
          page.locator(`[data-fit="${fit}"] .title a`).allInnerTexts(),
        );
        expect(await Promise.all(found), text).toEqual(fits);
      }
      await texts(page, ".note").toEqual([expect.stringMatching(/^End of life on 2025-06-01, by the dates of /)]);
    });

    test("says why it finds nothing, and what to try", async () => {
      const page = await openSample();
      for (const [text, hint] of Object.entries({
        "react ^17":
          '“react ^17” was not understood: "^17" is no version bound, such as @17, <1.8 or >=2,<2.4. Try react@17',
        "react or koa": "“or” stands only between versions: all parts of a search must fit.",
        "nmp:koa": '“nmp:koa” was not understood: unknown prefix "nmp". Try npm:koa',
        "react 16": "No repository has “react 16”.",
        "react koa": "No repository fits all of this: “react” alone finds 2, “koa” alone finds 1.",
        "shop raect 17": "No technology, dependency, repository or folder here is called “raect”. Try shop react 17",
      })) {
        await search(page, text);
        await texts(page, ".hint").toEqual([hint]);
      }
      await status(page).toBe("Search not understood");
      await link(page, "shop react 17").click();
      await listed(page).toEqual(["shop"]);
      await texts(page, ".note").toEqual([
        "“shop” is read as a part of the name of a repository or folder.",
        "There may be more in 1 repository not read.",
      ]);
    });

    test("a page made with --uses keeps the doubtful repositories, apart", async () => {
      const page = await openEstate("--uses", "npm:axios<1.8");
      await status(page).toBe("1 repository · 1 possible · 1 not recorded");
      await texts(page, '[data-fit="possible"] .line').toEqual(["axios ^1.6.0 package.json:4"]);
    });
  });

  describe("what it shows", () => {
    test("who is still on React 17, where, and on what evidence", async () => {
      const page = await openSample();
      await link(page, "React, 2 repositories").click();
      await bars(page, "Versions").toEqual(["React 17, 1 repository", "React 19, 2 repositories"]);
      await link(page, "React 17, 1 repository").click();
      await texts(page, ".repository").toEqual(["shop Node.js · npm React 17.0.2 apps/admin/package.json:4"]);
      await link(page, "shop").click();
      await texts(page, "dialog .package b").toEqual(["apps/admin", "(root)", "apps/help", "apps/web"]);
      await page.reload();
      await texts(page, '[aria-label="Packages"] .evidence li').toEqual([
        "dependency apps/admin/package.json:4 react 17.0.2",
      ]);
    });

    test("lower bounds and the end of life are marked, and a bar leaves old rows as not recorded", async () => {
      const page = await openEstate();
      await link(page, "Node.js, 4 repositories").click();
      await bars(page, "Versions").toEqual([
        "Node.js 16, past its end of life, 1 repository",
        "Node.js 18+, a lower bound, 1 repository",
        "Node.js 22, 1 repository",
        "Node.js not recorded, 1 repository",
      ]);
      await texts(page, ".tag").toEqual(["Node.js", "Node.js 22", "Node.js 16 end of life", "Node.js 18+"]);
      await texts(page, ".tag.bound").toEqual(["Node.js 18+"]);
      await link(page, /^Node.js 16/).click();
      await status(page).toBe("1 repository on Node.js 16 · 1 not recorded");
      await listed(page, "not recorded").toEqual(["old"]);
    });

    test("every version has a bar, the oldest first, and every folder can be seen", async () => {
      const packages = Array.from({ length: 12 }, (_, i) => [
        [`one/a${i}/package.json`, manifest({ koa: `${i + 1}.0.0` }, { name: `a${i}` })],
        [`one/b${i}/package.json`, manifest({ koa: "1.0.0" }, { name: `b${i}` })],
      ]);
      const { page } = await open(Object.fromEntries(packages.flat()), ["one"]);
      await search(page, "koa");
      await texts(page, "[aria-label=Versions] b").toEqual(Array.from({ length: 12 }, (_, i) => String(i + 1)));
      await texts(page, ".tag").toEqual(["Koa 1.0.0", "Koa 2.0.0", "Koa 3.0.0", "Koa 4.0.0"]);
      await page.getByRole("button", { name: "and 10 more" }).click();
      await page.getByRole("button", { name: "and 8 more" }).click();
      expect(await page.locator(".place").count()).toBe(24);
    });

    test("a panel has toolchains, services, setup, commands and dependencies, or says that they were not recorded", async () => {
      const page = await openEstate();
      await link(page, "legacy").click();
      const part = (name: string) => texts(page, `[aria-label="${name}"] :is(.line, .fact)`);
      await part("Toolchains").toEqual(["Node.js 16 end of life .nvmrc:1"]);
      await part("Services").toEqual(["PostgreSQL 11 end of life compose.yaml:3"]);
      await part("Setup").toContainEqual(expect.stringMatching(/^install npm (ci|install) /));
      await part("Commands").toContainEqual(expect.stringMatching(/^test npm .*test.* package\.json:8$/));
      await part("Dependencies").toEqual(["runtime axios 1.6.0 package.json:4", "runtime react 17.0.2 package.json:5"]);
      await page.keyboard.press("Escape");
      await link(page, /^old$/).click();
      await texts(page, "h3:has-text('not recorded')").toEqual(
        ["Toolchains", "Services", "Setup", "Dependencies"].map((name) => `${name} not recorded`),
      );
    });

    test("filters by category, by diagnostics, and by what was not read", async () => {
      const { page } = await open({ ...REPOSITORIES, "torn/package.json": "{" }, ["api", "torn", "gone"]);
      await page.getByLabel("Category").selectOption("Back end");
      await bars(page, "Technologies").toEqual(["Koa, 1 repository"]);
      await link(page, "1 with diagnostics").click();
      await listed(page).toEqual(["torn"]);
      await texts(page, ".repository .badge").toEqual(["1 diagnostic"]);
      await link(page, "1 not read").click();
      await texts(page, ".repository").toEqual(["gone not read no such folder: gone"]);
    });
  });

  describe("taking a result away", () => {
    test("the list is copied, or selected where the page may not copy", async () => {
      const page = await openEstate();
      const list = "legacy\nloose\tpossible\nold\tnot recorded\n";
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await search(page, "npm:axios<1.8");
      await page.getByRole("button", { name: "Copy list" }).click();
      await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(list);
      await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
      await page.getByRole("button", { name: "Copy list" }).click();
      expect(await page.getByLabel("The list").inputValue()).toBe(list);
    });

    test("the CSV has each place", async () => {
      const page = await openEstate();
      await search(page, "node<20");
      expect((await savedCsv(page)).split("\n")).toEqual([
        "\ufeffrepo,fit,kind,name,version,versionKind,declared,package,file,line,end_of_life,diagnostics,commit,error,unread",
        "legacy,sure,toolchain,node,16,pinned,,,.nvmrc,1,reached its end of life on 2023-09-11,0,,,",
        'loose,possible,toolchain,node,18,minimum,,,package.json,8,"allows 18, which reached its end of life on 2025-04-30",0,,,',
        expect.stringMatching(/^old,not recorded,,,,,,,,,,0,,,"?saved without /),
        "",
      ]);
    });

    test("no cell of the CSV is a formula or starts a record", async () => {
      const { page } = await openRows([madeUpRow('=1+1,"a"\n@b', { Koa: "-2" }, "+dir"), { repo: "@c", error: "=d" }]);
      const records = async () => (await savedCsv(page)).split("\n").slice(1, -1);
      const name = `"'=1+1,""a""\\u000a@b"`;
      expect(await records()).toEqual([`${name},sure,,,,,,,,,,0,,,`, "'@c,,,,,,,,,,,0,,'=d,"]);
      await search(page, "koa");
      expect(await records()).toEqual([`${name},sure,technology,koa,'-2,,,'+dir,'+dir/package.json,4,,0,,,`]);
    });
  });

  describe("getting around", () => {
    test("Back goes to the last view, and a typed search is one step", async () => {
      const page = await openSample();
      await page.getByRole("searchbox").pressSequentially("react");
      await page.getByLabel("Category").selectOption("Front end");
      await link(page, "blog").click();
      await page.getByRole("button", { name: "Close" }).click();
      const view = "#search=react&category=frontend";
      for (const hash of [view, `${view}&repository=blog`, view, "#search=react"]) {
        await eventually(() => page.evaluate(() => location.hash)).toBe(hash);
        await eventually(() => page.getByRole("dialog").isVisible()).toBe(hash.endsWith("blog"));
        await page.goBack();
      }
      await listed(page).toEqual(["shop", "blog", "api", "gone"]);
      expect(await page.getByRole("searchbox").inputValue()).toBe("");
    });

    test("a link opens the same repository in a later page, or says that it is gone", async () => {
      const { page, fleet } = await open(REPOSITORIES, ["shop", "blog"]);
      await link(page, "blog").click();
      fleet("blog", "api", "shop", "--output", "inventory.html");
      await page.reload();
      await texts(page, "#opened").toEqual(["blog"]);
      fleet("api", "shop", "--output", "inventory.html");
      await page.reload();
      await texts(page, "dialog .error").toEqual(["This inventory has no such repository."]);
    });

    test("two repositories of one name each open their own row", async () => {
      const { page } = await openRows([madeUpRow("twin", {}, "first"), madeUpRow("twin", {}, "second")]);
      await link(page, "twin").last().click();
      await texts(page, "dialog .package b").toEqual(["second"]);
    });

    test("follows the system's theme until told otherwise, and then keeps the choice", async () => {
      const page = await openSample({ colorScheme: "dark" });
      const background = () =>
        eventually(() => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor));
      await background().toBe("rgb(16, 19, 24)");
      await page.getByRole("button", { name: "Light theme" }).click();
      await page.reload();
      await background().toBe("rgb(244, 245, 247)");
    });

    test("by keyboard, the skip link shows, a chart is one stop, and the focus is never dropped", async () => {
      const page = await openSample();
      const press = async (...keys: string[]) => {
        for (const key of keys) await page.keyboard.press(key);
      };
      const onTop = () => page.evaluate(() => document.elementFromPoint(20, 20)?.textContent);
      expect(await onTop()).not.toBe("Skip to the repositories");
      await press("Tab");
      expect(await onTop()).toBe("Skip to the repositories");
      await press("Enter");
      await focused(page).toBe("status");
      await press("/", ..."react", "Enter");
      await focused(page).toBe("status");
      await press("/", "Tab", "Tab", "Tab", "Tab", "End", "Home", "Enter");
      await status(page).toBe("2 repositories with React");
      await focused(page).toBe("technology-react");
      await press("Tab", "ArrowDown", "ArrowUp", "Enter");
      await listed(page).toEqual(["shop"]);
      await focused(page).toBe("major-17");
      await press("Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
      await texts(page, "#opened").toEqual(["shop"]);
      await press("Escape");
      await focused(page).toBe("repository-1-shop");
    });

    test("on a phone, no label is cut, and a tap on a bar brings the results into view", async () => {
      const majors = [...Array(12).fill(19), 18, 18, 17, 16];
      const tools = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`Tool${i}`, "1"]));
      const rows = majors.map((major, i) => madeUpRow(`team/${i}`, { React: `${major}.0.0`, ...tools }));
      const { page } = await open({ saved: ndjsonOf(rows) }, ["--from", "saved"], PHONE);
      const labels = await page.locator("#technology-react .label").evaluateAll((all) =>
        all.map((label) => {
          const [own, part] = [label, label.parentElement].map((node) => node?.getBoundingClientRect() as DOMRect) as [
            DOMRect,
            DOMRect,
          ];
          return own.top >= part.bottom
            ? "hidden"
            : own.left >= part.left && own.right <= part.right
              ? label.textContent
              : "cut";
        }),
      );
      expect(labels).toEqual(["hidden", "hidden", "hidden", "v19"]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      await link(page, "React, 16 repositories").tap();
      await status(page).toBe("16 repositories with React");
      const first = await page.locator(".repository").first().boundingBox();
      expect(first && first.y > 0 && first.y + first.height < PHONE.viewport.height).toBe(true);
    });
  });

  describe("odd input", () => {
    test("a repository's text stays text", async () => {
      const odd = `</script><!--<script><img src=x onerror=alert(1)>"'&amp;$&`;
      const place = { file: odd, line: 1 };
      const row = madeUpRow(`${odd}\u202e`, { [odd]: odd, constructor: "1" }, odd);
      const work = {
        toolchains: [{ id: odd, version: odd, kind: "ci", ...place }],
        services: [{ id: "__proto__", image: odd, ...place }],
        setup: [{ kind: "install", command: odd, ...place }],
        tasks: [{ job: "test", command: odd, source: "ci", ...place }],
      };
      const { page } = await openRows([{ ...row, report: { ...row.report, ...work } }]);
      await listed(page).toEqual([`${odd}\\u202e`]);
      await link(page, `${odd}, 1 repository`).first().click();
      await page.locator(".title a").click();
      await texts(page, "dialog .package b").toEqual([odd]);
      await texts(page, "dialog code").toEqual([odd, odd]);
      expect(await page.locator("img").count()).toBe(0);
    });

    test("its policy lets no markup in", async () => {
      const page = await openSample();
      page.removeAllListeners("console");
      await expect(page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<b>"))).rejects.toThrow(
        "TrustedHTML",
      );
    });

    test("an empty fleet and a meaningless address give a working page", async () => {
      const { page } = await openRows([]);
      await page.goto(`${page.url()}#technology=__proto__&major=%&category=x&only=constructor`);
      await status(page).toBe("0 repositories on __proto__ %");
      await texts(page, ".empty, .hint").toEqual(["Nothing matches.", "Nothing matches."]);
    });

    test("1,000 repositories are drawn a page at a time, and saved whole", async () => {
      const toolsOf = (i: number) => Array.from({ length: 20 }, (_, j) => [`Tool${(i + j) % 200}`, `${i % 7}.${j}.0`]);
      const rows = Array.from({ length: 1000 }, (_, i) => madeUpRow(`team/${i}`, Object.fromEntries(toolsOf(i))));
      const { page, bytes } = await openRows(rows);
      expect(bytes).toBeLessThan(2e6);
      const count = () => eventually(() => page.locator(".repository").count());
      await count().toBe(20);
      expect((await savedCsv(page)).split("\n")).toHaveLength(1002);
      await page.getByRole("button", { name: "Show more (980 left)" }).click();
      await count().toBe(60);
      await focused(page).toBe("repository-1-team/20");

      await page.getByRole("button", { name: "Show more (171 left)" }).click();
      await link(page, "Tool150, 100 repositories").click();
      await status(page).toBe("100 repositories with Tool150");
      await focused(page).toBe("technology-tool150");
    });
  });
});

// The HTML inventory, in a real browser.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { fleetIn, madeUpRow, ndjsonOf, REPOSITORIES } from "./fleet-support.js";
import type { Contents } from "./support.js";

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));

const NO_BROWSER = "The inventory page's tests need Chromium: put it on PATH, or name it in CHROMIUM.";
const isSkipped = !executablePath && process.env.CI !== "true";
if (isSkipped) process.stderr.write(`${NO_BROWSER} They are skipped.\n`);

describe.skipIf(isSkipped)("the inventory page", () => {
  let browser: Browser;
  beforeAll(async () => {
    if (!executablePath) throw new Error(NO_BROWSER);
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
    browser = await chromium.launch({ executablePath, args });
  }, 60_000);
  afterAll(() => browser?.close(), 60_000);

  /** The test fails if the page logs an error, breaks its policy, or asks for anything but itself. */
  async function open(contents: Contents, args: string[], options: BrowserContextOptions = {}) {
    const { folder, fleet } = fleetIn(contents);
    fleet(...args, "--output", "inventory.html");
    const file = path.join(folder, "inventory.html");
    const url = pathToFileURL(file).href;
    const page = await browser.newPage({ ...options, offline: true });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return { page, bytes: fs.statSync(file).size };
  }

  const openSample = async (options?: BrowserContextOptions) =>
    (await open(REPOSITORIES, ["shop", "blog", "api", "gone"], options)).page;
  const openRows = (rows: object[]) => open({ saved: ndjsonOf(rows) }, ["--from", "saved"]);

  const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 20_000 });
  const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
  const texts = (page: Page, selector: string) =>
    eventually(async () => (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ")));
  const listed = (page: Page) => texts(page, ".repository b");
  const bars = (page: Page, region: string) =>
    eventually(() => page.locator(`[aria-label=${region}] a`).evaluateAll((all) => all.map((a) => a.ariaLabel)));
  const focused = (page: Page) => eventually(() => page.evaluate(() => document.activeElement?.id));

  test("answers who is still on React 17, where, and on what evidence", async () => {
    const page = await openSample();
    await link(page, "React, 2 repositories").click();
    await bars(page, "Versions").toEqual(["React 19, 2 repositories", "React 17, 1 repository"]);
    await link(page, "React 17, 1 repository").click();
    await texts(page, ".repository").toEqual(["shop Node.js · npm React 17.0.2 apps/admin"]);
    await link(page, /^shop/).click();
    await texts(page, "dialog .evidence li").toEqual(["dependency apps/admin/package.json:4 react 17.0.2"]);
    await texts(page, "dialog .package b").toEqual(["apps/admin", "(root)", "apps/help", "apps/web"]);

    await page.reload();
    await texts(page, "dialog mark").toEqual(["React"]);
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await link(page, "Clear filters").click();
    await listed(page).toEqual(["shop", "blog", "api", "gone"]);
  });

  test("searches by technology, version, repository and folder", async () => {
    const { page } = await openRows([
      madeUpRow("old", { React: "17.0.2", Vite: "5.0.0" }, "apps/admin"),
      madeUpRow("react-17-migrated", { React: "19.1.0", "React Router": "17.0.0" }),
      madeUpRow("team-2", { Preact: "17.0.0", "Next.js": "1.7.0" }),
      madeUpRow("team-3", { React: "170.0.0", Vite: "6.0.0-beta.1" }),
    ]);
    for (const [search, found] of Object.entries({
      "React 17": ["old"],
      "react@19.1": ["react-17-migrated"],
      "react router v17": ["react-17-migrated"],
      "react vite": ["old", "team-3"],
      "vite 6.0.0": ["team-3"],
      "next 1": ["team-2"],
      prea: ["team-2"],
      admin: ["old"],
      "team 2": ["team-2"],
      "(.*": [],
    })) {
      await page.getByRole("searchbox").fill(search);
      await listed(page).toEqual(found);
    }
  });

  test("filters by category, and shows the repositories that were not read", async () => {
    const page = await openSample();
    await page.getByLabel("Category").selectOption("Back end");
    await bars(page, "Technologies").toEqual(["Koa, 1 repository"]);
    await link(page, "1 not read").click();
    await texts(page, ".repository").toEqual(["gone not read no such folder: gone"]);
  });

  test("works by keyboard alone, and never drops the focus", async () => {
    const page = await openSample();
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("/", ..."react", "Tab", "Tab", "Tab", "Tab", "Enter");
    await texts(page, "[aria-live]").toEqual(["2 repositories with React"]);
    await focused(page).toBe("technology-react");
    await press("Shift+Tab", "Shift+Tab", "Enter", "Shift+Tab", "Enter");
    await listed(page).toEqual(["shop"]);
    await focused(page).toBe("major-17");
    await press("Tab", "Tab", "Enter");
    await texts(page, "dialog mark").toEqual(["React"]);
    await press("Escape");
    await focused(page).toBe("repository-0");
    await eventually(async () => new URL(page.url()).hash).toBe("#search=react&technology=react&major=17");
  });

  test("follows the system's theme, until told otherwise", async () => {
    const page = await openSample({ colorScheme: "dark" });
    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(await background()).toBe("rgb(16, 19, 24)");
    await page.getByRole("button", { name: "Light theme" }).click();
    expect(await background()).toBe("rgb(244, 245, 247)");
  });

  test("a repository's text stays text", async () => {
    const odd = `</script><!--<script><img src=x onerror=alert(1)>"'&amp;$&`;
    const { page } = await openRows([madeUpRow(`${odd}\u202e`, { [odd]: odd, constructor: "1" }, odd)]);
    await listed(page).toEqual([`${odd}\\u202e`]);
    await link(page, `${odd}, 1 repository`).click();
    await page.locator(".repository").click();
    await texts(page, "dialog .package b").toEqual([odd]);
    await texts(page, "dialog mark").toEqual([odd, odd]);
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
    await page.goto(`${page.url()}#repository=7&technology=__proto__&major=%&category=x`);
    await texts(page, "[aria-live]").toEqual(["0 repositories on __proto__ %"]);
    await texts(page, ".empty").toEqual(["Nothing matches.", "Nothing matches."]);
  });

  test("1,000 repositories make a small file, and are drawn a page at a time", async () => {
    const toolsOf = (i: number) => Array.from({ length: 20 }, (_, j) => [`Tool${(i + j) % 200}`, `${i % 7}.${j}.0`]);
    const rows = Array.from({ length: 1000 }, (_, i) => madeUpRow(`team/${i}`, Object.fromEntries(toolsOf(i))));
    const { page, bytes } = await openRows(rows);
    expect(bytes).toBeLessThan(2e6);
    const count = () => eventually(() => page.locator(".repository").count());
    await count().toBe(50);
    await page.getByRole("button", { name: "Show more (950 left)" }).click();
    await count().toBe(150);
    await focused(page).toBe("repository-50");

    await page.getByRole("button", { name: "Show more (171 left)" }).click();
    await link(page, "Tool150, 100 repositories").click();
    await texts(page, "[aria-live]").toEqual(["100 repositories with Tool150"]);
    await focused(page).toBe("technology-tool150");
  });
});

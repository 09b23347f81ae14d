// The inventory page, opened in a real browser.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { fleetIn, ndjsonOf, REPOSITORIES } from "./fleet-support.js";
import type { Contents } from "./support.js";

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));

const NO_BROWSER = "The inventory page's tests need Chromium: put it on PATH, or name it in CHROMIUM.";
export const isSkipped = !executablePath && process.env.CI !== "true";
if (isSkipped) process.stderr.write(`${NO_BROWSER} They are skipped.\n`);

let browser: Browser;

export function useBrowser() {
  beforeAll(async () => {
    if (!executablePath) throw new Error(NO_BROWSER);
    const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
    browser = await chromium.launch({ executablePath, args });
  }, 60_000);
  afterAll(() => browser?.close(), 60_000);
}

/** The test fails if the page logs an error, breaks its policy, or asks for anything but itself. */
export async function open(contents: Contents, args: string[], options: BrowserContextOptions = {}) {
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
  await page.locator("main").waitFor();
  return { page, fleet, bytes: fs.statSync(file).size };
}

export const openSample = async (options?: BrowserContextOptions) =>
  (await open(REPOSITORIES, ["shop", "blog", "api", "gone"], options)).page;
export const openRows = (rows: object[]) => open({ saved: ndjsonOf(rows) }, ["--from", "saved"]);

export const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 20_000 });
export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
export const texts = (page: Page, selector: string) =>
  eventually(async () => (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ")));
export const listed = (page: Page, fit = "sure") => texts(page, `[data-fit="${fit}"] .title a`);
export const bars = (page: Page, region: string) =>
  eventually(() => page.locator(`[aria-label=${region}] a`).evaluateAll((all) => all.map((a) => a.ariaLabel)));
export const focused = (page: Page) => eventually(() => page.evaluate(() => document.activeElement?.id));

export const status = (page: Page) => eventually(() => page.locator("#status").innerText());
export const search = (page: Page, text: string) => page.getByRole("searchbox").fill(text);

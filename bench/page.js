// The size of an inventory page of 1,000 repositories, and how fast Chromium opens and searches it.
// usage: node bench/page.js FOLDER_OF_CHECKOUTS|SAVED.ndjson   (CHROMIUM names the browser; default /usr/bin/chromium)
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { CLI, ENV, folderArgument, median, printTable } from "./corpus.js";

const SIZE = 1000;
const ROUNDS = 5;
const SEARCHES = ["react 17", "node <20", "npm:axios<1.8", "npm:@types/*<20", "manager:yarn", "eol", "e", "raect"];

const stackprint = (args, cwd) => execFileSync(process.execPath, [CLI, ...args], { cwd, env: ENV, maxBuffer: 2 ** 30 });

/** Real rows, repeated under new names. Each is compressed by itself, so repeating them saves no space. */
function rowsFrom(source) {
  const isFolder = statSync(source).isDirectory();
  const names =
    isFolder && readdirSync(source, { withFileTypes: true }).flatMap((one) => (one.isDirectory() ? one.name : []));
  const saved = names ? stackprint(["fleet", "--format", "ndjson", "--", ...names], source) : readFileSync(source);
  const rows = String(saved)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return Array.from({ length: SIZE }, (_, i) => ({
    ...rows[i % rows.length],
    repo: `${rows[i % rows.length].repo}-${i}`,
  }));
}

/** Runs in the page: from the input event until the results are laid out. */
function timeSearch(text) {
  const box = document.querySelector("input");
  const start = performance.now();
  box.value = text;
  box.dispatchEvent(new Event("input"));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

const rows = rowsFrom(folderArgument("page.js"));
const folder = mkdtempSync(join(tmpdir(), "stackprint-page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
try {
  writeFileSync(join(folder, "rows.ndjson"), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  stackprint(["fleet", "--from", "rows.ndjson", "--output", "page.html"], folder);
  const page = await browser.newPage({ offline: true });
  page.setDefaultTimeout(0);
  // The processor time of the page's thread includes painting, and changes little when the machine is busy.
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const threadMs = async () =>
    1000 * (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  await page.waitForSelector("main");
  const opened = await page.evaluate(() => performance.now());

  const times = SEARCHES.map(() => []);
  const processorTimes = SEARCHES.map(() => []);
  const answers = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, search] of SEARCHES.entries()) {
      const before = await threadMs();
      times[i].push(await page.evaluate(timeSearch, search));
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      processorTimes[i].push((await threadMs()) - before);
      answers[i] = await page.innerText("#status");
    }
  }
  const dependencies = rows.reduce((sum, row) => sum + (row.dependencies?.length ?? 0), 0);
  const megabytes = statSync(join(folder, "page.html")).size / 1e6;
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Chromium ${browser.version()}`);
  console.log(
    `${SIZE} repositories, ${dependencies} dependencies: ${megabytes.toFixed(1)} MB, open in ${(opened / 1000).toFixed(1)} s\n`,
  );
  const ms = (time) => `${Math.round(time)} ms`;
  printTable([
    ["Search", "Answer", "First time", `Median of ${ROUNDS}`, "Processor time, first", "Processor time, median"],
    ...SEARCHES.map((search, i) => [
      `\`${search}\``,
      answers[i],
      ...[times[i], processorTimes[i]].flatMap((all) => [ms(all[0]), ms(median(all))]),
    ]),
  ]);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}

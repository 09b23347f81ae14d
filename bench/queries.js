// Time and memory of queries over 5,000 saved repositories: the given ones, saved again and again under new names.
// usage: node bench/queries.js FOLDER_OF_CHECKOUTS
import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { folderArgument, printTable } from "./corpus.js";
import { peakMemory, stackprint } from "./watch.js";

const SIZE = 5000;

const folder = folderArgument("queries.js");
const repos = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
const scratch = mkdtempSync(join(tmpdir(), "stackprint-bench-"));
const [scanned, saved] = [join(scratch, "scanned.ndjson"), join(scratch, "saved.ndjson")];

async function measure(...args) {
  let peak = 0;
  const start = performance.now();
  await stackprint(scratch, ["fleet", "--from", saved, ...args], (pid) => {
    peak = Math.max(peak, peakMemory(pid));
  });
  const seconds = (performance.now() - start) / 1000;
  return [`\`${args.join(" ")}\``, `${seconds.toFixed(1)} s`, peak > 0 ? `${Math.round(peak)} MiB` : "not measured"];
}

try {
  await stackprint(folder, ["fleet", "--output", scanned, "--", ...repos]);
  const lines = readFileSync(scanned, "utf8").trimEnd().split("\n");
  for (let i = 0; i < SIZE; i++) {
    const row = JSON.parse(lines[i % lines.length]);
    appendFileSync(saved, `${JSON.stringify({ ...row, repo: `${row.repo}-${i}` })}\n`);
  }
  const table = [
    ["Run", "Time", "Peak memory"],
    await measure("--uses", "npm:axios<1.8"),
    await measure("--uses", "eol"),
    await measure("--uses", "npm:*", "--format", "ndjson"),
    await measure("--against", "saved.ndjson"),
  ];
  console.log(`${SIZE} rows from ${repos.length} repositories, ${Math.round(statSync(saved).size / 2 ** 20)} MiB\n`);
  printTable(table);
} finally {
  rmSync(scratch, { recursive: true });
}

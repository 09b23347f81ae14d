// Times `stackprint fleet` against one call per repository, and again at ten times the size.
// usage: node bench/fleet.js FOLDER_OF_CHECKOUTS
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { folderArgument, median } from "./corpus.js";
import { peakMemory, stackprint } from "./watch.js";

const ROUNDS = 3;

const folder = folderArgument("fleet.js");
const repos = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

async function medianSeconds(work) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  return median(times);
}

async function measureFleet(names, format) {
  let peak = 0;
  const watch = (pid) => {
    peak = Math.max(peak, peakMemory(pid));
  };
  const seconds = await medianSeconds(() => stackprint(folder, ["fleet", "--format", format, "--", ...names], watch));
  const memory = peak > 0 ? `${Math.round(peak)} MiB` : "not measured";
  console.log(`| fleet --format ${format} | ${names.length} | ${seconds.toFixed(1)} s | ${memory} |`);
  return seconds;
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}; median of ${ROUNDS}\n`);
console.log("| Run | Repositories | Time | Peak memory, with workers |\n|---|---|---|---|");
const oneByOne = await medianSeconds(async () => {
  for (const repo of repos) await stackprint(folder, ["scan", "--json", "--", repo]);
});
console.log(`| one call each | ${repos.length} | ${oneByOne.toFixed(1)} s | |`);
const together = await measureFleet(repos, "ndjson");
const tenfold = Array(10).fill(repos).flat();
for (const format of ["ndjson", "csv"]) await measureFleet(tenfold, format);
console.log(`\nfleet is ${(oneByOne / together).toFixed(1)} times as fast as one call each`);

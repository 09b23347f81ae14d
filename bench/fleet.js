// Times `stackprint fleet` against one call per repository, and again at ten times the size.
// usage: node bench/fleet.js FOLDER_OF_CHECKOUTS
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { CLI, ENV, folderArgument, median } from "./corpus.js";

const ROUNDS = 3;

const folder = folderArgument("fleet.js");
const repos = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** Runs the CLI to its end. `watch` is called with its process id as it goes. */
async function stackprint(args, watch) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd: folder,
    env: ENV,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const timer = watch && setInterval(watch, 100, child.pid);
  const [status] = await once(child, "exit");
  clearInterval(timer);
  if (status !== 0) throw new Error(`stackprint ${args[0]} ended with ${status}`);
}

async function medianSeconds(work) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  return median(times);
}

/** The peak resident sizes of a process and its children, added up, in MiB. Linux only. */
function peakMemory(pid) {
  const read = (id, file) => {
    try {
      return readFileSync(`/proc/${id}/${file}`, "utf8");
    } catch {
      return "";
    }
  };
  const children = read(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children].reduce((sum, id) => sum + (/VmHWM:\s*(\d+)/.exec(read(id, "status"))?.[1] ?? 0) / 1024, 0);
}

async function measureFleet(names, format) {
  let peak = 0;
  const watch = (pid) => {
    peak = Math.max(peak, peakMemory(pid));
  };
  const seconds = await medianSeconds(() => stackprint(["fleet", "--format", format, "--", ...names], watch));
  const memory = peak > 0 ? `${Math.round(peak)} MiB` : "not measured";
  console.log(`| fleet --format ${format} | ${names.length} | ${seconds.toFixed(1)} s | ${memory} |`);
  return seconds;
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}; median of ${ROUNDS}\n`);
console.log("| Run | Repositories | Time | Peak memory, with workers |\n|---|---|---|---|");
const oneByOne = await medianSeconds(async () => {
  for (const repo of repos) await stackprint(["scan", "--json", "--", repo]);
});
console.log(`| one call each | ${repos.length} | ${oneByOne.toFixed(1)} s | |`);
const together = await measureFleet(repos, "ndjson");
const tenfold = Array(10).fill(repos).flat();
for (const format of ["ndjson", "csv"]) await measureFleet(tenfold, format);
console.log(`\nfleet is ${(oneByOne / together).toFixed(1)} times as fast as one call each`);

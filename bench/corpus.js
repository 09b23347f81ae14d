// The labelled repositories, and how the benchmarks run a tool on them.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const read = (name) => readFileSync(here(name), "utf8").trim();

/** Labelled repositories, and the ids on which they are scored. */
const labelledSet = (labels, ids) => ({
  labels: read(labels)
    .split("\n")
    .map((line) => JSON.parse(line)),
  scoredIds: read(ids).split(/\s+/),
});

export const DEVELOPMENT = labelledSet("labels.ndjson", "scored-ids.txt");
export const BLIND = labelledSet("blind-labels.ndjson", "blind-ids.txt");
/** Labelled for their whole reports. */
export const ORDINARY = read("ordinary-labels.ndjson")
  .split("\n")
  .map((line) => JSON.parse(line));
/** Timed, but not labelled. */
export const LARGE = [
  { repo: "shadcn-ui/ui", commit: "1773ecfeeb4a04366978d353e69b5c7ded78dcb2" },
  { repo: "withastro/astro", commit: "99d3d3dbbfa4fd7b128a056337f1a719437a7377" },
];

/** The repositories of the snapshot net. */
export const PINS = read("net/pins.txt")
  .split("\n")
  .map((line) => line.trim().split(/ +/))
  .map(([commit, group, repo]) => ({ repo, commit, group }));

/** STACKPRINT names the cli.cjs of another build, such as a release's. */
export const CLI = resolve(process.env.STACKPRINT ?? here("../dist/cli.cjs"));
export const PEER_RUNNER = here("peers/run.js");
export const PEERS = existsSync(here("peers/node_modules")) ? ["stack-analyser", "netlify", "vercel"] : [];

// Extra certificates slow every start of Node, which would flatter every ratio.
export const { NODE_EXTRA_CA_CERTS, ...ENV } = process.env;

export const folderName = (repo) => repo.replace("/", "+");

export function folderArgument(script) {
  if (process.argv[2]) return resolve(process.argv[2]);
  console.error(`usage: node bench/${script} FOLDER_OF_CHECKOUTS`);
  process.exit(2);
}

/** A Node script's JSON output, undefined if it fails, and how long the whole process took. */
export function run(...args) {
  const start = performance.now();
  const { status, stdout } = spawnSync(process.execPath, args, { env: ENV, encoding: "utf8", maxBuffer: 2 ** 30 });
  const ms = performance.now() - start;
  return { ms, json: status === 0 ? JSON.parse(stdout) : undefined };
}

/** Runs the CLI in a folder. Beside `run`'s results, it gives processor time, peak memory and the files opened there. */
export function measure(folder, ...args) {
  const usage = join(tmpdir(), `stackprint-usage-${process.pid}.json`);
  Object.assign(ENV, { BENCH_ROOT: folder, BENCH_USAGE: usage });
  const result = run("--require", here("probe.cjs"), CLI, ...args);
  const { userCPUTime, systemCPUTime, maxRSS, opened } = JSON.parse(readFileSync(usage, "utf8"));
  rmSync(usage);
  return { ...result, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024, opened };
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export function printTable([head, ...rows]) {
  for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
}

// Times whole processes, in turn: the floor, a scan, and the peers if they are installed.
// usage: speed.js FOLDER_OF_CHECKOUTS
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import {
  CLI,
  folderArgument,
  folderName,
  here,
  LARGE,
  measure,
  median,
  PEER_RUNNER,
  PEERS,
  printTable,
  run,
} from "./corpus.js";

// On a large repository, one peer takes most of a minute.
const ROUNDS = { sample: 9, large: 3 };
const SAMPLE = [
  "epicweb-dev/epic-stack",
  "t3-oss/create-t3-turbo",
  "wannabespace/conar",
  "fastapi/full-stack-fastapi-template",
  "mozilla/pontoon",
  "gotify/server",
  "docusealco/docuseal",
];

/** The scan's time, files opened and megabytes; its time over the floor's; then each peer's over the scan's. */
function figures(path, count) {
  const commands = [[here("floor.js"), path], [CLI, path, "--json"], ...PEERS.map((peer) => [PEER_RUNNER, peer, path])];
  // The first round only fills the system's file cache.
  const rounds = Array.from({ length: count + 1 }, () => commands.map((command) => run(...command))).slice(1);
  if (rounds.flat().some(({ json }) => json === undefined)) throw new Error(`a tool failed on ${path}`);
  const [floor, scan, ...peers] = commands.map((_, i) => median(rounds.map((round) => round[i].ms)));
  const { opened, peakBytes } = measure(path, "--json");
  return [scan, opened, peakBytes / 1e6, scan / floor, ...peers.map((ms) => ms / scan)];
}

const rowsOf = (folder, repos, count) =>
  repos
    .filter((repo) => existsSync(join(folder, folderName(repo))))
    .map((repo) => [repo, ...figures(join(folder, folderName(repo)), count)]);

const folder = folderArgument("speed.js");
const sample = rowsOf(folder, SAMPLE, ROUNDS.sample);
if (sample.length === 0) throw new Error(`${folder} holds none of the sample; bench/checkout.js fetches it`);
const medians = sample[0].slice(1).map((_, i) => median(sample.map((row) => row[i + 1])));
const large = rowsOf(
  `${folder}-large`,
  LARGE.map(({ repo }) => repo),
  ROUNDS.large,
);

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}; medians of ${ROUNDS.sample} runs, and of ${ROUNDS.large} for the large\n`,
);
printTable([
  [
    "Repository",
    "Time, ms",
    "Files opened",
    "Peak memory, MB",
    "Times the floor",
    ...PEERS.map((peer) => `Times faster than ${peer}`),
  ],
  ...[...sample, ["**Median**", ...medians], ...large].map(([name, ...row]) => [
    name,
    ...row.map((figure, i) => figure.toFixed(i < 3 ? 0 : 1)),
  ]),
]);

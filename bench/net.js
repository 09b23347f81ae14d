// Scans the pinned repositories, and shows how the answers differ from the committed snapshots. See docs/net.md.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { CLI, folderName, here, PINS } from "./corpus.js";
import { changesBetween } from "./net/changes.js";
import { snapshotOf } from "./net/snapshot.js";

const USAGE = "usage: npm run net -- CHECKOUTS [--accept] [--only REGEX] [--show REGEX] [--snapshots FOLDER]";
const OPTIONS = {
  accept: { type: "boolean" },
  only: { type: "string", default: "" },
  show: { type: "string", default: "" },
  snapshots: { type: "string", default: here("net/snapshots") },
};

function stop(message) {
  console.error(`net: ${message}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
    if (positionals.length !== 1) stop("name one folder of checkouts");
    const [only, show] = [values.only, values.show].map((pattern) => new RegExp(pattern, "i"));
    return { ...values, checkouts: resolve(positionals[0]), only, show };
  } catch (error) {
    stop(error.message);
  }
}

/** Why a checkout cannot be compared with its snapshot, if it cannot. */
function faultOf(path, commit) {
  if (!existsSync(join(path, ".git"))) return `no checkout at ${path}`;
  const head = spawnSync("git", ["-C", path, "rev-parse", "--verify", "HEAD"], { encoding: "utf8" }).stdout?.trim();
  if (head !== commit) return `the checkout is at ${head || "no commit"}, and the pin is ${commit}`;
}

/** `{changes}` from the stored snapshot, or a `{fault}`, which leaves that snapshot as it is. */
async function compare({ repo, commit }) {
  const path = join(checkouts, folderName(repo));
  const fault = faultOf(path, commit);
  if (fault) return { fault };

  let snapshot;
  try {
    snapshot = snapshotOf(await detectStack(path));
  } catch (error) {
    return { fault: `the scan failed: ${error.message}` };
  }
  const file = join(snapshots, `${folderName(repo)}.txt`);
  const stored = existsSync(file) ? readFileSync(file, "utf8") : undefined;
  if (accept && snapshot !== stored) writeFileSync(file, snapshot);
  return { changes: stored ? changesBetween(stored, snapshot) : [{ key: "snapshot", lines: ["new"] }] };
}

function printChanges(repo, changes) {
  const shown = changes.filter(({ key }) => show.test(key));
  if (shown.length > 0) console.log(repo);
  for (const { key, lines } of shown) {
    for (const line of lines) console.log(`  ${key.padEnd(13)} ${line}`);
  }
}

/** `test 12, setup 3`: in how many repositories each key changed, the most first. */
function tally(changed) {
  const counts = new Map();
  for (const { key } of changed.flat()) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([key, count]) => `${key} ${count}`)
    .join(", ");
}

const { checkouts, accept, only, show, snapshots } = readArguments();
const pins = PINS.filter(({ repo, group }) => only.test(repo) || only.source === folderName(repo) || only.test(group));
// The library beside the CLI scans every repository in this one process, which spares a cold start for each.
const library = join(dirname(CLI), "index.js");
if (pins.length === 0) stop(`no pinned repository or group matches ${only.source}`);
if (!existsSync(checkouts)) stop(`there is no folder ${checkouts}: node bench/checkout.js FOLDER makes one`);
if (!existsSync(snapshots)) stop(`there is no folder ${snapshots}`);
if (!existsSync(library)) stop(`there is no build at ${library}`);
const { detectStack } = await import(pathToFileURL(library));

const changed = [];
const faults = [];
for (const pin of pins) {
  const { fault, changes = [] } = await compare(pin);
  if (fault) faults.push(`${pin.repo}: ${fault}`);
  if (changes.length > 0) changed.push(changes);
  printChanges(pin.repo, changes);
}

for (const fault of faults) console.error(`not compared: ${fault}`);
const compared = `${pins.length - faults.length} of ${pins.length} repositories compared`;
console.log(`\n${compared}, ${changed.length} changed${changed.length > 0 ? `: ${tally(changed)}` : ""}`);
if (changed.length > 0) console.log(accept ? "The new snapshots are written." : "If that is right, add --accept.");
process.exitCode = faults.length > 0 ? 2 : changed.length > 0 && !accept ? 1 : 0;

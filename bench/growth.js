// How processor time grows from a made-up repository of a usual size to one ten times as large.
import { parseArgs } from "node:util";
import { printTable } from "./corpus.js";
import { AUTOMATION } from "./growth/automation.js";
import { ECOSYSTEMS } from "./growth/ecosystems.js";
import { withRepository } from "./made-up.js";

const { values } = parseArgs({
  options: { only: { type: "string", default: "" }, size: { type: "string", default: "100" } },
});
const USUAL = Number(values.size);
/** So small that its time is all start-up, the loading of its readers included. */
const SMALLEST = 2;
/** Less work than this is lost in the noise of start-up, and dividing by it would give any factor at all. */
const NOISE_MS = 30;

/** For each question, the processor time at this size. An answer that lacks a part of the repository is an error. */
function measure(name, { files, questions }, size) {
  return withRepository(files(size), (ask) =>
    questions(size).map(({ label, args, count, expected }) => {
      const { json, cpuMs } = ask(...args, "--json");
      const [found, wanted] = [json && count(json), expected].map((counts) => JSON.stringify(counts));
      if (found !== wanted) {
        console.error(`${name}, ${label}, size ${size}: expected ${wanted}, found ${found}`);
        process.exitCode = 1;
      }
      return { label, cpuMs };
    }),
  );
}

const rows = Object.entries({ ...ECOSYSTEMS, ...AUTOMATION })
  .filter(([name]) => new RegExp(values.only, "i").test(name))
  .flatMap(([name, repository]) => {
    const [startUp, ...runs] = [SMALLEST, USUAL, 10 * USUAL].map((size) => measure(name, repository, size));
    return startUp.map(({ label, cpuMs }, at) => {
      const [usual, large] = runs.map((run) => Math.max(0, Math.round(run[at].cpuMs - cpuMs)));
      return [name, label, `${usual} ms`, `${large} ms`, (large / Math.max(usual, NOISE_MS)).toFixed(1)];
    });
  });

printTable([
  ["Repository", "Command", `Size ${USUAL}`, `Size ${10 * USUAL}`, "Growth"],
  ...rows.toSorted((a, b) => b.at(-1) - a.at(-1)),
]);

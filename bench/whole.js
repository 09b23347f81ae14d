// Scores whole reports of ordinary repositories: one false claim makes a report wrong.
// usage: whole.js FOLDER_OF_CHECKOUTS
import { existsSync } from "node:fs";
import { join } from "node:path";
import { CLI, folderArgument, folderName, ORDINARY, printTable, run } from "./corpus.js";
import { isAmong } from "./same-command.js";

const inSeries = (version, series) => version === series || version.startsWith(`${series}.`);

function isLabelled(label, job, command) {
  const hasWrongFlag = label.wrong?.[job] !== undefined && new RegExp(label.wrong[job]).test(command);
  return command !== undefined && !hasWrongFlag && isAmong(command, label.commands[job]);
}

/** A field that a label leaves out, or gives an empty list of answers, is not judged. */
function faultsOf(label, report) {
  const fields = ["ecosystem", "packageManager", "isMonorepo", "deploymentPlatform"];
  const firstOf = (id) => report.toolchains.find((toolchain) => toolchain.id === id)?.version;
  const isFalse = ({ id, scope, version }) =>
    label.never?.[id] ||
    (scope === "product" && label.notProduct?.[id]) ||
    (version && label.versions?.[id] && !inSeries(version, label.versions[id]));
  return [
    ...fields.filter((field) => label[field]?.length > 0 && !label[field].includes(report[field] ?? null)),
    ...report.technologies.filter(isFalse).map(({ id }) => id),
    ...Object.keys(label.toolchains ?? {}).filter(
      (id) => firstOf(id) && !label.toolchains[id].some((series) => inSeries(firstOf(id), series)),
    ),
    ...Object.keys(label.commands).filter(
      (job) => report.commands[job] && !isLabelled(label, job, report.commands[job]),
    ),
  ];
}

const folder = folderArgument("whole.js");
const outcomes = {
  "Reports with no false claim": [],
  "Technologies that must be named": [],
  "Jobs with a right command": [],
  "HIGH tasks that are right": [],
};
const [clean, named, answered, high] = Object.values(outcomes);
for (const label of ORDINARY.filter(({ repo }) => existsSync(join(folder, folderName(repo))))) {
  const report = run(CLI, join(folder, folderName(label.repo)), "--json").json;
  const faults = faultsOf(label, report);
  if (faults.length > 0) console.log(`${label.repo}: ${faults.join(", ")}`);
  clean.push(faults.length === 0);
  named.push(...label.must.map((id) => report.technologies.some((technology) => technology.id === id)));
  const jobs = Object.keys(label.commands).filter((job) => label.commands[job].length > 0);
  answered.push(...jobs.map((job) => isLabelled(label, job, report.commands[job])));
  const sure = report.tasks.filter(({ job, confidence }) => confidence === "HIGH" && label.commands[job]);
  high.push(...sure.map(({ job, command }) => isLabelled(label, job, command)));
}

console.log();
printTable([
  ["Measure", "Count"],
  ...Object.entries(outcomes).map(([name, all]) => [name, `${all.filter(Boolean).length} of ${all.length}`]),
]);

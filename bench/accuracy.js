// Scores stackprint, and the peers if they are installed, against the labels.
// usage: accuracy.js FOLDER_OF_CHECKOUTS [--blind]
import { existsSync } from "node:fs";
import { join } from "node:path";
import { BLIND, CLI, DEVELOPMENT, folderArgument, folderName, PEER_RUNNER, PEERS, printTable, run } from "./corpus.js";
import { idsOf, toReport } from "./peers/translate.js";
import { isAmong } from "./same-command.js";

const folder = folderArgument("accuracy.js");
const isBlind = process.argv.includes("--blind");
const { labels: all, scoredIds } = isBlind ? BLIND : DEVELOPMENT;
// The other tools' names are translated only for the ids of the development set.
const peers = isBlind ? [] : PEERS;
const labels = all
  .map((label) => ({ ...label, path: join(folder, folderName(label.repo)) }))
  .filter(({ path }) => existsSync(path));

/** An empty label is not scored. */
const oneOf = (accepted = [], answer) => (accepted.length > 0 ? [accepted.includes(answer)] : []);

/** Each measure's list of right and wrong answers on one repository. */
function judge(label, report, known) {
  const ids = report.technologies.map(({ id }) => id);
  const claimed = ids.filter((id) => scoredIds.includes(id) && !label.either.includes(id));
  return {
    Precision: claimed.map((id) => label.uses.includes(id)),
    Recall: label.uses.map((id) => ids.includes(id)),
    "Recall on the ids that it knows": label.uses.filter((id) => known.includes(id)).map((id) => ids.includes(id)),
    "Package manager": oneOf(label.packageManager, report.packageManager),
  };
}

/** Giving no command is a miss in the first measure, and is not counted in the second. */
function judgeCommands(label, { commands }) {
  const answers = Object.entries(label.commands ?? {}).map(([job, accepted]) => {
    // Many projects are developed with their `start` command, and the labels call that job `dev`.
    const given = [commands[job], job === "dev" && commands.start].filter(Boolean);
    return { isGiven: given.length > 0, isRight: given.some((command) => isAmong(command, accepted)) };
  });
  return {
    "Labelled commands that it gives": answers.map(({ isRight }) => isRight),
    "Commands given that are among the labelled": answers
      .filter(({ isGiven }) => isGiven)
      .map(({ isRight }) => isRight),
  };
}

function judgeStackprint(label) {
  const ask = (command, path = label.path) => run(CLI, command, path, "--json").json;
  const report = ask("scan");
  const versionOf = (id) => report.technologies.find((technology) => technology.id === id)?.version;
  const language = label.handoff && ask("lang");
  return {
    ...judge(label, report, scoredIds),
    "Main ecosystem": oneOf(label.ecosystem, report.ecosystem),
    Monorepo: oneOf(label.isMonorepo === null ? [] : [label.isMonorepo], report.isMonorepo),
    "Major version": Object.entries(label.versions ?? {}).map(([id, major]) =>
      `${versionOf(id)}.`.startsWith(`${major}.`),
    ),
    ...judgeCommands(label, report),
    "Python or R": oneOf(label.handoff, language?.likely ?? language?.primary),
    "shadcn/ui base": Object.entries(label.shadcn ?? {}).flatMap(([path, accepted]) =>
      oneOf(accepted, ask("shadcn", join(label.path, path)).verdict),
    ),
  };
}

function judgePeer(peer) {
  const known = idsOf(peer, run(PEER_RUNNER, peer).json.names);
  return labels.map((label) => judge(label, toReport(peer, run(PEER_RUNNER, peer, label.path).json), known));
}

function share(results, measure) {
  const answers = results.flatMap((result) => result[measure] ?? []);
  const right = answers.filter(Boolean).length;
  return answers.length > 0 ? `${(right / answers.length).toFixed(3)} (${right}/${answers.length})` : "";
}

const columns = [labels.map(judgeStackprint), ...peers.map(judgePeer)];
const measures = Object.keys(columns[0][0] ?? {});
console.log(`${labels.length} of ${all.length} repositories\n`);
printTable([
  ["", "stackprint", ...peers],
  ...measures.map((one) => [one, ...columns.map((results) => share(results, one))]),
]);

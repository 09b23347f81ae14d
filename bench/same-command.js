// Whether a printed command is a labelled one. Flags, variables and launchers such as `npx` make no difference.
import { posix } from "node:path";
import { parse } from "unbash";

/** Words that only start the program that follows them. */
const LAUNCHERS = [
  ...["npx", "bunx", "bun x", "uvx", "python", "python3", "php", "bash", "sh"],
  ...["npm", "pnpm", "yarn", "bundle"].map((manager) => `${manager} exec`),
  ...["uv", "poetry", "pdm", "pipenv", "hatch", "pixi"].map((manager) => `${manager} run`),
  "fvm",
].map((launcher) => launcher.split(" "));

const WRAPPERS = new Map([
  ["mvnw", "mvn"],
  ["gradlew", "gradle"],
]);
/** For these, `run NAME` and `NAME` are the same call, and `ci` and `i` are `install`. */
const SCRIPT_RUNNERS = ["npm", "pnpm", "yarn", "bun", "composer"];
/** Named alone, these do something other than with any word after them: `make` is not `make test`. */
const TASK_RUNNERS = ["make", "just", "task", "rake", "gradle", "mvn", "sbt", "yarn", "bundle"];

/** A launcher's flags that take the next word: `uv run --group docs mkdocs`. */
const TAKES_VALUE = ["--group", "--only-group", "--extra", "--with", "--python", "--package"];

const startsWith = (words, prefix) => prefix.every((word, i) => words[i] === word);

function withoutLaunchers(words) {
  const launcher = LAUNCHERS.find((prefix) => startsWith(words, prefix));
  return launcher ? withoutLaunchers(words.slice(launcher.length)) : words;
}

/** `./vendor/bin/pest --parallel tests/` gives `["pest", "tests"]`. */
function plainWords(words) {
  const operands = words
    .filter((word, i) => !word.startsWith("-") && !TAKES_VALUE.includes(words[i - 1]))
    .map((word) => word.replace(/^\.\/|\/$/g, ""))
    .filter((word) => word !== "." && word !== "...")
    .map((word) => word.replace(/^(?:\S*\/)?bin\//, ""));
  const [name, ...rest] = withoutLaunchers(operands);
  const program = WRAPPERS.get(name) ?? name;
  if (!SCRIPT_RUNNERS.includes(program)) return [program, ...rest];
  if (["run", "run-script"].includes(rest[0])) return [program, ...rest.slice(1)];
  return ["ci", "i", undefined].includes(rest[0]) ? [program, "install"] : [program, ...rest];
}

/** The words of each simple command of a chain such as `cd ui && yarn`. */
function simpleCommands(node) {
  if (node.type === "Command") return node.name ? [[node.name, ...node.suffix].map(({ value }) => value)] : [];
  return (node.commands ?? [node.command ?? node.body]).filter(Boolean).flatMap(simpleCommands);
}

function callsOf(command) {
  const calls = [];
  let folder = ".";
  for (const words of simpleCommands(parse(command))) {
    if (words[0] === "cd") folder = posix.join(folder, words[1], ".");
    else calls.push({ folder, words: plainWords(words) });
  }
  return calls;
}

/** A printed call may have more operands than the label: `pytest tests` is `pytest`. */
function isSameCall(printed, labelled) {
  const isBareRunner = labelled.words.length === 1 && TASK_RUNNERS.includes(labelled.words[0]);
  if (isBareRunner && printed.words.length > 1) return false;
  return printed.folder === labelled.folder && startsWith(printed.words, labelled.words);
}

/** The last call of a labelled chain does the job, and those before it only prepare. */
export function isAmong(command, labelledCommands) {
  const calls = callsOf(command);
  const wanted = labelledCommands.flatMap((labelled) => callsOf(labelled).slice(-1));
  return wanted.some((labelled) => calls.some((printed) => isSameCall(printed, labelled)));
}

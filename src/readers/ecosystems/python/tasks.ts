// The scripts and tasks of Pipenv, PDM, Rye, Hatch, pixi, Poe and taskipy. Each is a table of name to command.
import { shellWord } from "../../../base/quoting.js";
import { asList, asText, asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Task } from "./manifest.js";
import type { TomlManifest } from "./toml-manifest.js";

type Runner = Task["runner"];

/** The keys under which a task lists steps. A step is a command, or the name of another task. */
const SEQUENCES = ["composite", "chain", "sequence", "parallel", "ref"];
/** The keys under which a task lists those that run before it. */
const PREREQUISITES = ["depends-on", "depends_on", "deps"];
/** The runners that run "pre_test" before "test", and "post_test" after it. */
const WITH_HOOKS: Runner[] = ["pdm", "task"];
const PDM_HOOKS = ["pre_run", "pre_script", "post_script", "post_run"];
/** For these runners, a task written as a list is a list of steps. For the others it is the words of one command. */
const WITH_LISTS_OF_STEPS: Runner[] = ["hatch", "poe"];

// Stands for the caller's arguments, with what to use if there are none: "{args:tests}".
const ARGUMENTS = /\{args(?::([^{}]*))?\}/g;

/** `words` turns a quoted name into what follows `run`. */
export function readTasks(
  toml: TomlManifest,
  keys: string[],
  runner: Runner,
  words = (name: string): string => name,
): Task[] {
  const table = new Map(entriesOf(toml.at(...keys)));
  // PDM keeps the settings that all scripts share under this name.
  table.delete("_");
  const aroundEveryScript = PDM_HOOKS.filter((hook) => table.has(hook)).map((hook) => `pdm run ${hook}`);
  return Array.from(table, ([name, value]) => {
    const hook = WITH_HOOKS.includes(runner) ? [`pre_${name}`] : [];
    const listed = PREREQUISITES.flatMap((key) => asList(at(value, key))).map((one) => textAt(one, "task") ?? one);
    const needs = [...hook, ...asTexts(listed)].map(firstWord).filter((other) => table.has(other));
    const commands = ownCommands(value, runner);
    for (const step of stepsOf(value, runner)) {
      const other = firstWord(step);
      if (other !== name && table.has(other)) needs.push(other);
      else commands.push(step);
    }
    return {
      name,
      command: commands.join(" && ").replace(ARGUMENTS, "$1").trim(),
      needs,
      followedBy: WITH_HOOKS.includes(runner) && table.has(`post_${name}`) ? [`post_${name}`] : undefined,
      sideCommands: runner === "pdm" && !/^(?:pre|post)_/.test(name) ? aroundEveryScript : undefined,
      file: toml.file,
      line: () => toml.lineOf(...keys, name),
      runner,
      words: isCallable(name, value, runner) ? words(shellWord(name)) : undefined,
    };
  });
}

function ownCommands(value: unknown, runner: Runner): string[] {
  const bare = WITH_LISTS_OF_STEPS.includes(runner) ? undefined : value;
  const command = at(value, "cmd") ?? at(value, "shell") ?? bare;
  // pixi joins a list's words without quoting them.
  const words = asTexts(command).map((word) => (runner === "pixi" ? word : shellWord(word)));
  return words.length === 0 ? [] : [asText(command)?.trim() ?? words.join(" ")];
}

function stepsOf(value: unknown, runner: Runner): string[] {
  const lists = [WITH_LISTS_OF_STEPS.includes(runner) ? value : undefined, ...SEQUENCES.map((key) => at(value, key))];
  const inner = (step: unknown): unknown => at(step, "cmd") ?? at(step, "shell") ?? at(step, "ref");
  const steps = lists.flatMap(asList).map((step) => (step === value ? asText(step) : (inner(step) ?? step)));
  // In Hatch, a leading hyphen lets a step fail.
  return asTexts(steps).map((step) => step.trim().replace(/^- /, ""));
}

function isCallable(name: string, value: unknown, runner: Runner): boolean {
  const isRequired = (argument: unknown): boolean =>
    runner === "pixi" ? at(argument, "default") === undefined : at(argument, "required") === true;
  return !/^[_-]/.test(name) && !asList(at(value, "args")).some(isRequired);
}

function firstWord(command: string): string {
  return command.split(" ", 1)[0] ?? "";
}

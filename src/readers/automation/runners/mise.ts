// mise's tasks: the tables of its configuration, and the scripts in its task folders.
import { resolve } from "../../../base/paths.js";
import { shellPath } from "../../../base/quoting.js";
import { escapeRegExp, lineOf } from "../../../formats/lines.js";
import { asList, asTexts, at, entriesOf, isTable, type Table, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../../ecosystems/facts.js";
import { commandsInCode } from "../harm/code.js";
import { Budget } from "./expansion.js";
import { MISE_CONFIGS, MISE_TASK_FOLDERS } from "./places.js";
import {
  aliasOf,
  callOf,
  fitsWildcard,
  includedFile,
  isShellInterpreter,
  shellText,
  variablesIn,
  withDefault,
} from "./task.js";
import { fillTemplate } from "./template.js";

interface Definition extends Pick<Script, "name" | "file" | "line"> {
  task: Table;
}

const MAX_INCLUDES = 50;

export async function readTasks(files: Files, folder: string): Promise<Script[]> {
  const definitions: Definition[][] = [];
  const scopes: unknown[] = [{ config_root: ".", cwd: "." }];
  let listed: string[] | undefined;
  for (const file of MISE_CONFIGS.flatMap((name) => files.pick(folder, name) ?? [])) {
    const config = await files.toml(file);
    scopes.push(at(config, "vars"));
    definitions.push(await tableTasks(files, file, at(config, "tasks")));
    const includes = at(config, "task_config", "includes");
    if (includes !== undefined) listed ??= asTexts(includes).slice(0, MAX_INCLUDES);
    for (const written of asTexts(includes)) {
      const path = written.endsWith(".toml") && includedFile(files, folder, written);
      if (path) definitions.push(await tableTasks(files, path, await files.toml(path)));
    }
  }
  // A list of includes takes the place of the usual task folders.
  const taskFolders = (listed ?? MISE_TASK_FOLDERS).flatMap((written) => resolve(folder, written) ?? []);
  for (const path of taskFolders) definitions.push(await fileTasks(files, folder, path));

  const budget = new Budget();
  const byName = new Map(definitions.flat().map((definition) => [definition.name, definition]));
  const names = [...byName.keys()];
  const scripts = [...byName.values()].flatMap((definition) => {
    const script = scriptOf(definition, names, (text) => fillTemplate(text, scopes, budget));
    return [
      script,
      ...asTexts(definition.task.alias).map((alias) => aliasOf(script, alias, callOf("mise run", alias))),
    ];
  });
  return withDefault(scripts, "mise run");
}

async function tableTasks(files: Files, file: string, tasks: unknown): Promise<Definition[]> {
  const text = (await files.text(file)) ?? "";
  return entriesOf(tasks).map(([name, task]) => {
    const key = `["']?${escapeRegExp(name)}["']?`;
    const line = (): number | undefined =>
      lineOf(text, new RegExp(`^\\[(?:tasks\\.)?${key}\\]`, "m")) ??
      lineOf(text, /^\[tasks\]|^/m, new RegExp(`^(?:tasks\\.)?${key} *[=.]`, "m"));
    return { name, task: isTable(task) ? task : { run: task }, file, line };
  });
}

/** mise-tasks/test/unit.sh is the task "test:unit". Its settings are comments: `#MISE depends=["build"]`. */
async function fileTasks(files: Files, folder: string, taskFolder: string): Promise<Definition[]> {
  if (!files.folders.has(taskFolder)) return [];
  const found = files.below(taskFolder);
  const definitions = found.map(async ({ path }): Promise<Definition[]> => {
    const text = (await files.source(path)) ?? "";
    if (!text.startsWith("#!")) return [];
    const setting = (key: string): string =>
      new RegExp(`^(?:#|//) ?\\[?MISE\\]? ${key} ?=(.*)`, "m").exec(text)?.[1] ?? "";
    // Between the quotes of `["build", "lint"]` stands every second part.
    const strings = (key: string): string[] =>
      setting(key)
        .split('"')
        .filter((_, i) => i % 2 === 1);
    const task = {
      run: isShellInterpreter(text.split("\n", 1).join())
        ? text.split("\n")
        : shellPath(`./${files.relative(folder, path)}`),
      depends: strings("depends"),
      depends_post: strings("depends_post"),
      alias: strings("alias"),
      dir: strings("dir")[0],
      hide: setting("hide").trim() === "true",
      usage: text.match(/^(?:#|\/\/) ?\[?USAGE.*/gm)?.join("\n"),
    };
    const name = files
      .relative(taskFolder, path)
      .replace(/\.\w+$/, "")
      .replace(/\/_default$/, "")
      .replaceAll("/", ":");
    return [{ name, task, file: path, line: () => 1 }];
  });
  return (await Promise.all(definitions)).flat();
}

function scriptOf({ name, task, file, line }: Definition, names: string[], fill: (text: string) => string): Script {
  const steps = asTexts(task.run ?? task.file);
  // An entry may have arguments, and "lint:*" stands for all the tasks that start so.
  const tasksIn = (entries: readonly unknown[]): string[] =>
    entries
      .flatMap((one) => asTexts(isTable(one) ? (one.task ?? one.tasks) : one))
      .map((written) => written.split(" ", 1).join())
      .flatMap((one) => (one.includes("*") ? names.filter((other) => fitsWildcard(one, "*", other)) : one))
      .filter((one) => one !== name);
  const [shebang] = /^\s*#!.*/.exec(steps[0] ?? "") ?? [];
  const directory = textAt(task, "dir");
  const lines = shebang && !isShellInterpreter(shebang) ? [] : fill(steps.join("\n")).split("\n");
  return {
    name,
    command: shellText(lines, directory && fill(directory)),
    call: task.hide === true || needsArgument(task) ? undefined : callOf("mise run", name),
    needs: tasksIn([...asList(task.depends), ...asList(task.run).filter(isTable)]),
    followedBy: tasksIn(asList(task.depends_post)),
    sideCommands: lines.length === 0 ? commandsInCode(steps.join("\n")) : undefined,
    variables: variablesIn([task.env], fill),
    file,
    line,
  };
}

/** `arg "<file>"` in its usage, or `{{arg(name="file")}}` in its text, with no default. */
function needsArgument(task: Table): boolean {
  const declared = [...asTexts(task.usage), ...asTexts(task.run)].join("\n").match(/\barg ["']<.*|\{\{ ?arg\([^)]*/g);
  return declared?.some((argument) => !/default|required=#?false|var=true/.test(argument)) ?? false;
}

// Task's Taskfile.yml.
import { folderOf, join, resolve } from "../../../base/paths.js";
import { escapeRegExp, lineOf } from "../../../formats/lines.js";
import { asList, asText, asTexts, at, entriesOf, isTable, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../../ecosystems/facts.js";
import { Budget } from "./expansion.js";
import { TASKFILES } from "./places.js";
import { aliasOf, callOf, includedFile, inOwnShells, shellText, variablesIn, withDefault } from "./task.js";
import { fillTemplate } from "./template.js";

const BUILT_IN = { CLI_ARGS: "", ROOT_DIR: ".", USER_WORKING_DIR: ".", TASK_EXE: "task", exeExt: "", OS: "linux" };

/** What a Taskfile gets from those that include it. */
interface Inclusion {
  /** "docs:" for the tasks included as `docs`. */
  prefix: string;
  /** Where its tasks run, from the main Taskfile's folder. */
  directory: string;
  isInternal: boolean;
  /** The names of its tasks that are left out. */
  excludes: string[];
  scopes: unknown[];
}

export async function readTasks(files: Files, folder: string, main: string): Promise<Script[]> {
  const budget = new Budget();
  const seen = new Set<string>();
  const scripts: Script[] = [];

  async function read(file: string, inclusion: Inclusion): Promise<void> {
    if (seen.has(file)) return;
    seen.add(file);
    const taskfile = await files.yaml(file);
    const text = (await files.text(file)) ?? "";
    const own = [at(taskfile, "vars"), at(taskfile, "env"), { TASKFILE_DIR: files.relative(folder, folderOf(file)) }];
    const scopes = [...own, ...inclusion.scopes];
    for (const [name, task] of entriesOf(at(taskfile, "tasks"))) {
      if (inclusion.excludes.includes(name)) continue;
      const line = (): number | undefined =>
        lineOf(text, /^tasks:/m, new RegExp(`^[ \\t]{1,4}["']?${escapeRegExp(name)}["']?:(?!\\S)`, "m"));
      const script = { ...scriptOf(name, task, taskfile, { ...inclusion, scopes }, budget), file, line };
      const aliases = asTexts(at(task, "aliases")).map((alias) => inclusion.prefix + alias);
      // `task docs` runs the default task of the file included as `docs`.
      if (name === "default" && inclusion.prefix !== "") aliases.push(inclusion.prefix.slice(0, -1));
      scripts.push(script);
      for (const alias of aliases) scripts.push(aliasOf(script, alias, callOf("task", alias)));
    }
    for (const [name, include] of entriesOf(at(taskfile, "includes"))) {
      const written = fillTemplate(asText(include) ?? textAt(include, "taskfile") ?? "", scopes, budget);
      const inFolder = files.pick(resolve(folderOf(file), written) ?? ".", ...TASKFILES);
      const path = includedFile(files, folderOf(file), written) ?? (resolve(".", written) && inFolder);
      if (!path) continue;
      await read(path, {
        prefix: at(include, "flatten") === "true" ? inclusion.prefix : `${inclusion.prefix}${name}:`,
        directory: resolve(inclusion.directory, textAt(include, "dir") ?? ".") ?? ".",
        isInternal: inclusion.isInternal || at(include, "internal") === "true",
        excludes: asTexts(at(include, "excludes")),
        scopes: [at(include, "vars"), ...scopes],
      });
    }
  }

  await read(main, { prefix: "", directory: ".", isInternal: false, excludes: [], scopes: [BUILT_IN] });
  return withDefault(scripts, "task");
}

function scriptOf(
  name: string,
  task: unknown,
  taskfile: unknown,
  inclusion: Inclusion,
  budget: Budget,
): Omit<Script, "file" | "line"> {
  const { prefix, directory } = inclusion;
  const scopes = [at(task, "vars"), { TASK: prefix + name }, ...inclusion.scopes];
  const fill = (text: string): string => fillTemplate(text, scopes, budget);
  const steps = asList(isTable(task) ? (task.cmds ?? task.cmd) : task).filter(runsOnLinux);
  const commands = steps.flatMap((step) => asTexts(isTable(step) ? step.cmd : step)).map(fill);
  const called = [
    ...asList(at(task, "deps")).flatMap((dep) => asTexts(isTable(dep) ? dep.task : dep)),
    ...steps.flatMap((step) => asTexts(at(step, "task"))),
  ];
  const required = asList(at(task, "requires", "vars")).flatMap((one) => asTexts(isTable(one) ? one.name : one));
  const lacksVariable = required.some((variable) => scopes.every((scope) => at(scope, variable) === undefined));
  const isInternal = inclusion.isInternal || at(task, "internal") === "true";
  const isCallable = !isInternal && !lacksVariable && !name.includes("*") && runsOnLinux(task);
  const own = textAt(task, "dir");
  const folder = own === undefined ? directory : join(directory, fill(own));
  // A leading colon names a task of the main Taskfile.
  const fullName = (one: string): string => (one.startsWith(":") ? one.slice(1) : prefix + one);
  const needs = called.map(fill).map(fullName);
  const deferred = steps.map((step) => at(step, "defer"));
  // These are not found by their exact name, or run only at the end.
  const otherTasks = [
    ...called.map(fill).filter((one) => at(taskfile, "tasks", one) === undefined),
    ...deferred.flatMap((step) => asTexts(at(step, "task"))),
  ];
  const computed = [task, taskfile].flatMap((one) => [...entriesOf(at(one, "vars")), ...entriesOf(at(one, "env"))]);
  const beside = [
    ...[...deferred, ...asList(at(task, "preconditions")), ...asList(at(task, "status"))].map((one) =>
      isTable(one) ? (one.sh ?? one.cmd) : one,
    ),
    ...computed.map(([, value]) => at(value, "sh")),
  ];
  return {
    name: prefix + name,
    command: shellText(inOwnShells(commands), folder),
    sideCommands: [
      ...asTexts(beside).map((text) => shellText([fill(text)], folder)),
      ...otherTasks.flatMap((one) => callOf("task", fullName(one)) ?? []),
    ],
    variables: variablesIn([at(task, "env"), at(taskfile, "env")], fill),
    namePattern: /^[^*]*(?:\*[^*]*){1,3}$/.test(name) ? prefix + name : undefined,
    call: isCallable ? callOf("task", prefix + name) : undefined,
    needs,
  };
}

function runsOnLinux(step: unknown): boolean {
  const platforms = asTexts(at(step, "platforms"));
  return platforms.length === 0 || platforms.some((platform) => /^(?:linux|amd64|arm64)/.test(platform));
}

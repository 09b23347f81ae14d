// The sessions of a noxfile.py. It is Python, of which only the literal parts can be read.
import { lineAt } from "../../../formats/lines.js";
import { blankComments, regionFinder, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../../ecosystems/facts.js";
import { manifestText } from "../../ecosystems/text.js";
import { commandsInCode } from "../harm/code.js";
import { argumentsAt, stringOf, wordOf } from "./arguments.js";
import { callOf, shellText } from "./task.js";

interface PythonFunction {
  name: string;
  /** The arguments of its `@nox.session`. Undefined for a plain function. */
  options?: string[];
  commands: string[];
  /** What it runs in other ways than `session.run`. */
  sideCommands: string[];
  /** The other functions that it hands its session to. */
  helpers: Set<string>;
  notified: string[];
  offset: number;
}

const MAX_CALL = 500;
/** If a session reaches more, no session is offered, as what they do is not known. */
const MAX_HELPERS = 100;

/** `@nox.session`, a function's definition, a call of a session's method or of `subprocess`, or a call that is passed the session. */
const STATEMENT =
  /^@(?:\w+\.)?(session)\b\(?|^def (\w+)|\b(?:session|s)\.(run|run_always|run_install|notify|chdir|cd)\(|\b(subprocess\.\w+|os\.system)\(|\b(\w+)\(\s{0,20}session\b/gm;

export async function readTasks(files: Files, _folder: string, file: string): Promise<Script[]> {
  const text = blankComments(await manifestText(files, file), SYNTAX.python);
  const functions = functionsOf(text);
  const scripts: Script[] = [];
  const defaults: string[] = [];
  for (const { options, commands, helpers, notified, offset, name: defined } of functions.values()) {
    if (!options) continue;
    const option = (key: string): string =>
      options.find((one) => one.split(/ ?=/)[0] === key)?.replace(/^\w+ ?= ?/, "") ?? "";
    const name = stringOf(option("name")) ?? defined;
    // The loop also visits what it adds.
    const reached = new Set(helpers);
    for (const helper of reached)
      if (reached.size <= MAX_HELPERS) for (const inner of functions.get(helper)?.helpers ?? []) reached.add(inner);
    if (reached.size > MAX_HELPERS) return [];
    const command = shellText([
      ...[...reached].flatMap((helper) => functions.get(helper)?.commands ?? []),
      ...commands,
    ]);
    const sideCommands = [defined, ...reached].flatMap((one) => functions.get(one)?.sideCommands ?? []);
    const needs = [...stringsIn(option("requires")), ...notified];
    scripts.push({
      name,
      command,
      sideCommands,
      call: callOf("nox -s", name),
      needs,
      file,
      line: () => lineAt(text, offset),
    });
    if (option("default") !== "False") defaults.push(name);
  }
  const [first] = scripts;
  const listed = /^nox\.options\.sessions ?= ?([[(][^\])]*)/m.exec(text)?.[1];
  const needs = listed === undefined ? defaults : stringsIn(listed);
  if (!first || needs.length === 0 || scripts.some(({ name }) => name === "default")) return scripts;
  return [...scripts, { ...first, name: "default", command: "", sideCommands: [], call: "nox", needs }];
}

function stringsIn(list: string): string[] {
  return argumentsAt(list, 1).flatMap((item) => stringOf(item) ?? []);
}

function functionsOf(text: string): Map<string, PythonFunction> {
  const functions = new Map<string, PythonFunction>();
  const regionAt = regionFinder(text, SYNTAX.python);
  let options: string[] | undefined;
  let current: PythonFunction | undefined;
  for (const { 0: written, 1: decorator, 2: name, 3: method, 4: process, 5: helper, index: offset } of text.matchAll(
    STATEMENT,
  )) {
    if (regionAt(offset) !== "code") continue;
    const values = (decorator || method) && written.endsWith("(") ? argumentsAt(text, offset + written.length) : [];
    if (decorator) options = values;
    else if (name) {
      current = { name, options, commands: [], sideCommands: [], helpers: new Set(), notified: [], offset };
      functions.set(name, current);
      options = undefined;
    } else if (helper) current?.helpers.add(helper);
    else if (process) current?.sideCommands.push(...commandsInCode(text.slice(offset, offset + MAX_CALL)).slice(0, 1));
    else if (method?.startsWith("run_")) current?.sideCommands.push(values.flatMap(wordsOf).join(" "));
    else if (method === "notify") current?.notified.push(stringOf(values[0] ?? "") ?? "");
    else current?.commands.push((method === "run" ? "" : "cd ") + values.flatMap(wordsOf).join(" "));
  }
  return functions;
}

/** Keyword arguments are no words, and `*(session.posargs or ["tests"])` is its default. */
function wordsOf(argument: string): string[] {
  if (/^\w+ ?=|^\*\*/.test(argument)) return [];
  if (!/^\*.*\bposargs\b/s.test(argument)) return [wordOf(argument)];
  const fallback = / or [[(]/.exec(argument);
  return fallback ? argumentsAt(argument, fallback.index + fallback[0].length).map(wordOf) : [];
}

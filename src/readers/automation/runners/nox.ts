// The sessions of a noxfile.py. It is Python, of which only the literal parts can be read.
import { lineAt } from "../../../formats/lines.js";
import { blankComments, regionFinder, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../../ecosystems/facts.js";
import { manifestText } from "../../ecosystems/text.js";
import { argumentsAt, stringOf, wordOf } from "./arguments.js";
import { callOf, shellText } from "./task.js";

interface PythonFunction {
  name: string;
  /** The arguments of its `@nox.session`. Undefined for a plain function. */
  options?: string[];
  commands: string[];
  /** The other functions that it hands its session to. */
  helpers: string[];
  notified: string[];
  offset: number;
}

const MAX_HELPERS = 20;

/** `@nox.session`, a function's definition, a call of a session's method, or a call that is passed the session. */
const STATEMENT =
  /^@(?:\w+\.)?(session)\b\(?|^def (\w+)|\b(?:session|s)\.(run|notify|chdir|cd)\(|\b(\w+)\(\s{0,20}session\b/gm;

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
    const command = shellText([...helpers.flatMap((helper) => functions.get(helper)?.commands ?? []), ...commands]);
    const needs = [...stringsIn(option("requires")), ...notified];
    scripts.push({ name, command, call: callOf("nox -s", name), needs, file, line: () => lineAt(text, offset) });
    if (option("default") !== "False") defaults.push(name);
  }
  const [first] = scripts;
  const listed = /^nox\.options\.sessions ?= ?([[(][^\])]*)/m.exec(text)?.[1];
  const needs = listed === undefined ? defaults : stringsIn(listed);
  if (!first || needs.length === 0 || scripts.some(({ name }) => name === "default")) return scripts;
  return [...scripts, { ...first, name: "default", command: "", call: "nox", needs }];
}

function stringsIn(list: string): string[] {
  return argumentsAt(list, 1).flatMap((item) => stringOf(item) ?? []);
}

function functionsOf(text: string): Map<string, PythonFunction> {
  const functions = new Map<string, PythonFunction>();
  const regionAt = regionFinder(text, SYNTAX.python);
  let options: string[] | undefined;
  let current: PythonFunction | undefined;
  for (const { 0: written, 1: decorator, 2: name, 3: method, 4: helper, index: offset } of text.matchAll(STATEMENT)) {
    if (regionAt(offset) !== "code") continue;
    const values = (decorator || method) && written.endsWith("(") ? argumentsAt(text, offset + written.length) : [];
    if (decorator) options = values;
    else if (name) {
      current = { name, options, commands: [], helpers: [], notified: [], offset };
      functions.set(name, current);
      options = undefined;
    } else if (helper) {
      if (current && !current.helpers.includes(helper) && current.helpers.length < MAX_HELPERS)
        current.helpers.push(helper);
    } else if (method === "notify") current?.notified.push(stringOf(values[0] ?? "") ?? "");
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

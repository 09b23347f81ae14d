// tox.ini, and the same sections in setup.cfg.
import { unique } from "../../../../base/collections.js";
import { Budget, showUnknown } from "../expansion.js";
import { type Environment, substitute, type ToxConfig } from "./environment.js";

interface Section {
  /** The lines of each key, whose name is written without underscores: tox takes both `envlist` and `env_list`. */
  values: Map<string, string[]>;
  line: number;
}

/** A line of a value that holds only for some environments: "lint,!py39-docs: flake8". */
const CONDITION = /^([\w!{},.-]+(?:, [\w!{},.-]+){0,20}) ?:(?:\s+|$)/;
/** A test matrix can name thousands, which all run the same commands. */
const MAX_ENVIRONMENTS = 200;
const MAX_RANGE = 20;

export function iniConfig(text: string): ToxConfig {
  const sections = sectionsOf(text);
  const base = sections.get("testenv");
  const own = new Map<string, Section>();
  for (const [title, section] of sections) {
    if (title.startsWith("testenv:"))
      for (const name of namesOf(title.slice("testenv:".length))) own.set(name, section);
  }
  const defaults = ((sections.get("tox") ?? sections.get("tox:tox"))?.values.get("envlist") ?? []).flatMap(namesOf);
  const budget = new Budget();

  const environmentOf = (name: string): Environment => {
    const section = own.get(name);
    const linesOf = (from: Section | undefined, key: string): string | undefined =>
      from?.values
        .get(key.replaceAll("_", ""))
        ?.flatMap((line) => lineFor(name, line))
        .join("\n");
    const value = (key: string): string => {
      const written = linesOf(section, key) ?? linesOf(base, key) ?? "";
      const named = written.replace(/\{env_?name\}/g, () => name);
      return showUnknown(substitute(named, budget, (title, other) => linesOf(sections.get(title), other)));
    };
    const commandsAt = (key: string): string[] =>
      value(key)
        .split("\n")
        .map((line) => line.replace(/^[-!]\s*/, ""));
    const sideCommands = ["commands_pre", "commands_post"].flatMap(commandsAt).filter(Boolean);
    return {
      name,
      commands: commandsAt("commands"),
      sideCommands,
      directory: value("changedir"),
      line: () => (section ?? base)?.line,
    };
  };

  const withSettings = unique([...(base ? ["py"] : []), ...own.keys()]);
  const names = unique([...withSettings, ...defaults]).slice(0, MAX_ENVIRONMENTS);
  const overLimit = withSettings.length > MAX_ENVIRONMENTS ? `${MAX_ENVIRONMENTS} environments` : undefined;
  return { environments: names.map(environmentOf), defaults, overLimit };
}

/** A line of a value without its condition, or nothing if the condition leaves this environment out. */
function lineFor(environment: string, line: string): string[] {
  const [prefix, condition] = CONDITION.exec(line) ?? [];
  if (!prefix || !condition) return [line];
  const factors = environment.split("-");
  const holds = (factor: string): boolean =>
    factor.startsWith("!") ? !factors.includes(factor.slice(1)) : factors.includes(factor);
  return namesOf(condition).some((choice) => choice.split("-").every(holds)) ? [line.slice(prefix.length)] : [];
}

/** "py{39,310}-unit, lint" names py39-unit, py310-unit and lint. */
function namesOf(list: string): string[] {
  const patterns = list.slice(0, 1000).match(/(?:[^\s,{}]|\{[^{}]*\})+/g) ?? [];
  return patterns.flatMap((pattern) =>
    pattern
      .split(/[{}]/)
      .reduce(
        (starts, part, i) =>
          starts
            .flatMap((start) => (i % 2 === 0 ? [part] : choicesIn(part)).map((choice) => start + choice))
            .slice(0, MAX_ENVIRONMENTS),
        [""],
      ),
  );
}

/** "9,11-13" is 9, 11, 12 and 13. */
function choicesIn(part: string): string[] {
  return part.split(",").flatMap((written) => {
    const [, first, last] = /^(\d{1,3})-(\d{1,3})$/.exec(written.trim()) ?? [];
    const length = Math.min(Number(last) - Number(first) + 1, MAX_RANGE);
    return length > 0 ? Array.from({ length }, (_, i) => `${Number(first) + i}`) : written.trim();
  });
}

function sectionsOf(text: string): Map<string, Section> {
  const sections = new Map<string, Section>();
  let section: Section | undefined;
  let lines: string[] = [];
  let start = "";
  for (const [index, written] of text.split("\n").entries()) {
    const line = written.replace(/^\s*;.*|(?<!\S)#.*/, "");
    const [opening = "", title, key] = /^(?:\[(.+)\]|([\w.-]+)\s*[=:])/.exec(line) ?? [];
    if (opening !== "") lines = [];
    if (title) {
      section = { values: new Map(), line: index + 1 };
      sections.set(title, section);
    }
    if (key) section?.values.set(key.replaceAll("_", ""), lines);
    const value = line.slice(opening.length).trim();
    if (value.endsWith("\\")) start += `${value.slice(0, -1).trimEnd()} `;
    else if (value !== "") {
      lines.push(start + value);
      start = "";
    }
  }
  return sections;
}

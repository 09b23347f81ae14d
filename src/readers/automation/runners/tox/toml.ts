// tox.toml, and the same tables under [tool.tox] in pyproject.toml.
import { unique } from "../../../../base/collections.js";
import { shellWord } from "../../../../base/quoting.js";
import { lineOf } from "../../../../formats/lines.js";
import { asList, asTable, asText, asTexts, at, isTable } from "../../../../formats/values.js";
import { Budget, holdsUnknown, showUnknown, unknown } from "../expansion.js";
import { type Environment, substitute, type ToxConfig } from "./environment.js";

export function tomlConfig(config: unknown, text: string): ToxConfig {
  const base = at(config, "env_run_base");
  const defaults = asTexts(at(config, "env_list") ?? at(config, "envlist"));
  const budget = new Budget();
  const fill = (written: string): string => substitute(written, budget, () => undefined);

  /** A word may be a table: `{ replace = "posargs", default = ["tests"], extend = true }`. */
  const wordsOf = (word: unknown): string[] => {
    if (isTable(word) && word.replace !== "posargs" && word.default === undefined) return [unknown("VALUE")];
    const words = asTexts(isTable(word) ? word.default : word)
      .map(fill)
      .filter(Boolean);
    return words.map((one) => (holdsUnknown(one) ? one : shellWord(one)));
  };

  const environmentOf = (name: string): Environment => {
    const value = (key: string): unknown => at(config, "env", name, key) ?? at(base, key);
    // A table in place of a command stands for the commands of its default.
    const commandsAt = (key: string): string[] =>
      asList(value(key))
        .flatMap((one) => (isTable(one) ? asList(one.default) : [one]))
        .map((words) => showUnknown(asList(words).flatMap(wordsOf).join(" ").replace(/^- /, "")));
    return {
      name,
      commands: commandsAt("commands"),
      sideCommands: ["commands_pre", "commands_post"].flatMap(commandsAt),
      directory: showUnknown(fill(asText(value("change_dir")) ?? "")),
      line: () => lineOf(text, `env.${name}]`) ?? lineOf(text, `env."${name}"]`) ?? lineOf(text, "env_run_base"),
    };
  };

  const names = unique([...(base ? ["py"] : []), ...Object.keys(asTable(at(config, "env"))), ...defaults]);
  return { environments: names.map(environmentOf), defaults };
}

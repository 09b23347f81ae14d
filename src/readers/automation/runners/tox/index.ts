import { unique } from "../../../../base/collections.js";
import { at, textAt } from "../../../../formats/values.js";
import type { Files } from "../../../../tree/files.js";
import type { Script } from "../../../ecosystems/facts.js";
import { manifestText } from "../../../ecosystems/text.js";
import { callOf, shellText } from "../task.js";
import type { ToxConfig } from "./environment.js";
import { iniConfig } from "./ini.js";
import { tomlConfig } from "./toml.js";

export async function readTasks(files: Files, _folder: string, file: string): Promise<Script[]> {
  const { environments, defaults, overLimit } = await readConfig(files, file);
  if (overLimit) files.diagnostics.add("file-too-large", file, `not read in full: over the limit of ${overLimit}`);
  const all = environments.map(({ name, commands, sideCommands, directory, line }): Script => {
    const command = shellText(commands, directory);
    return { name, command, sideCommands, call: callOf("tox -e", name), needs: [], file, line };
  });
  // An environment such as py311, with the same commands as the base environment, is not listed as a task.
  const base = baseOf(all, defaults);
  const isTask = (script: Script): boolean =>
    script === base || (script.name !== "py" && !script.name.startsWith(".") && script.command !== base?.command);
  const scripts = all
    .filter((script) => script.command !== "" && isTask(script))
    .map((script) => (script === base && script.name !== "py" ? { ...script, usualName: "test" } : script));
  const [first] = scripts;
  if (!first) return [];
  const names = new Set(scripts.map(({ name }) => name));
  const needs = unique(
    (defaults.length > 0 ? defaults : ["py"]).map((name) => (names.has(name) ? name : (base?.name ?? "py"))),
  );
  const bare = {
    ...first,
    name: "default",
    command: "",
    sideCommands: [],
    call: "tox",
    needs: needs.filter((name) => names.has(name)),
  };
  return names.has("default") || bare.needs.length === 0 ? scripts : [...scripts, bare];
}

/**
 * The environment that stands for all versions of Python. That is "py", unless the commands are written for version
 * factors, as in `py{311,312}: pytest`. Then `tox -e py` would pass having run none of them, so it is the newest version.
 */
function baseOf(all: readonly Script[], defaults: readonly string[]): Script | undefined {
  const py = all.find(({ name }) => name === "py");
  const minorOf = ({ name }: Script): number => Number(/^(?:py3\.?|3\.)(\d+)(?:-|$)/.exec(name)?.[1] ?? -1);
  const versioned = all.filter((script) => defaults.includes(script.name) && minorOf(script) >= 0);
  const runsMore = ({ command }: Script): boolean => command.length > (py?.command.length ?? 0);
  const isByFactor = versioned.length > 0 && versioned.every(runsMore);
  return isByFactor ? versioned.reduce((newest, one) => (minorOf(one) > minorOf(newest) ? one : newest)) : py;
}

async function readConfig(files: Files, file: string): Promise<ToxConfig> {
  if (!/\.toml$/i.test(file)) return iniConfig(await manifestText(files, file));
  const text = (await files.text(file)) ?? "";
  const table = await files.toml(file);
  const config = /tox\.toml$/i.test(file) ? table : at(table, "tool", "tox");
  const legacy = textAt(config, "legacy_tox_ini");
  if (legacy === undefined) return tomlConfig(config, text);
  // Empty lines in place of what stands above it keep the line numbers of the file.
  return iniConfig(text.slice(0, text.indexOf("legacy_tox_ini")).replace(/.+/g, "").concat("\n", legacy));
}

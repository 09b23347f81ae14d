import { folderOf } from "../../../base/paths.js";
import { invalid } from "../../../formats/invalid.js";
import { lineAt } from "../../../formats/lines.js";
import type { Files } from "../../../tree/files.js";
import { manifestText, reportFault } from "../text.js";
import { declare, type Manifest, NOT_INSTALLED, type Place, PROJECT, toolchainOf } from "./manifest.js";
import { parseRequirement } from "./requirement.js";

interface Value {
  section: string;
  key: string;
  text: string;
  line: number;
}

/** Python's configparser refuses a line at the margin that is no comment, section or key. */
const STRAY_LINE = /^(?![#;]|\[.+\])[^\s=:][^\n=:]*$/m;

/** Undefined if it holds only the settings of tools such as Flake8. */
export async function readSetupCfg(files: Files, file: string): Promise<Manifest | undefined> {
  const text = await manifestText(files, file);
  const values = valuesOf(text);
  const stray = STRAY_LINE.exec(text);
  if (stray) reportFault(files, file, invalid("INI", text, "expected a [section] or a key", lineAt(text, stray.index)));
  const first = (section: string, key: string): Value | undefined =>
    values.find((value) => value.section === section && value.key === key);
  const name = first("metadata", "name")?.text;
  const dependencies = values.flatMap((value) => {
    const place = placeOf(value);
    const requirement = place && parseRequirement(value.text);
    return requirement ? declare(requirement, { file, ...place }, () => value.line) : [];
  });
  if (name === undefined && dependencies.length === 0) return undefined;
  const isInstallable = files.pick(folderOf(file), "setup.py", "pyproject.toml") !== undefined;
  const python = first("options", "python_requires");
  const toolchains = toolchainOf("python", python?.text, file, () => python?.line);
  const lists = /^file:(.*)/.exec(first("options", "install_requires")?.text ?? "")?.[1]?.split(",");
  return { file, name, toolchains, isInstallable, dependencies, lists };
}

function placeOf({ section, key }: Value): Omit<Place, "file"> | undefined {
  if (section === "options.extras_require") return { scope: "development", group: { kind: "extra", name: key } };
  if (section !== "options") return undefined;
  if (key === "install_requires") return { scope: "runtime", group: PROJECT };
  return key === "tests_require" || key === "setup_requires" ? NOT_INSTALLED : undefined;
}

/** Each line of each value. An indented line continues the key above it. */
function valuesOf(text: string): Value[] {
  const values: Value[] = [];
  let section = "";
  let key = "";
  for (const [index, written] of text.split("\n").entries()) {
    const line = written.replace(/^\s*;.*|(?<!\S)#.*/, "");
    const [opening = "", header, name] = /^(?:\[([\w.:-]+)\]|([\w.-]+)\s*[=:])/.exec(line) ?? [];
    section = header ?? section;
    // Older releases of setuptools take "install-requires" too.
    const known = section === "options" ? name?.replaceAll("-", "_") : name;
    key = known ?? (header === undefined ? key : "");
    const value = line.slice(opening.length).trim();
    if (value !== "") values.push({ section, key, text: value, line: index + 1 });
  }
  return values;
}

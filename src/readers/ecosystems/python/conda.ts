// conda's environment files.

import { folderOf } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import { lineFinder } from "../../../formats/lines.js";
import { asList, asTexts, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { CRAN } from "../r/registry.js";
import { parseCondaSpec } from "./conda-names.js";
import { isFreeze } from "./freeze.js";
import type { Installer } from "./installer.js";
import { declare, type Place, pythonAmong } from "./manifest.js";
import { isInPipeline, scopeOfList } from "./names.js";
import type { Environment, PythonFolder } from "./python-folder.js";
import { withIncludes } from "./requirements.js";
import { parseRequirements } from "./requirements-format.js";

const PYTHON_PACKAGES = new Set(
  `pip pandas polars numpy scipy statsmodels matplotlib matplotlib-base seaborn seaborn-base ipykernel tensorflow
  tensorflow-gpu xarray flask django`.split(/\s+/),
);

// A comment, or the first word of an item in a YAML list: "- numpy>=1.26", "[numpy, pandas]".
const ITEM = /#.*|(?:- +|[[,] *)["']?((?:-e )?[^\s"',[\]]+)/g;

function isForPython(name: string): boolean {
  return PYTHON_PACKAGES.has(name) || /^(?:py|scikit-)|python$/.test(name);
}

/** Undefined for another tool's file of the same name. */
export async function readEnvironment(files: Files, folder: string, file: string): Promise<Environment | undefined> {
  const text = (await files.text(file)) ?? "";
  if (!/^ *dependencies *:/m.test(text)) return undefined;
  const table = await files.yaml(file);
  const manager = folderOf(file) === folder ? "conda" : undefined;
  if (!table) return { file, manager, dependencies: [] };
  const items = asList(at(table, "dependencies"));
  const forPip = items.flatMap((item) => asTexts(at(item, "pip")));
  const specs = asTexts(items).flatMap((written) => {
    const spec = parseCondaSpec(written);
    return spec ? [{ ...spec, written }] : [];
  });
  if (specs.length + forPip.length === 0) return undefined;

  const ownScope = scopeOfList(files.relative(folder, file), true);
  // Only `conda env export` names the build of every package: "numpy=1.26.4=py311_0".
  const isExport = specs.length > 1 && specs.every(({ written }) => /^[^=]+=[^=]+=[^=]+$/.test(written));
  const place: Place = {
    file,
    scope: isExport || isFreeze(specs) ? "frozen" : ownScope,
    group: { kind: "conda", name: file },
  };
  const lineOfItem = itemLines(text);
  const fromConda = specs.map((spec) => declare(spec, place, () => lineOfItem(spec.written)));
  const fromPip = await withIncludes(files, parseRequirements(forPip.join("\n")), place);
  return {
    file,
    manager,
    environmentName: textAt(table, "name"),
    hasPython: forPip.length > 0 || specs.some(({ name, registry }) => registry?.id !== CRAN.id && isForPython(name)),
    toolchains: pythonAmong(fromConda),
    pins: fromPip.pins,
    dependencies: [
      ...fromConda,
      // Their line numbers count from the start of the pip section, so they are looked up again in the file.
      ...fromPip.dependencies.map((found) =>
        found.file === file ? { ...found, line: () => lineOfItem(forPip[(found.line() ?? 0) - 1]) } : found,
      ),
    ],
  };
}

/** Finds the line of an item of the list by its first word, which only a flag such as `-e` may stand before. */
function itemLines(text: string): (written?: string) => number | undefined {
  const lineAt = lineFinder(text);
  const start = text.search(/^ *dependencies *:/m);
  const offsets = new Map<string | undefined, number>();
  for (const { 1: word, index } of text.matchAll(ITEM)) {
    if (word && index > start && !offsets.has(word)) offsets.set(word, index);
  }
  return (written = "") => {
    const offset = offsets.get([...`- ${written}`.matchAll(ITEM)][0]?.[1]);
    return offset && lineAt(offset);
  };
}

/** A folder's own environment, if it has R packages and no Python: then it is the manifest of an R package. */
export async function environmentForR(files: Files, folder: string): Promise<Environment | undefined> {
  const file = files.pick(folder, "environment.yml", "environment.yaml");
  const environment =
    file === undefined || isInPipeline(files, folder) ? undefined : await readEnvironment(files, folder, file);
  const hasR = environment?.dependencies.some(({ registry }) => registry?.id === CRAN.id);
  return hasR && !environment?.hasPython ? environment : undefined;
}

/** Those of a folder's `candidates` that are conda's, and not R's. */
export async function pythonEnvironments(files: Files, folder: string, candidates: string[]): Promise<Environment[]> {
  const forR = await environmentForR(files, folder);
  const read = candidates.filter((file) => file !== forR?.file).map((file) => readEnvironment(files, folder, file));
  return (await Promise.all(read)).filter((environment) => environment !== undefined);
}

export function condaInstaller({
  files,
  path,
  environments: [main],
}: Pick<PythonFolder, "files" | "path" | "environments">): Installer | undefined {
  if (!main) return undefined;
  // An export of the base environment cannot be created under its own name.
  const name = /^(?:base|root|null|)$|^-|[/\\]/.test(main.environmentName ?? "") ? undefined : main.environmentName;
  const where = name === undefined ? "-p ./.conda" : `-n ${shellWord(name)}`;
  const launcher = `conda run --no-capture-output ${where} `;
  return {
    launcher,
    add: `conda install ${where}`,
    install: () => `conda env create -f ${shellPath(files.relative(path, main.file))}${name ? "" : ` ${where}`}`,
    prefix: (group) => (group.name === main.file ? launcher : undefined),
  };
}

// conda's environment files.

import { folderOf } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import { escapeRegExp, lineOf } from "../../../formats/lines.js";
import { asList, asTexts, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { CRAN } from "../r/registry.js";
import { parseCondaSpec } from "./conda-names.js";
import type { PythonFolder } from "./folder.js";
import { isFreeze } from "./freeze.js";
import type { Installer } from "./installer.js";
import { declare, type Manifest, type Place } from "./manifest.js";
import { scopeOfList } from "./names.js";
import { withIncludes } from "./requirements.js";
import { parseRequirements } from "./requirements-format.js";

export interface Environment extends Manifest {
  environmentName?: string;
  /** conda also makes environments for R, and for command-line tools alone. */
  hasPython?: boolean;
}

const FOR_PYTHON =
  /^(?:py.*|.*python|pip|pandas|polars|numpy|scipy|statsmodels|scikit-.*|matplotlib|seaborn|ipykernel|torch|tensorflow|xarray|flask|django)$/;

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
  const lineOfItem = (written = ""): number | undefined =>
    lineOf(text, "dependencies", new RegExp(`(?:- +|[[,] ?)["']?${escapeRegExp(written.slice(0, 200))}(?![\\w.-])`));
  const fromPip = await withIncludes(files, parseRequirements(forPip.join("\n")), place);
  return {
    file,
    manager,
    environmentName: textAt(table, "name"),
    hasPython: forPip.length > 0 || specs.some(({ name, registry }) => registry !== CRAN && FOR_PYTHON.test(name)),
    python: specs.find(({ name }) => name === "python")?.version,
    pins: fromPip.pins,
    dependencies: [
      ...specs.flatMap((spec) => declare(spec, place, () => lineOfItem(spec.written))),
      // These know their place in the pip section, not in the file.
      ...fromPip.dependencies.map((found) =>
        found.file === file ? { ...found, line: () => lineOfItem(forPip[(found.line() ?? 0) - 1]) } : found,
      ),
    ],
  };
}

/** A folder's own environment, if it has R packages and no Python: then it is the manifest of an R package. */
export async function environmentForR(files: Files, folder: string): Promise<Environment | undefined> {
  const file = files.pick(folder, "environment.yml", "environment.yaml");
  const environment = file === undefined ? undefined : await readEnvironment(files, folder, file);
  const hasR = environment?.dependencies.some(({ registry }) => registry === CRAN);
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
  return {
    add: `conda install ${where}`,
    install: () => `conda env create -f ${shellPath(files.relative(path, main.file))}${name ? "" : ` ${where}`}`,
    prefix: (group) => (group.name === main.file ? `conda run --no-capture-output ${where} ` : undefined),
  };
}

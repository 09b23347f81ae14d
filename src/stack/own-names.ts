// A repository's own package or module is not the public one of the same name.
import { groupBy } from "../collections.js";
import { canonicalName, type Registry } from "../ecosystems/registries.js";
import type { Language } from "../source/language.js";
import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
import { join } from "../tree/paths.js";
import type { AnalysedUnit } from "./units.js";

/** Where a bare name may also mean a neighbouring file or folder, with the extensions that such a file has. */
const LOCAL_MODULES: Partial<Record<Registry, readonly string[]>> = {
  pypi: ["py"],
  npm: ["js", "jsx", "ts", "tsx"],
  gem: ["rb"],
};

export class OwnNames {
  readonly #files: Files;
  readonly #byName: Map<string, AnalysedUnit[]>;

  constructor(files: Files, units: readonly AnalysedUnit[]) {
    this.#files = files;
    this.#byName = groupBy(units, (unit) => keyOf(unit, unit.project.name ?? ""));
  }

  /** Whether another package of the same workspace has this name. */
  isSibling(unit: AnalysedUnit, name: string): boolean {
    const { workspace } = unit.project;
    const named = this.#byName.get(keyOf(unit, name)) ?? [];
    // A root is often named for the framework that it shows off.
    return named.some(
      (other) =>
        other !== unit && other.path !== workspace && workspace !== undefined && other.project.workspace === workspace,
    );
  }

  /** Whether an import that no manifest declares may be of the repository's own code. */
  isLocalImport(module: string, file: File, owner: AnalysedUnit | undefined, language: Language): boolean {
    const { registry, separator } = language;
    // Rust cannot use a crate that is not declared.
    if (registry === "cargo") return true;
    const parts = module.split(separator);
    const [first = ""] = parts;
    const names = parts.map((_, i) => parts.slice(0, i + 1).join("/"));
    if (owner && names.some((name) => this.#byName.has(keyOf(owner, name)))) return true;
    if (owner?.project.dependencies.some(({ name, scope }) => scope === "local" && names.includes(name))) return true;

    const extensions = LOCAL_MODULES[registry];
    if (!extensions) return false;
    const root = owner?.path ?? ".";
    // Only Python looks beside the importing file.
    const folders = [root, join(root, "src"), join(root, "lib"), ...(registry === "pypi" ? [file.folder] : [])];
    return folders.some(
      (folder) =>
        this.#files.inFolder(join(folder, first)).some(({ extension }) => extensions.includes(extension)) ||
        extensions.some((extension) => this.#files.pick(folder, `${first}.${extension}`)),
    );
  }
}

function keyOf({ ecosystem: { registry } }: AnalysedUnit, name: string): string {
  return `${registry} ${canonicalName(registry, name)}`;
}

// A repository's own package or module is not the public one of the same name.
import { groupBy } from "../../base/collections.js";
import { join } from "../../base/paths.js";
import type { Language } from "../../readers/ecosystems/language.js";
import { canonicalName } from "../../readers/ecosystems/registry.js";
import type { Files } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import type { AnalysedPackage } from "../package.js";

export class OwnNames {
  readonly #files: Files;
  readonly #byName: Map<string, AnalysedPackage[]>;

  constructor(files: Files, packages: readonly AnalysedPackage[]) {
    this.#files = files;
    this.#byName = groupBy(packages, (pkg) => keyOf(pkg, pkg.facts.name ?? ""));
  }

  /** Whether another package of the same workspace has this name. */
  isSibling(pkg: AnalysedPackage, name: string): boolean {
    const { workspace } = pkg.facts;
    const named = this.#byName.get(keyOf(pkg, name)) ?? [];
    // A root is often named for the framework that it shows off.
    return named.some(
      (other) =>
        other !== pkg && other.path !== workspace && workspace !== undefined && other.facts.workspace === workspace,
    );
  }

  /** Whether an import that no manifest declares may be of the repository's own code. */
  isLocalImport(module: string, file: File, owner: AnalysedPackage | undefined, language: Language): boolean {
    const { separator, localModules } = language;
    if (language.importsOnlyDeclared) return true;
    const parts = module.split(separator);
    const [first = ""] = parts;
    const names = parts.map((_, i) => parts.slice(0, i + 1).join("/"));
    if (owner && names.some((name) => this.#byName.has(keyOf(owner, name)))) return true;
    if (owner?.facts.dependencies.some(({ name, scope }) => scope === "local" && names.includes(name))) return true;

    if (!localModules) return false;
    const { extensions, besideImporter } = localModules;
    const root = owner?.path ?? ".";
    const folders = [root, join(root, "src"), join(root, "lib"), ...(besideImporter ? [file.folder] : [])];
    return folders.some(
      (folder) =>
        this.#files.inFolder(join(folder, first)).some(({ extension }) => extensions.includes(extension)) ||
        extensions.some((extension) => this.#files.pick(folder, `${first}.${extension}`)),
    );
  }
}

function keyOf({ ecosystem: { registry } }: AnalysedPackage, name: string): string {
  return `${registry.id} ${canonicalName(registry, name)}`;
}

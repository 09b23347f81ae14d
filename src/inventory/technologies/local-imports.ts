// A repository's own module is not the public one of the same name.
import { join } from "../../base/paths.js";
import type { Language } from "../../readers/ecosystems/language.js";
import type { File } from "../../tree/listing.js";
import type { Inventory } from "../inventory.js";
import { packagesNamed } from "../packages/edges.js";

/** Whether an import that no manifest declares may be of the repository's own code. */
export function isLocalImport(inventory: Inventory, module: string, file: File, language: Language): boolean {
  if (language.importsOnlyDeclared) return true;
  const owner = inventory.ownerOfSource(file, language.registry);
  const parts = module.split(language.separator);
  const [first = ""] = parts;
  const names = parts.map((_, i) => parts.slice(0, i + 1).join("/"));
  if (owner && names.some((name) => packagesNamed(inventory, owner, name).length > 0)) return true;
  if (owner?.facts.dependencies.some(({ name, scope }) => scope === "local" && names.includes(name))) return true;

  if (!language.localModules) return false;
  const { extensions, besideImporter, prefix = "" } = language.localModules;
  const { files } = inventory;
  const root = owner?.path ?? ".";
  const folders = [root, join(root, "src"), join(root, "lib"), ...(besideImporter ? [file.folder] : [])];
  return folders.some(
    (folder) =>
      files.inFolder(join(folder, first)).some(({ extension }) => extensions.includes(extension)) ||
      extensions.some((extension) => files.pick(folder, `${first}.${extension}`, `${prefix}${first}.${extension}`)),
  );
}

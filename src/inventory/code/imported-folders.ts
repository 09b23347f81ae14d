// A folder that product code imports or installs is product code, though it is called templates/ or demo/.
import { groupBy, memoize } from "../../base/collections.js";
import { folderOf, isWithin, join, nameOf, resolve } from "../../base/paths.js";
import { lineAt } from "../../formats/lines.js";
import type { Language } from "../../readers/ecosystems/language.js";
import { isTestFile } from "../../readers/source/file-names.js";
import { importsIn } from "../../readers/source/index.js";
import { LANGUAGES } from "../../readers/source/languages.js";
import type { File } from "../../tree/listing.js";
import { Inventory } from "../inventory.js";

/** How many of a package's source files are searched for an import of such a folder, the nearest to it first. */
const MOST_IMPORTERS = 300;

/** Code may name its tests and mocks, as Rust's `mod tests` does, and they are still no product. */
const ONLY_FOR_TESTS = /^_*(?:tests?|e2e|mocks?|snapshots|testdata)_*$|^tests?[-_]|^\./i;

/** What stands for a package's source folder at the start of an import: "@/templates", "crate::templates". */
const SOURCE_ALIASES = ["@", "~", "#", "crate"];

/** A folder that its name sets aside, and that holds code in a language. */
interface Doubted {
  folder: string;
  language: Language;
  /** The folder of the package around it. */
  home: string;
}

/** The same inventory, with such folders counted. One that turns out to be product code may import another. */
export async function withImportedFolders(inventory: Inventory): Promise<Inventory> {
  const { files, packages, options } = inventory;
  const more = await importedFolders(inventory);
  const imported = new Set([...(options.imported ?? []), ...more]);
  return more.length === 0 ? inventory : withImportedFolders(new Inventory(files, packages, { ...options, imported }));
}

/** The folders that their names set aside or take for tests, but that product code uses. */
async function importedFolders(inventory: Inventory): Promise<string[]> {
  const doubted = doubtedFolders(inventory);
  if (doubted.length === 0) return [];
  const productCode = groupBy(
    inventory.sources(({ zone, isServed }) => zone === "main" && !isServed),
    (file) => homeOf(inventory, file),
  );
  const codeIn = memoize((home: string) =>
    groupBy(productCode.get(home) ?? [], (file) => LANGUAGES.get(file.extension)),
  );
  const textOf = memoize((file: File) => (isImporter(inventory, file) ? inventory.files.keptSource(file.path) : ""));
  const imported: string[] = [];
  for (const one of doubted) {
    const [parent, name] = [folderOf(one.folder), nameOf(one.folder)];
    const all = codeIn(one.home).get(one.language) ?? [];
    const near = all.filter(({ folder }) => isWithin(parent, folder));
    const nearest = near.length < MOST_IMPORTERS ? new Set([...near, ...all.slice(0, MOST_IMPORTERS)]) : near;
    for (const file of [...nearest].slice(0, MOST_IMPORTERS)) {
      const text = await textOf(file);
      if (!text?.includes(name) || !imports(inventory, file, text, one)) continue;
      imported.push(one.folder);
      break;
    }
  }
  return imported;
}

/** Tests, settings and manifests may name any folder. */
function isImporter({ manifests }: Inventory, { name, path }: File): boolean {
  return !isTestFile(name) && !/\.config\.|^\.|^test/.test(name) && !manifests.has(path);
}

function homeOf(inventory: Inventory, { folder }: Pick<File, "folder">): string {
  return inventory.placeOf({ folder }).holders[0]?.path ?? ".";
}

function doubtedFolders(inventory: Inventory): Doubted[] {
  const doubted: Doubted[] = [];
  const languagesBelow = new Map<string, Set<Language>>();
  for (const [folder, files] of inventory.files.folders) {
    const { zone, holders, isUnread } = inventory.placeOf({ folder });
    // In Go, tools/ and build/ are as often packages of the product as they are scripts.
    const isDoubted = zone === "support" ? holders[0]?.ecosystem.listsAllImports : zone !== "main";
    if (isUnread || !isDoubted || (holders[0] && holders[0].kind !== "main")) continue;
    const parent = folderOf(folder);
    const isOutermost = inventory.placeOf({ folder: parent }).zone === "main" && !ONLY_FOR_TESTS.test(nameOf(folder));
    const languages = isOutermost ? new Set<Language>() : languagesBelow.get(parent);
    if (!languages) continue;
    languagesBelow.set(folder, languages);
    for (const { extension, name } of files) {
      const language = LANGUAGES.get(extension);
      if (!language || languages.has(language) || isTestFile(name)) continue;
      languages.add(language);
      let outermost = folder;
      while (languagesBelow.has(folderOf(outermost))) outermost = folderOf(outermost);
      doubted.push({ folder: outermost, language, home: homeOf(inventory, { folder }) });
    }
  }
  return doubted;
}

function imports(inventory: Inventory, file: File, text: string, doubted: Doubted): boolean {
  const { language, folder } = doubted;
  const isWanted = (name: string, offset: number): boolean =>
    name.includes(nameOf(folder)) && leadsInto(inventory, name, file, doubted) && !language.isTypeOnly?.(text, offset);
  return [language.scan, language.scanOwn].some(
    (scan) =>
      scan &&
      importsIn({ language: { ...language, scan }, text, lineAt: (at) => lineAt(text, at) }, isWanted).length > 0,
  );
}

function leadsInto(inventory: Inventory, imported: string, importer: File, doubted: Doubted): boolean {
  const { folder, language, home } = doubted;
  const { files } = inventory;
  const parent = folderOf(folder);
  // "./docs" is docs.ts, where there is one beside docs/.
  const isShadowed = language.localModules?.extensions.some((end) => files.pick(parent, `${nameOf(folder)}.${end}`));
  if (/^\.\.?\//.test(imported)) {
    const target = resolve(importer.folder, imported);
    return target !== undefined && isWithin(folder, target) && !(target === folder && isShadowed);
  }
  const parts = imported.split(imported.includes("/") ? "/" : language.separator);
  const at = parts.indexOf(nameOf(folder));
  if (at < 0 || (at === parts.length - 1 && isShadowed)) return false;

  const owner = inventory.ownerOfSource(importer, language.registry);
  const source = files.folders.has(join(home, "src")) ? join(home, "src") : home;
  if (at === 0) {
    const roots = [home, source, join(home, "lib"), language.localModules?.besideImporter && importer.folder];
    const isPublic = owner?.facts.dependencies.some(({ name }) => name === parts[0]);
    return language.localModules !== undefined && roots.includes(parent) && !isPublic;
  }
  const before = parts.slice(0, at).join("/");
  if (SOURCE_ALIASES.includes(before)) return parent === source;
  // The package's own name, as Go and Dart start an import.
  if (before.replace(/^package:/, "") === owner?.facts.name) return [home, join(home, "lib")].includes(parent);
  return parts[at - 1]?.toLowerCase().replace(/^[$@~]/, "") === nameOf(parent).toLowerCase();
}

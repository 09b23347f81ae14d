// Whether a test refers to a source file: by its own name, or by an import.
import { folderOf, nameOf, resolve } from "../../base/paths.js";
import { escapeRegExp } from "../../formats/lines.js";
import { regionFinder } from "../../formats/syntax.js";
import type { Language } from "../../readers/ecosystems/language.js";

/** What makes a file's name that of a test: test_a, a_test, a.spec, ATests, AIT. */
const TEST_AFFIX = /^test[_-]|[._-](?:test|spec|cy|e2e-spec|SUITE)s?$|(?<=[a-z\d])(?:Tests?|Spec|IT|Suite)$/;
/** A file of one of these names is imported by the name of its folder. */
const FOLDER_MODULE = /(?:^|\/)(?:index|__init__|mod)$/;
/** Folders that hold a tree of code or of tests, and are no part of a module's name. */
const ROOT_FOLDER =
  /^(?:src|lib|app|main|java|kotlin|scala|t|tests?|specs?|__tests__|unit|integration|functional|feature)$/i;

export function stemOf(path: string): string {
  return nameOf(path).replace(/\.\w+$/, "");
}

export function hasTestName(path: string): boolean {
  return TEST_AFFIX.test(stemOf(path));
}

/** The name by which others know a file: "cart" for cart.ts and for cart/index.ts. */
export function moduleNameOf(path: string): string {
  return nameOf(modulePathOf(path));
}

/** Both paths are from the package's folder. Where other files have the source's name, the folders must agree too. */
export function isNamedAfter(test: string, source: string, isNameShared: boolean): boolean {
  const subject = stemOf(test).replace(TEST_AFFIX, "");
  const place = (folder: string): string =>
    folder
      .split("/")
      .filter((name) => name !== "." && !ROOT_FOLDER.test(name))
      .join("/")
      .toLowerCase();
  const [ofTest, ofSource] = [place(folderOf(test)), place(folderOf(source))];
  if (subject === stemOf(source) && (ofTest === ofSource || (ofTest !== "" && ofSource.endsWith(`/${ofTest}`))))
    return true;
  return subject === moduleNameOf(source) && !isNameShared && !FOLDER_MODULE.test(subject);
}

/** Both paths are from the package's folder. */
export function refersTo(test: string, text: string, source: string, language: Language): boolean {
  const module = language.importsFolders ? folderOf(source) : modulePathOf(source);
  if (language.importsFolders && folderOf(test) === module) return true;
  const name = nameOf(module);
  if (!text.includes(name) && !FOLDER_MODULE.test(stemOf(source))) return false;
  const isCode = (offset: number): boolean => regionFinder(text, language.syntax)(offset) === "code";
  // A class is known to its own namespace without an import.
  if (language.separator !== "/" && /^[A-Z]\w*[a-z]/.test(name)) {
    const uses = [...text.matchAll(new RegExp(`\\b${escapeRegExp(name)}\\b`, "g"))];
    const regionAt = regionFinder(text, language.syntax);
    return uses.some(({ index }) => regionAt(index) === "code");
  }
  let isFound = false;
  const found = (imported: string, offset: number): void => {
    isFound ||= pathsOf(imported, test, language).some((path) => means(path, module, test, language)) && isCode(offset);
  };
  language.scan(text, found);
  language.scanOwn?.(text, found);
  return isFound;
}

function modulePathOf(path: string): string {
  return path.replace(/\.\w+$/, "").replace(FOLDER_MODULE, "") || ".";
}

/** What an import may mean: a path from the package's folder, which starts with "./", or else the end of one. */
function pathsOf(imported: string, test: string, { separator }: Language): string[] {
  const bare = imported.replace(/\.(?:[cm]?[jt]sx?|vue|svelte|dart|rb|hp{0,2})$/, "");
  if (/^\.\.?(?:\/|$)/.test(bare))
    return [`./${(resolve(folderOf(test), bare) ?? "").replace(FOLDER_MODULE, "") || "."}`];
  // "@/cart" and "$lib/cart" are aliases for folders of the package.
  const path = bare
    .replace(/^[@~#$]\/?/, "")
    .replaceAll(separator, "/")
    .replace(FOLDER_MODULE, "");
  // In `from shop.cart import total`, the last part is a name inside the module.
  return separator === "/" ? [path] : [path, folderOf(path)];
}

/** One word, such as "json", means a module only at the top of the code or beside the test. */
function means(path: string, module: string, test: string, { importsFolders }: Language): boolean {
  if (path.startsWith("./")) return path === `./${module}`;
  if (importsFolders) return path.endsWith(`/${module}`);
  if (path === "." || !`/${module}`.endsWith(`/${path}`)) return false;
  const folder = folderOf(module);
  return path.includes("/") || folder === folderOf(test) || folder === "." || ROOT_FOLDER.test(folder);
}

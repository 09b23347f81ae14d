// Folders that a repository's .gitattributes files mark as other people's code.
import { folderOf, join, nameOf } from "../base/paths.js";
import { compileGlobRules } from "../formats/glob.js";
import type { IsExcluded } from "./listing.js";
import { type Tree, textOrNothing } from "./tree.js";
import { isOwnPath } from "./vendored.js";

const ATTRIBUTE = /^([-!])?linguist-vendored(?:=(\w+))?$/;

// People mark "*.html" or "*" to steer GitHub's language bar, so only a mark on a named folder is believed.
const WHOLE_FOLDER = /[^*/]\/(?:\*\*?|\*\*\/\*)$/;

/** Undefined if nothing is marked. */
export async function markedVendored(tree: Tree): Promise<IsExcluded | undefined> {
  const found = tree.paths.filter((path) => path.endsWith(".gitattributes") && nameOf(path) === ".gitattributes");
  const rules: { glob: string; isVendored: boolean }[] = [];
  // A deeper file outranks a higher one, and a later line an earlier one.
  for (const path of found.filter(isOwnPath).sort((a, b) => a.length - b.length)) {
    for (const line of (await textOrNothing(tree, path)).split("\n")) {
      const [pattern = "", ...attributes] = line.trim().split(/\s+/);
      const mark = attributes.map((attribute) => ATTRIBUTE.exec(attribute)).findLast(Boolean);
      if (!mark || /^[#!]/.test(pattern)) continue;
      const isVendored = mark[1] === undefined && mark[2] !== "false";
      if (isVendored && !WHOLE_FOLDER.test(pattern)) continue;
      const anchored = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
      const glob = join(folderOf(path), anchored);
      if (!isVendored || !missesSubfolders(glob, tree.paths)) rules.push({ glob, isVendored });
    }
  }
  if (!rules.some(({ isVendored }) => isVendored)) return undefined;
  const isMarked = await compileGlobRules(rules.map(({ glob, isVendored }) => [glob, isVendored]));
  // Only files are marked: a later line may take back one file of a marked folder.
  const files = new Set(tree.paths);
  return (path) => files.has(path) && isMarked(path) === true;
}

/** "client/*" marks client/package.json but not client/src/. A copied library would be marked whole. */
function missesSubfolders(glob: string, paths: readonly string[]): boolean {
  if (!glob.endsWith("/*")) return false;
  const folder = glob.slice(0, -1);
  return paths.some((path) => path.startsWith(folder) && path.includes("/", folder.length));
}

// Lists a folder without git, by the same .gitignore rules.
import { type Dirent, readdirSync } from "node:fs";
import { FileError } from "../base/errors.js";
import { join, nameOf } from "../base/paths.js";
import { compileGitignore } from "../formats/gitignore.js";
import { causeOf, type Disk } from "./disk.js";
import { isDistManifest } from "./dist-packages.js";
import { MAX_BYTES, MAX_DEPTH, MAX_FILES } from "./limits.js";
import { decodeNames, isNotUtf8, nativePath } from "./names.js";
import { type Gap, unreadableFolder } from "./tree.js";
import { isVendoredFolder } from "./vendored.js";

/** What one .gitignore says of a path from the top of the walk. */
type Rules = (path: string) => boolean | undefined;

export function walk(root: string, read: Disk["read"]): { paths: string[]; gaps: Gap[] } {
  const paths: string[] = [];
  const gaps: Gap[] = [];

  function isVendored(folder: string): boolean {
    const isManifest = ({ name }: Dirent): boolean => isDistManifest(join(folder, name));
    if (!isVendoredFolder(folder.toLowerCase())) return false;
    return !(nameOf(folder) === "dist" && entriesOf(folder).some(isManifest));
  }

  function visit(folder: string, depth: number, inherited: Rules[]): void {
    const entries = entriesOf(folder);
    const hasRules = entries.some((entry) => entry.name === ".gitignore" && entry.isFile());
    const rules = hasRules ? [...rulesOf(folder), ...inherited] : inherited;
    for (const entry of entries) {
      if (paths.length > MAX_FILES) return;
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) {
        if ((entry.isFile() || entry.isSymbolicLink()) && !isIgnored(path, rules)) paths.push(path);
      } else if (!isVendored(path) && !isIgnored(`${path}/`, rules)) {
        // The index drops a path this deep, and names the limit.
        if (depth === MAX_DEPTH) paths.push(`${path}/…`);
        else visit(path, depth + 1, rules);
      }
    }
  }

  function entriesOf(folder: string): Dirent[] {
    try {
      return readFolder(nativePath(`${root}/${folder}`));
    } catch (error) {
      gaps.push(unreadableFolder(folder, causeOf(error)));
      return [];
    }
  }

  function rulesOf(folder: string): Rules[] {
    const file = join(folder, ".gitignore");
    try {
      const ignores = compileGitignore(read(file, MAX_BYTES.manifest));
      return [(path) => ignores(folder === "." ? path : path.slice(folder.length + 1))];
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      gaps.push({ code: error.code, file, message: error.message });
      return [];
    }
  }

  visit(".", 0, []);
  return { paths, gaps };
}

function readFolder(folder: string | Buffer): Dirent[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  if (!entries.some(({ name }) => isNotUtf8(name))) return entries;
  return readdirSync(folder, { withFileTypes: true, encoding: "buffer" }).map((entry) =>
    Object.assign(entry, { name: decodeNames(entry.name) }),
  );
}

/** The nearest .gitignore that speaks of a path decides, so a nested one can take it back in. */
function isIgnored(path: string, nearestFirst: Rules[]): boolean {
  for (const ignores of nearestFirst) {
    const verdict = ignores(path);
    if (verdict !== undefined) return verdict;
  }
  return false;
}

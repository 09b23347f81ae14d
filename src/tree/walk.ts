// Lists a folder without git, by the same .gitignore rules.
import { type Dirent, readdirSync } from "node:fs";
import { join as joinNative } from "node:path";
import ignore, { type Ignore } from "ignore";
import { join, nameOf } from "../base/paths.js";
import { isDistManifest } from "./dist-packages.js";
import { MAX_BYTES, MAX_DEPTH, MAX_FILES } from "./limits.js";
import { isVendoredFolder } from "./vendored.js";

interface Rules {
  /** How much of a path to cut to make it relative to the .gitignore. */
  cut: number;
  patterns: Ignore;
}

type Read = (path: string, maxBytes: number) => string;

export function walk(root: string, read: Read): string[] {
  const paths: string[] = [];

  function isVendored(folder: string): boolean {
    const isManifest = ({ name }: Dirent): boolean => isDistManifest(join(folder, name));
    if (!isVendoredFolder(folder.toLowerCase())) return false;
    return !(nameOf(folder) === "dist" && entriesOf(joinNative(root, folder)).some(isManifest));
  }

  function visit(folder: string, depth: number, inherited: Rules[]): void {
    const entries = entriesOf(joinNative(root, folder));
    const hasRules = entries.some((entry) => entry.name === ".gitignore" && entry.isFile());
    const rules = hasRules ? [...rulesOf(folder, read), ...inherited] : inherited;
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

  visit(".", 0, []);
  return paths;
}

/** Like git, passes over a folder that cannot be opened. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function rulesOf(folder: string, read: Read): Rules[] {
  try {
    const text = read(join(folder, ".gitignore"), MAX_BYTES.manifest);
    const patterns = ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
    return [{ cut: folder === "." ? 0 : folder.length + 1, patterns }];
  } catch {
    return [];
  }
}

/** The nearest .gitignore that speaks of a path decides, so a nested one can take it back in. */
function isIgnored(path: string, nearestFirst: Rules[]): boolean {
  for (const { cut, patterns } of nearestFirst) {
    const { ignored, unignored } = patterns.test(path.slice(cut));
    if (ignored || unignored) return ignored;
  }
  return false;
}

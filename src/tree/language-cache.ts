// The settings file in which other tools save a project's language. It is git-ignored, and lies at the git root.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import type { Diagnostics } from "../base/diagnostics.js";
import { FileError } from "../base/errors.js";
import { join } from "../base/paths.js";
import { openDisk } from "./disk.js";
import { findRepository } from "./git.js";
import { MAX_BYTES } from "./limits.js";
import { realFolder } from "./open.js";

const CACHE = ".ce-datascience/config.local.yaml";

/** Unlike a scan, the cache can answer for a folder that is there but cannot be read. */
export function locateFolder(path: string): { folder: string; isReadable: boolean } {
  try {
    return { folder: realFolder(path), isReadable: true };
  } catch (error) {
    if (!existsSync(path) || !statSync(path).isDirectory()) throw error;
    return { folder: realpathSync(path), isReadable: false };
  }
}

/** The root of the git checkout that a folder lies in, unless that is the folder itself or cannot be read. */
export function gitRootAbove(folder: string): string | undefined {
  const repository = findRepository(folder);
  if (!repository || repository.isBare || repository.root === folder) return undefined;
  return locateFolder(repository.root).isReadable ? repository.root : undefined;
}

/** The parsed file, from the git root or else the main checkout. Without git, the folder is its own root. */
export async function readLanguageCache(folder: string, diagnostics: Diagnostics): Promise<unknown> {
  const root = findRepository(folder)?.root ?? folder;
  const home = openDisk(root).kindOf(CACHE) ? root : mainCheckoutOf(root);
  if (home === undefined || !openDisk(home).kindOf(CACHE)) return undefined;
  try {
    const text = openDisk(home).read(CACHE, MAX_BYTES.manifest);
    return (await import("../formats/yaml.js")).parseYaml(text);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    // The way to the main checkout depends on the machine, so it stays out of the report.
    const file = join(relative(folder, root).replaceAll(sep, "/") || ".", CACHE);
    diagnostics.add(error.code, file, home === root ? error.message : `in the main checkout: ${error.message}`);
    return undefined;
  }
}

/** A linked worktree's .git is a file that points to `MAIN/.git/worktrees/NAME`. */
function mainCheckoutOf(root: string): string | undefined {
  try {
    const target = /^gitdir: (.+)/.exec(openDisk(root).read(".git", MAX_BYTES.manifest))?.[1];
    const worktrees = dirname(resolve(root, target ?? "."));
    const isLinked = basename(worktrees) === "worktrees" && basename(dirname(worktrees)) === ".git";
    return isLinked ? realFolder(dirname(dirname(worktrees))) : undefined;
  } catch {
    return undefined;
  }
}

// The file that holds the brief: the only file of a user's that stackprint edits.
import { accessSync, constants, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { UsageError } from "../../base/errors.js";
import { isInside } from "../../base/inside.js";
import { causeOf, replaceFile, targetOf } from "../../base/replace-file.js";
import { findRepository } from "../../tree/git.js";
import { MAX_BYTES } from "../../tree/limits.js";
import { realFolder } from "../../tree/open.js";
import { tooLarge } from "../../tree/tree.js";
import { withBlock } from "./block.js";

export interface BriefFile {
  file: string;
  /** The folder that the brief describes. */
  folder: string;
  /** Otherwise the file is only compared. */
  mayWrite: boolean;
}

/** Whether the file held this brief already. */
export function syncBrief(brief: string, { file, folder, mayWrite }: BriefFile): boolean {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats && /(^|[/\\])$/.test(file)) throw new Error("that is no file's name");
    if (stats && !stats.isFile()) throw new Error("it is not a regular file");
    if (stats && stats.size > MAX_BYTES.manifest) throw tooLarge(MAX_BYTES.manifest);
    const before = stats ? readFileSync(file) : Buffer.alloc(0);
    const after = withBlock(before, brief);
    if (after.equals(before)) return true;
    if (!mayWrite) return false;

    const target = targetOf(file);
    refuseLinkOut(resolve(file), target, realFolder(folder));
    // Renaming would replace even a read-only file.
    if (stats) accessSync(target, constants.W_OK);
    replaceFile(target, after, stats);
    return false;
  } catch (error) {
    throw new UsageError(`cannot ${mayWrite ? "write" : "check"} ${file}: ${causeOf(error)}`);
  }
}

/**
 * Refuses to write through a repository's link that leads out of its files. A link from AGENTS.md to a shell profile or
 * a git hook would get the brief's backticks run as commands.
 */
function refuseLinkOut(named: string, target: string, folder: string): void {
  const top = findRepository(folder)?.root ?? folder;
  const isOwn = [named, realpathSync.native(dirname(named))].some((path) => isInside(top, path));
  const staysInside = isInside(top, target) && !relative(top, target).toLowerCase().split(sep).includes(".git");
  if (isOwn && named !== target && !staysInside) {
    throw new Error(`a link leads out of the repository's files, to ${target}; name that file if you mean it`);
  }
}

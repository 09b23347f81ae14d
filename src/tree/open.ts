import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { UsageError } from "../base/errors.js";
import { cancellable } from "./cancel.js";
import { findRepository } from "./git.js";
import { isNotUtf8 } from "./names.js";
import type { Tree } from "./tree.js";
import { openWorkTree } from "./work-tree.js";

/** The folder at `path`: as it is on disk, or at a revision. A bare repository is read at HEAD. */
export async function openTree(path: string, ref?: string): Promise<Tree> {
  const root = realFolder(path);
  const repository = findRepository(root);
  if (ref === undefined && !repository?.isBare) return cancellable(await openWorkTree(root, repository));
  if (!repository) throw new UsageError(`${path} is not in a git repository, so it has no revision ${ref}`);
  const { openRevision } = await import("./revision.js");
  return cancellable(await openRevision(root, repository, ref ?? "HEAD"));
}

/** The real path of a folder that can be read. */
export function realFolder(path: string): string {
  try {
    const root = realpathSync.native(path);
    if (isNotUtf8(root) && !existsSync(root)) throw new UsageError(`cannot read ${path}: its full path is not UTF-8`);
    if (!statSync(root).isDirectory()) throw new UsageError(`${path} is not a folder`);
    accessSync(root, constants.R_OK | constants.X_OK);
    return root;
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(code === "ENOENT" ? `no such folder: ${path}` : `cannot read ${path} (${code})`);
  }
}

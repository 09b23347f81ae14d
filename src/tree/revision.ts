// A git revision, read from the object store with no checkout.
import { relative, sep } from "node:path";
import { UsageError } from "../base/errors.js";
import { callGit, type Repository, runGit, SUBMODULE_MODE, whyGitFailed } from "./git.js";
import { type BlobEntry, gitSnapshot, missingObjects } from "./git-snapshot.js";
import { viewSnapshot } from "./snapshot.js";
import type { Tree } from "./tree.js";

export async function openRevision(root: string, repository: Repository, ref: string): Promise<Tree> {
  const revision = await resolveRevision(repository, ref);
  const [listing, missing] = await Promise.all([
    runGit(repository, repository.root, ["ls-tree", "-r", "-z", "--full-tree", revision]),
    missingObjects(repository, revision),
  ]);
  if (listing === undefined) throw new UsageError(`the files of revision ${ref} are not in this clone`);

  const entries = new Map<string, BlobEntry>();
  const submodules = new Set<string>();
  for (const [, mode = "", id = "", path = ""] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)) {
    if (mode === SUBMODULE_MODE) submodules.add(path);
    else entries.set(path, { mode, id });
  }
  const folder = relative(repository.root, root).replaceAll(sep, "/") || ".";
  return viewSnapshot({ ...gitSnapshot(repository, entries, missing), submodules }, folder);
}

/** The object that a revision names. */
export async function resolveRevision(repository: Repository, ref: string): Promise<string> {
  const id = (
    await runGit(repository, repository.root, ["rev-parse", "--quiet", "--verify", "--end-of-options", ref])
  )?.trim();
  if (id === undefined || !/^[\da-f]+$/.test(id)) throw new UsageError(await whyNoRevision(repository, ref));
  return id;
}

async function whyNoRevision(repository: Repository, ref: string): Promise<string> {
  const result = await callGit(repository, repository.root, ["rev-parse", "--git-dir"]);
  if (result.status instanceof Error) return `reading revision ${ref} needs git, which is not on PATH`;
  return result.status === 0 ? `no such revision: ${ref}` : `cannot read revision ${ref}: ${whyGitFailed(result)}`;
}

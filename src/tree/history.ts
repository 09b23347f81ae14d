// What git's history says: where two revisions parted, and which files changed since.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, readlinkSync } from "node:fs";
import { UsageError } from "../base/errors.js";
import { findRepository, type Repository, runGit, SUBMODULE_MODE } from "./git.js";
import { nativePath } from "./names.js";
import { realFolder } from "./open.js";
import { resolveRevision } from "./revision.js";

function repositoryOf(path: string, ref: string): Repository {
  const repository = findRepository(realFolder(path));
  if (!repository) throw new UsageError(`${path} is not in a git repository, so it has no revision ${ref}`);
  return repository;
}

/** The commit that a folder's repository is at. Null without a repository, a commit, or git. */
export async function commitOf(path: string, ref = "HEAD"): Promise<string | null> {
  const repository = findRepository(realFolder(path));
  const args = ["rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`];
  return (repository && (await runGit(repository, repository.root, args))?.trim()) ?? null;
}

/** The last commit that two revisions share. */
export async function mergeBase(path: string, one: string, other = "HEAD"): Promise<string> {
  const repository = repositoryOf(path, one);
  const ids = [await resolveRevision(repository, one), await resolveRevision(repository, other)];
  const base = await runGit(repository, repository.root, ["merge-base", ...ids]);
  if (base) return base.trim();
  throw new UsageError(
    `${one} and ${other} share no commit in this clone; if it is shallow, fetch more of its history`,
  );
}

/** The files under a folder that differ from the merge base of `ref` and HEAD, in the work tree or the index. */
export async function changedSince(path: string, ref: string): Promise<string[]> {
  const [repository, folder, base] = [repositoryOf(path, ref), realFolder(path), await mergeBase(path, ref)];
  async function list(...args: string[]): Promise<string> {
    const output = await runGit(repository, folder, args);
    if (output === undefined) throw new UsageError(`git cannot list the changes in ${path}`);
    return output;
  }
  const [staged, untracked, index] = await Promise.all([
    list("diff-index", "--cached", "--name-only", "--relative", "--no-renames", "-z", base),
    list("ls-files", "-z", "--others", "--exclude-standard"),
    list("ls-files", "-z", "-t", "--stage", "--debug"),
  ]);
  return [...new Set([...staged.split("\0"), ...untracked.split("\0"), ...editedFiles(folder, index)])]
    .filter(Boolean)
    .sort();
}

/** The files under a folder that differ between two revisions. */
export async function changedBetween(path: string, one: string, other: string): Promise<string[]> {
  const repository = repositoryOf(path, one);
  const ids = [await resolveRevision(repository, one), await resolveRevision(repository, other)];
  const args = ["diff-tree", "-r", "--name-only", "--relative", "--no-renames", "-z", ...ids];
  const output = await runGit(repository, realFolder(path), args);
  if (output === undefined) throw new UsageError(`git cannot list the changes in ${path}`);
  return output.split("\0").filter(Boolean);
}

/** A tag, a mode, a blob's id and a path; then lines that hold the file's time and size when it was last staged. */
const INDEX_ENTRY = /(\w) (\d+) (\w+) \d\t([^\0]+)\0(?: +ctime.*\n +mtime: (\d+):(\d+)\n.*\n.*\n +size: (\d+))?/g;

/** `git diff` would find these, but it runs the filters that the repository's git config names. */
function editedFiles(folder: string, index: string): string[] {
  const edited: string[] = [];
  for (const [, tag, mode, id = "", path = "", seconds = 0, nanoseconds = 0, size] of index.matchAll(INDEX_ENTRY)) {
    const file = nativePath(`${folder}/${path}`);
    // S marks what a sparse checkout may leave out.
    if ((tag === "S" && !existsSync(file)) || mode === SUBMODULE_MODE) continue;
    try {
      const stats = lstatSync(file, { bigint: true });
      if (stats.mtimeNs === BigInt(seconds) * 10n ** 9n + BigInt(nanoseconds) && String(stats.size) === size) continue;
      const bytes = stats.isSymbolicLink() ? readlinkSync(file, "buffer") : stats.isFile() && readFileSync(file);
      if (!bytes || !isBlob(id, bytes)) edited.push(path);
    } catch {
      edited.push(path);
    }
  }
  return edited;
}

/** A checkout may have turned each LF into CRLF. */
function isBlob(id: string, bytes: Buffer): boolean {
  const fits = (content: Buffer): boolean =>
    createHash(id.length === 40 ? "sha1" : "sha256")
      .update(`blob ${content.length}\0`)
      .update(content)
      .digest("hex") === id;
  return fits(bytes) || fits(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1"));
}

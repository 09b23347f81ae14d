// A git revision, read from the object store with no checkout.
import { relative, sep } from "node:path";
import { UsageError } from "../base/errors.js";
import { Blobs, missingBlob } from "./blobs.js";
import { type Repository, runGit } from "./git.js";
import { viewSnapshot } from "./snapshot.js";
import type { Tree } from "./tree.js";

const LINK_MODE = "120000";

export async function openRevision(root: string, repository: Repository, ref: string): Promise<Tree> {
  const git = (...args: string[]): Promise<string | undefined> => runGit(repository, repository.root, args);
  const id = await resolveRevision(repository, ref);

  // Asked for a file that a partial clone lacks, cat-file dies. So learn first which those are.
  const [listing, objects] = await Promise.all([
    git("ls-tree", "-r", "-z", "--full-tree", id),
    git("rev-list", "--objects", "--quiet", "--missing=print", `${id}^{tree}`),
  ]);
  if (listing === undefined) throw new UsageError(`the files of revision ${ref} are not in this clone`);
  const missing = new Set(objects?.match(/(?<=^\?)\w+/gm));

  const entries = new Map<string, { mode: string; id: string }>();
  for (const [, mode = "", blob = "", path = ""] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)) {
    entries.set(path, { mode, id: blob });
  }

  let blobs: Blobs | undefined;
  return viewSnapshot(
    {
      paths: new Set(entries.keys()),
      isLink: (path) => entries.get(path)?.mode === LINK_MODE,
      read(path, maxBytes) {
        const blob = entries.get(path)?.id;
        if (blob === undefined || missing.has(blob)) throw missingBlob();
        blobs ??= new Blobs(repository);
        return blobs.read(blob, maxBytes);
      },
      close: () => blobs?.close(),
    },
    relative(repository.root, root).replaceAll(sep, "/") || ".",
  );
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
  const succeeds = async (...args: string[]): Promise<boolean> =>
    (await runGit(repository, repository.root, args)) !== undefined;
  if (!(await succeeds("--version"))) return `reading revision ${ref} needs git, which is not on PATH`;
  if (!(await succeeds("rev-parse", "--git-dir")))
    return `git cannot open ${repository.root}: it is damaged or not yours`;
  return `no such revision: ${ref}`;
}

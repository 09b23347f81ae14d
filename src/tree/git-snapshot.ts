// Files whose content lies in git's object store: those of a revision, or those that a sparse checkout leaves out.
import { Blobs } from "./blobs.js";
import { type Repository, runGit } from "./git.js";
import type { Snapshot } from "./snapshot.js";
import { NotInClone } from "./tree.js";

export interface BlobEntry {
  mode: string;
  id: string;
}

const LINK_MODE = "120000";

/** The objects of a revision that a partial clone lacks. Asked for one of them, cat-file would die. */
export async function missingObjects(repository: Repository, revision: string): Promise<Set<string>> {
  const args = ["rev-list", "--objects", "--quiet", "--missing=print", `${revision}^{tree}`];
  return new Set((await runGit(repository, repository.root, args))?.match(/(?<=^\?)\w+/gm));
}

export function gitSnapshot(
  repository: Repository,
  entries: ReadonlyMap<string, BlobEntry>,
  missing: ReadonlySet<string>,
): Snapshot {
  let blobs: Blobs | undefined;
  return {
    paths: new Set(entries.keys()),
    isLink: (path) => entries.get(path)?.mode === LINK_MODE,
    read(path, maxBytes) {
      const id = entries.get(path)?.id;
      if (id === undefined || missing.has(id)) throw new NotInClone();
      blobs ??= new Blobs(repository);
      return blobs.read(id, maxBytes);
    },
    close: () => blobs?.close(),
  };
}

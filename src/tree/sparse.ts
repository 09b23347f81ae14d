// What a sparse checkout leaves out is still part of the repository, so it is read from git. Otherwise a diff would
// call it removed, and a change would seem to affect fewer packages than it does.
import { memoize, unique } from "../base/collections.js";
import { folderOf } from "../base/paths.js";
import type { Disk } from "./disk.js";
import type { Repository } from "./git.js";
import { type BlobEntry, gitSnapshot, missingObjects } from "./git-snapshot.js";
import { viewSnapshot } from "./snapshot.js";
import type { Gap, Tree } from "./tree.js";

const MOST_NAMED = 3;

/** `skipped` are the files that git does not expect on disk. One that is there all the same is read from there. */
export async function withSkippedFiles(
  tree: Tree & Disk,
  repository: Repository,
  skipped: ReadonlyMap<string, BlobEntry>,
): Promise<Tree> {
  const absentFolder: (folder: string) => string | undefined = memoize((folder: string) =>
    folder === "." ? undefined : absentPart(folder),
  );
  /** The highest part of a path that is not on disk. */
  const absentPart = (path: string): string | undefined =>
    absentFolder(folderOf(path)) ?? (tree.kindOf(path) ? undefined : path);
  const absent = new Map([...skipped].filter(([path]) => absentPart(path) !== undefined));
  if (absent.size === 0) return tree;

  const stored = gitSnapshot(repository, absent, await missingObjects(repository, "HEAD"));
  // A link that is left out may lead to a file that is not.
  const read: Tree["read"] = (path, maxBytes) => (absent.has(path) ? stored : tree).read(path, maxBytes);
  const whole = viewSnapshot({ ...stored, paths: new Set(tree.paths), read }, ".");
  return {
    ...tree,
    gaps: [...tree.gaps, sparseNote(unique([...absent.keys()].flatMap((path) => absentPart(path) ?? [])))],
    kindOf: (path) => tree.kindOf(path) ?? whole.kindOf(path),
    read: (path, maxBytes) => (absent.has(path) ? whole : tree).read(path, maxBytes),
    close() {
      stored.close();
      tree.close();
    },
  };
}

function sparseNote(absent: readonly string[]): Gap {
  const more = absent.length > MOST_NAMED ? ` and ${absent.length - MOST_NAMED} more` : "";
  const named = `${absent.slice(0, MOST_NAMED).join(", ")}${more}`;
  return { code: "sparse-checkout", message: `not checked out, so read from git: ${named}` };
}

import { parse, relative, resolve, sep } from "node:path";
import { openDisk } from "./disk.js";
import type { Repository } from "./git.js";
import { listWithGit } from "./git-listing.js";
import type { Tree } from "./tree.js";

/** A folder on disk. git lists it ten times faster than a walk, so the walk is for where git cannot. */
export async function openWorkTree(root: string, repository: Repository | undefined): Promise<Tree> {
  const disk = openDisk(root);
  const fromTop = relative(repository?.root ?? parse(root).root, root);
  const position = fromTop === "" ? [] : fromTop.split(sep);
  const listed = repository && (await listWithGit(repository, root, position));
  const outerTrees: Tree[] = [];
  const tree = {
    ...disk,
    root,
    position,
    async from(folder: string): Promise<Tree> {
      const outer = await openWorkTree(resolve(root, folder), repository);
      outerTrees.push(outer);
      return outer;
    },
    close(): void {
      for (const outer of outerTrees) outer.close();
    },
  };

  if (
    repository &&
    listed &&
    (listed.paths.length > 0 || listed.gaps.some(({ code }) => code === "submodule-not-read"))
  ) {
    const checkout = { ...tree, paths: listed.paths, gaps: listed.gaps };
    if (listed.skipped.size === 0) return checkout;
    return (await import("./sparse.js")).withSkippedFiles(checkout, repository, listed.skipped);
  }
  // There is no repository, git failed, or it ignores the whole folder.
  const { paths, gaps } = (await import("./walk.js")).walk(root, disk.read);
  return { ...tree, paths, gaps: [...gaps, ...(listed?.gaps.filter(({ code }) => code === "git-failed") ?? [])] };
}

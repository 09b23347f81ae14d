import { parse, relative, resolve, sep } from "node:path";
import { type Disk, openDisk } from "./disk.js";
import { type Repository, runGit } from "./git.js";
import type { Tree } from "./tree.js";

/** A folder on disk. git lists it ten times faster than a walk, so the walk is for where git cannot. */
export async function openWorkTree(root: string, repository: Repository | undefined): Promise<Tree> {
  const disk = openDisk(root);
  const listed = repository ? await listWithGit(repository, root, disk) : [];
  const position = relative(repository?.root ?? parse(root).root, root);
  return {
    paths: listed.length > 0 ? listed : (await import("./walk.js")).walk(root, disk.read),
    position: position === "" ? [] : position.split(sep),
    ...disk,
    from: (folder) => openWorkTree(resolve(root, folder), repository),
    close() {},
  };
}

async function listWithGit(repository: Repository, root: string, disk: Disk): Promise<string[]> {
  const args = ["ls-files", "-z", "-t", "--cached", "--deleted", "--others", "--exclude-standard"];
  const paths: string[] = [];
  for (const entry of (await runGit(repository, root, args))?.split("\0") ?? []) {
    const tag = entry[0];
    const path = entry.slice(2);
    // A deleted file (R) follows its own entry, and one with a merge conflict has several.
    if (path === paths[paths.length - 1]) paths.pop();
    // A name that ends in a slash is another repository. S marks what a sparse checkout may have left out.
    if (path === "" || tag === "R" || path.endsWith("/") || (tag === "S" && !disk.kindOf(path))) continue;
    paths.push(path);
  }
  return paths;
}

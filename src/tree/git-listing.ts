// The files of a work tree, and what it holds that a scan cannot read, from one call of `git ls-files`.
import { isAscii } from "node:buffer";
import { folderOf } from "../base/paths.js";
import { callGit, type Repository, SUBMODULE_MODE, whyGitFailed } from "./git.js";
import type { BlobEntry } from "./git-snapshot.js";
import { decodeNames } from "./names.js";
import { type Gap, submoduleGap, unreadableFolder } from "./tree.js";

export interface GitListing {
  paths: string[];
  gaps: Gap[];
  /** Those of `paths` that git does not expect on disk, as in a sparse checkout. */
  skipped: Map<string, BlobEntry>;
}

const ARGS = ["ls-files", "-z", "-t", "--stage", "--cached", "--deleted", "--others", "--exclude-standard"];

/** `position` is the way from the top of the repository to `folder`. */
export async function listWithGit(
  repository: Repository,
  folder: string,
  position: readonly string[],
): Promise<GitListing> {
  const result = await callGit(repository, folder, ARGS);
  if (result.output === undefined) {
    const message = `${whyGitFailed(result)}, so files were chosen by .gitignore alone, and the answer may differ`;
    return { paths: [], gaps: [{ code: "git-failed", message }], skipped: new Map() };
  }
  const listing = parseListing(result.output);
  if (result.errors !== "") listing.gaps = listing.gaps.concat(unreadableFolders(result.errors, position));
  return listing;
}

/** An untracked file is "? PATH", and any other "TAG MODE ID STAGE\tPATH". */
function parseListing(bytes: Buffer): GitListing {
  // Decoded whole, one name beyond ASCII would make V8 hold every path at two bytes a character, which slows all later work.
  const output = bytes.toString("latin1");
  const isAllAscii = isAscii(bytes);
  const paths: string[] = [];
  const gaps = new Map<string, Gap>();
  const skipped = new Map<string, BlobEntry>();
  for (let start = 0, end = output.indexOf("\0"); end >= 0; start = end + 1, end = output.indexOf("\0", start)) {
    const tag = output[start];
    const pathStart = tag === "?" ? start + 2 : output.indexOf("\t", start) + 1;
    let path = output.slice(pathStart, end);
    if (!isAllAscii && /[\x80-\xff]/.test(path)) path = decodeNames(bytes.subarray(pathStart, end));
    // A deleted file (R) follows its own entry, and one with a merge conflict has several.
    if (path === paths[paths.length - 1]) paths.pop();
    if (tag === "R") gaps.delete(path);
    else if (tag === "?" && path.endsWith("/")) gaps.set(path, nestedRepository(path.slice(0, -1)));
    else if (tag !== "?" && output.startsWith(SUBMODULE_MODE, start + 2)) {
      gaps.set(path, submoduleGap(path === "./" ? "." : path));
    } else {
      paths.push(path);
      if (tag !== "S") continue;
      const [, mode = "", id = ""] = output.slice(start, pathStart).split(" ");
      skipped.set(path, { mode, id });
    }
  }
  return { paths, gaps: [...gaps.values()], skipped };
}

function nestedRepository(file: string): Gap {
  return { code: "nested-repository", file, message: "not read: it is another git repository" };
}

/** git only warns of a folder that it cannot list, and of each tracked file in one that it cannot enter. */
const WARNING = /^(?:warning: could not open directory '(.+)\/'|error: cannot lstat '(.+)'): (.+)$/gm;

function unreadableFolders(errors: string, position: readonly string[]): Gap[] {
  const prefix = position.map((name) => `${name}/`).join("");
  const causes = new Map<string, string>();
  for (const [, unlisted, file = "", cause = ""] of errors.matchAll(WARNING)) {
    const folder = unlisted ?? folderOf(file);
    if (folder.startsWith(prefix)) causes.set(folder.slice(prefix.length), cause.toLowerCase());
  }
  const isInAnother = (folder: string): boolean =>
    folder !== "." && (causes.has(folderOf(folder)) || isInAnother(folderOf(folder)));
  return [...causes]
    .filter(([folder]) => !isInAnother(folder))
    .map(([folder, cause]) => unreadableFolder(folder, cause));
}

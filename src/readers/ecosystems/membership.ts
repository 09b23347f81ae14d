import { compileGlobs } from "../../formats/glob.js";
import type { Files } from "../../tree/files.js";

/** What a workspace says of a folder. With "unlisted", no workspace further up may take the folder either. */
export type Verdict = "listed" | "excluded" | "unlisted" | undefined;

/** Takes a folder's path from the workspace's root. */
export type Membership = (folder: string) => Verdict;

/** The workspace that a package belongs to, if any, and whether a workspace excludes it. */
export interface Placement<Workspace> {
  workspace?: Workspace;
  isExcluded?: boolean;
}

/**
 * The nearest workspace above a folder that lists it, or else the one whose root it is. `workspaceAt` says whether
 * a folder is a workspace's root, and should compute that once (see `oncePerScan`).
 */
export async function placeInWorkspace<Workspace extends { membership?(folder: string): Verdict | Promise<Verdict> }>(
  files: Files,
  folder: string,
  workspaceAt: (files: Files, root: string) => Workspace | undefined | Promise<Workspace | undefined>,
): Promise<Placement<Workspace>> {
  let verdict: Verdict;
  for (const root of files.ancestors(folder).slice(1)) {
    const workspace = await workspaceAt(files, root);
    verdict = await workspace?.membership?.(files.relative(root, folder));
    if (verdict === "listed") return { workspace };
    if (verdict) break;
  }
  return { workspace: await workspaceAt(files, folder), isExcluded: verdict === "excluded" };
}

/** A glob that starts with "!" excludes too. */
export async function compileMembership(
  globs: readonly string[],
  excluded: readonly string[] = [],
): Promise<Membership> {
  const negated = globs.flatMap((glob) => (glob.startsWith("!") ? glob.slice(1) : []));
  const isListed = await compileGlobs(globs.filter((glob) => !glob.startsWith("!")));
  const isExcluded = await compileGlobs([...negated, ...excluded]);
  return (folder) => {
    if (isExcluded(folder)) return "excluded";
    return isListed(folder) ? "listed" : undefined;
  };
}

import { compileGlobs } from "../formats/glob.js";

/** What a workspace says of a folder, given by its path from the workspace's root. */
export type Membership = (folder: string) => "listed" | "excluded" | undefined;

/** The workspace that a package belongs to, if any, and whether one shuts it out. */
export interface Placement<Workspace> {
  workspace?: Workspace;
  isExcluded?: boolean;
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

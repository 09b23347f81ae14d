import { compileGlobs } from "../formats/glob.js";

/** What a workspace says of a folder, given by its path from the workspace's root. */
export type Membership = (folder: string) => "listed" | "excluded" | undefined;

export async function compileMembership(listed: readonly string[], excluded: readonly string[]): Promise<Membership> {
  const isListed = await compileGlobs(listed);
  const isExcluded = await compileGlobs(excluded);
  return (folder) => {
    if (isExcluded(folder)) return "excluded";
    return isListed(folder) ? "listed" : undefined;
  };
}

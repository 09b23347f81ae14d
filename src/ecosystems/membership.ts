/** What a workspace says of a folder, given by its path from the workspace's root. */
export type Membership = (folder: string) => "listed" | "excluded" | undefined;

export async function compileMembership(listed: readonly string[], excluded: readonly string[]): Promise<Membership> {
  const { compileGlobs } = await import("../formats/glob.js");
  const isListed = compileGlobs(listed);
  const isExcluded = compileGlobs(excluded);
  return (folder) => {
    if (isExcluded(folder)) return "excluded";
    return isListed(folder) ? "listed" : undefined;
  };
}

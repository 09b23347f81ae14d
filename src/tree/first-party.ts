import { compileGlobs } from "../formats/glob.js";
import { distPackages } from "./dist-packages.js";
import { Files } from "./files.js";
import type { IsExcluded } from "./listing.js";
import { markedVendored } from "./marked-vendored.js";
import type { Tree } from "./tree.js";

/** A tree's files, without those that it marks as vendored and those that the globs exclude. */
export async function firstPartyFiles(tree: Tree, globs: readonly string[]): Promise<Files> {
  const excluded = globs.length > 0 ? await compileGlobs(globs) : undefined;
  const vendored = await markedVendored(tree);
  const isLeftOut: IsExcluded | undefined =
    excluded && vendored ? (path) => excluded(path) || vendored(path) : (excluded ?? vendored);
  return new Files(tree, isLeftOut, await distPackages(tree));
}

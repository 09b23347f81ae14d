// A folder named dist is nearly always build output, but a workspace may have a member of that name.
import { folderOf, join } from "../base/paths.js";
import { type Tree, textOrNothing } from "./tree.js";

/** A build copies none of these into its output, except package.json. */
const MANIFEST =
  /(?:^|\/)dist\/(?:package\.json|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|go\.mod|pyproject\.toml)$/;

const LISTS_DIST = /"workspaces"\s*:[^\]]{0,5000}"(?:\.\/)?dist"|^ *- *["']?(?:\.\/)?dist["']? *$/m;

export function isDistManifest(path: string): boolean {
  return path.includes("dist/") && MANIFEST.test(path);
}

/** The folders named dist that are packages. */
export async function distPackages(tree: Tree): Promise<Set<string>> {
  const folders = new Set<string>();
  for (const manifest of tree.paths.filter(isDistManifest)) {
    const beside = (name: string): string => join(folderOf(folderOf(manifest)), name);
    // Beside another package.json it is the copy to publish, unless that one lists it as a member.
    if (manifest.endsWith("package.json") && tree.kindOf(beside("package.json"))) {
      const lists = ["package.json", "pnpm-workspace.yaml"].map((name) => textOrNothing(tree, beside(name)));
      if (!(await Promise.all(lists)).some((text) => LISTS_DIST.test(text))) continue;
    }
    folders.add(folderOf(manifest));
  }
  return folders;
}

// Which pom builds which folders as its modules.
import { folderOf, isAbove, join } from "../../../../base/paths.js";
import type { Files } from "../../../../tree/files.js";
import { placeInWorkspace, type Verdict } from "../../membership.js";
import { readPom } from "./pom.js";

/** The folder of the topmost pom that builds this folder as a module, or as a module's module. */
export async function aggregatorOf(files: Files, folder: string): Promise<string | undefined> {
  const found = [folder];
  const nextAt = (_: Files, root: string): { root: string; membership(path: string): Promise<Verdict> } | undefined =>
    found.includes(root)
      ? undefined
      : { root, membership: async (path) => ((await builds(files, root, path)) ? "listed" : undefined) };
  for (;;) {
    const { workspace } = await placeInWorkspace(files, folder, nextAt);
    if (!workspace) return found.slice(1).at(-1);
    found.push(workspace.root);
  }
}

/** Whether the pom in `root` lists a path, or lists a folder on the way to it whose pom does. */
async function builds(files: Files, root: string, path: string): Promise<boolean> {
  const file = files.pick(root, "pom.xml");
  if (!file) return false;
  // An unrelated pom above the scanned folder is not parsed, so that its faults are not reported.
  if (isAbove(root) && !mayList((await files.text(file)) ?? "", path)) return false;
  const { modules, findsModules } = await readPom(files, file);
  for (let module = path; module !== "."; module = folderOf(module)) {
    if (!modules.has(module) && !(findsModules && !module.includes("/"))) continue;
    return module === path || builds(files, join(root, module), path.slice(module.length + 1));
  }
  return false;
}

function mayList(pom: string, path: string): boolean {
  return pom.includes(path.replace(/\/.*/, "")) || pom.includes("<modelVersion>4.1");
}

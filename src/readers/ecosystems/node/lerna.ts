// Without the manager's own workspaces, Lerna installs each member apart.
import { at } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { readManifest } from "./manifest.js";

/** Whether only lerna.json lists the members, so that the manager knows nothing of them. */
export async function isLernaAlone(files: Files, root: string): Promise<boolean> {
  const file = files.pick(root, "lerna.json");
  if (!file || files.pick(root, "pnpm-workspace.yaml")) return false;
  return at(await files.json(file), "packages") !== undefined && !(await readManifest(files, root))?.data?.workspaces;
}

/** The root's lock file still holds a member's packages if they are hoisted, or if the root depends on its folder. */
export async function locksMember(files: Files, lockFile: string, root: string, folder: string): Promise<boolean> {
  const settings = ["lerna.json", "package.json"].flatMap((name) => files.pick(root, name) ?? []);
  const texts = await Promise.all(settings.map((file) => files.text(file)));
  if (texts.some((text) => /"hoist"|--hoist/.test(text ?? ""))) return true;
  return (await files.text(lockFile, "lock"))?.includes(`${files.relative(root, folder)}"`) === true;
}

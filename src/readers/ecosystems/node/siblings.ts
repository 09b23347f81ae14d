// A dependency may have the name of another member of its workspace. Whether the manager links that member or
// downloads the public package depends on its settings, and on whether the range allows the member's version.
import { isAbove, join } from "../../../base/paths.js";
import { textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { NodeDependency } from "./dependencies.js";
import { nodeManager } from "./manager.js";
import { readManifest } from "./manifest.js";
import { allowsVersion } from "./ranges.js";
import { rushAt } from "./rush.js";
import { pnpmSetting, yarnSetting } from "./settings.js";
import { membersOf } from "./workspace.js";

interface Sibling {
  folder: string;
  version: string | undefined;
}

/** Marks each dependency on a sibling's name as local or as downloaded. */
export async function linkSiblings(files: Files, root: string, dependencies: NodeDependency[]): Promise<void> {
  const siblings = await linkableSiblings(files, root);
  const { manager } = await nodeManager(files, root);
  for (const dependency of dependencies) {
    if (dependency.scope === "local") continue;
    const sibling = dependency.alias ? undefined : siblings.get(dependency.name);
    // pnpm also links a member where the range is a tag such as "latest".
    const isTag = manager === "pnpm" && /^[a-z]{2,}$/.test(dependency.range);
    if (sibling && (isTag || (await allowsVersion(dependency.range, sibling.version)))) {
      dependency.scope = "local";
      dependency.folder = sibling.folder;
    } else dependency.isDownloaded = true;
  }
}

/** The members that a plain range can link, by name. */
const linkableSiblings = oncePerScan(async (files, root): Promise<Map<string, Sibling>> => {
  if (!(await linksByRange(files, root))) return new Map();
  const inside = await membersByName(files, root);
  if (!isAbove(root)) return inside;
  // A scan of one member lists none of the others, so the workspace is listed from its root.
  const all = await membersByName(await files.from(root), ".");
  for (const member of all.values()) member.folder = join(root, member.folder);
  return new Map([...all, ...inside]);
});

async function membersByName(files: Files, root: string): Promise<Map<string, Sibling>> {
  const members = new Map<string, Sibling>();
  for (const folder of await membersOf(files, root)) {
    const data = (await readManifest(files, folder))?.data;
    const name = textAt(data, "name");
    if (name !== undefined) members.set(name, { folder, version: textAt(data, "version") });
  }
  return members;
}

/** Whether a plain range such as "^1.0.0" can link a member. `workspace:` always does. */
async function linksByRange(files: Files, root: string): Promise<boolean> {
  const { manager, major } = await nodeManager(files, root);
  if (manager === "yarn") return (await yarnSetting(files, root, "enableTransparentWorkspaces")) !== "false";
  // Lerna and Rush link members themselves, where pnpm has no workspace.
  if (manager !== "pnpm" || (await rushAt(files, root)) || !files.pick(root, "pnpm-workspace.yaml")) return true;
  const setting = await pnpmSetting(files, root, "linkWorkspacePackages");
  return setting === undefined ? major !== undefined && major < 9 : setting !== "false";
}

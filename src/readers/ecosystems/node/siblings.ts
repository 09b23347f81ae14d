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

/** A large workspace may list hundreds of these. They are read only for a package that may use one. */
const FIXTURE = /(?:^|[/_-])fixtures?_*\//;

/** Marks each dependency on a sibling's name as local or as downloaded. `folder` is that of their package. */
export async function linkSiblings(
  files: Files,
  root: string,
  folder: string,
  dependencies: NodeDependency[],
): Promise<void> {
  // A range that any version fits is how a member names a sibling that is never published.
  const mayUseFixture =
    FIXTURE.test(folder) ||
    dependencies.some(({ range, scope }) => scope !== "local" && /^(?:\*|\D?0\.0\.\d)$/.test(range));
  const siblings = await (mayUseFixture ? allSiblings : siblingsOutsideFixtures)(files, root);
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

const allSiblings = oncePerScan((files, root) => linkableSiblings(files, root, true));
const siblingsOutsideFixtures = oncePerScan((files, root) => linkableSiblings(files, root, false));

/** The members that a plain range can link, by name. */
async function linkableSiblings(files: Files, root: string, withFixtures: boolean): Promise<Map<string, Sibling>> {
  if (!(await linksByRange(files, root))) return new Map();
  const inside = await membersByName(files, root, withFixtures);
  if (!isAbove(root)) return inside;
  // A scan of one member lists none of the others, so the workspace is listed from its root.
  const all = await membersByName(await files.from(root), ".", withFixtures);
  for (const member of all.values()) member.folder = join(root, member.folder);
  return new Map([...all, ...inside]);
}

async function membersByName(files: Files, root: string, withFixtures: boolean): Promise<Map<string, Sibling>> {
  const members = new Map<string, Sibling>();
  for (const folder of await membersOf(files, root)) {
    if (!withFixtures && FIXTURE.test(folder)) continue;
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

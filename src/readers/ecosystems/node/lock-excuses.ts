// Why a lock file may hold a version that a package.json rules out, and still be up to date.
import { folderOf } from "../../../base/paths.js";
import { escapeRegExp } from "../../../formats/lines.js";
import { at } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, LockExcuse } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import { SECTIONS } from "./manifest.js";
import { overridesOf, type Workspace } from "./workspace.js";

export async function whyLockDiffers(
  files: Files,
  lockFile: string,
  { file, data }: Manifest,
  workspace: Workspace | undefined,
  { name, alias = name }: Dependency,
): Promise<LockExcuse | undefined> {
  // A peer need not be installed for this package. And outside a workspace, a lock file above is another package's.
  const isOnlyPeer = SECTIONS.every((section) => section === "peerDependencies" || !at(data, section, alias));
  if (isOnlyPeer || (!workspace?.membership && folderOf(lockFile) !== folderOf(file))) return "unrelated";
  // An override under the bare name is already in the dependency's range. Others have a selector: "**/a", "b>a", "a@<2".
  const selector = new RegExp(`(?:^|[/>])${escapeRegExp(alias)}(?:@|$)`);
  const keys = [...(workspace?.overrides() ?? overridesOf(data)).keys()];
  if (keys.some((key) => key !== alias && selector.test(key))) return "overridden";
  // A pnpmfile may rewrite any manifest. Rush writes one itself.
  const hasHooks =
    files.pick(folderOf(lockFile), ".pnpmfile.cjs", ".pnpmfile.mjs", "pnpm-config.json") ??
    /^pnpmfileChecksum:/m.test((await files.text(lockFile, "lock")) ?? "");
  return hasHooks ? "overridden" : undefined;
}

// Rust: Cargo.toml and Cargo.lock, alone or in a workspace.

import { at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { readAliases } from "./aliases.js";
import { commandsOf } from "./commands.js";
import { readDependencies } from "./dependencies.js";
import { lockedDependencies, lockedVersion } from "./lock.js";
import { readManifest } from "./manifest.js";
import { oldestRust, pinnedRust } from "./rust-version.js";
import { findWorkspace } from "./workspace.js";

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "Cargo.toml");
  if (!file && isLeftoverLock(folder)) return undefined;
  const manifest = file === undefined ? undefined : await readManifest(files, file);
  const { workspace, isExcluded } = await findWorkspace(files, folder);
  const lockFile = files.pick(workspace?.folder ?? folder, "Cargo.lock");
  const isFuzzer = at(manifest?.table, "package", "metadata", "cargo-fuzz") === true;
  const basics: PackageFacts = {
    ...soleManager("cargo", lockFile),
    manifests: file ? [file] : [],
    workspace: workspace?.folder,
    kind: isExcluded ? "fixture" : isFuzzer ? "support" : undefined,
    dependencies: [],
    mustBeLocked: () => true,
    lockedDependencies: async () => (lockFile ? lockedDependencies(files, lockFile) : []),
    defaultCommands: file ? {} : { install: "cargo fetch", add: "cargo add" },
  };
  if (!manifest) return basics;

  const root = workspace?.manifest ?? manifest;
  const name = textAt(manifest.table, "package", "name");
  const pinned = await pinnedRust(files, enclosingFolders(files, folder, workspace?.folder));
  const scripts = await readAliases(files, folder);
  const hasMembers = workspace?.folder === folder && workspace.hasMembers;
  return {
    ...basics,
    name,
    version: textAt(manifest.table, "package", "version") ?? textAt(root.table, "workspace", "package", "version"),
    toolchains: [pinned, oldestRust(manifest, root)].filter((stated) => stated !== undefined),
    ...readDependencies(manifest, root),
    lockedVersion: async (dependency) => lockFile && lockedVersion(files, lockFile, name ?? "", dependency),
    scripts,
    defaultCommands: isFuzzer ? {} : await commandsOf(files, folder, manifest.table, hasMembers),
  };
}
export { prerequisites } from "./prerequisites.js";
export * from "./programs.js";

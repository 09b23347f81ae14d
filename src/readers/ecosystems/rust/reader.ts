// Rust: Cargo.toml and Cargo.lock, alone or in a workspace.

import { plainVersion } from "../../../base/versions.js";
import { at, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { enclosingFolders, nearestFile } from "../folders.js";
import { closestVersion, isLeftoverLock, tomlLockVersions } from "../locks.js";
import { soleManager } from "../manager.js";
import { canonicalName } from "../registry.js";
import { pinnedRuntime } from "../runtime.js";
import { commandsOf } from "./commands.js";
import { readDependencies } from "./dependencies.js";
import { CRATES } from "./registry.js";
import { findWorkspace } from "./workspace.js";

const PINS = { files: [], tools: ["rust"] };

const canonical = (name: string): string => canonicalName(CRATES, name);
const lockedVersions = oncePerScan((files, path) => tomlLockVersions(files, path, canonical));

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "Cargo.toml");
  if (!file && isLeftoverLock(folder)) return undefined;
  const table = file === undefined ? undefined : await files.toml(file);
  const { workspace, isExcluded } = await findWorkspace(files, folder);
  const lockFile = files.pick(workspace?.folder ?? folder, "Cargo.lock");
  const project = { ...soleManager("cargo", lockFile), manifests: file ? [file] : [], workspace: workspace?.folder };
  const isFuzzer = at(table, "package", "metadata", "cargo-fuzz") === true;
  const kind = isExcluded ? "fixture" : isFuzzer ? "support" : undefined;
  if (!file || !table) return { ...project, kind, dependencies: [], defaultCommands: {} };

  const root = workspace?.manifest ?? table;
  return {
    ...project,
    kind,
    name: textAt(table, "package", "name"),
    runtimeVersion: (await toolchain(files, folder, workspace?.folder)) ?? oldestRust(table, root),
    dependencies: readDependencies({ file, table, text: (await files.text(file)) ?? "" }, root),
    async lockedVersion({ name, version }) {
      const locked = lockFile ? await lockedVersions(files, lockFile) : undefined;
      return closestVersion(locked?.get(canonical(name)) ?? [], version);
    },
    defaultCommands: isFuzzer ? {} : commandsOf(files, folder, table),
  };
}

async function toolchain(files: Files, folder: string, workspace: string | undefined): Promise<string | undefined> {
  const file = nearestFile(files, enclosingFolders(files, folder, workspace), "rust-toolchain", "rust-toolchain.toml");
  if (file === undefined) return pinnedRuntime(files, folder, workspace, PINS);
  // The older file holds either TOML or the bare channel. "stable" and "nightly" name no version.
  return /^[ \t]*(?:channel[ \t]*=[ \t]*["'])?(\d+\.\d+(?:\.\d+)?)/m.exec((await files.text(file)) ?? "")?.[1];
}

function oldestRust(manifest: Table, root: Table): string | undefined {
  const own = at(manifest, "package", "rust-version");
  const inherits = manifest.package === undefined || at(own, "workspace") === true;
  return plainVersion(inherits ? textAt(root, "workspace", "package", "rust-version") : textAt(own));
}

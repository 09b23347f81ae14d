// Rust: Cargo.toml and Cargo.lock, alone or in a workspace.
import { at, type Table, textAt } from "../../formats/values.js";
import { type Files, oncePerScan } from "../../tree/files.js";
import { isAbove } from "../../tree/paths.js";
import { plainVersion } from "../../versions.js";
import type { Project } from "../ecosystem.js";
import { closestVersion, tomlLockVersions } from "../locks.js";
import { chooseManager, locksIn } from "../manager.js";
import { canonicalName } from "../registries.js";
import { pinnedRuntime } from "../runtime.js";
import { cargoCommands } from "./commands.js";
import { readDependencies } from "./dependencies.js";
import { placeCrate } from "./workspace.js";

const canonical = (name: string): string => canonicalName("cargo", name);
const lockedVersions = oncePerScan((files, path) => tomlLockVersions(files, path, canonical));

/** A lock file alone makes a package only at the top: further down it is a leftover. */
export async function read(files: Files, folder: string): Promise<Project | undefined> {
  const file = files.pick(folder, "Cargo.toml");
  if (!file && folder !== ".") return undefined;
  const table = file === undefined ? undefined : await files.toml(file);
  const { workspace, isExcluded } = await placeCrate(files, folder);
  const locks = locksIn(files, workspace?.folder ?? folder, { "Cargo.lock": "cargo" });
  const choice = chooseManager(files, { locks, usual: "cargo" });
  const project = { ...choice, manifests: file ? [file] : [], workspace: workspace?.folder };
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
      const locked = choice.lockFile === undefined ? undefined : await lockedVersions(files, choice.lockFile);
      return closestVersion(locked?.get(canonical(name)) ?? [], version);
    },
    defaultCommands: isFuzzer ? {} : cargoCommands(files, folder, table),
  };
}

async function toolchain(files: Files, folder: string, workspace: string | undefined): Promise<string | undefined> {
  for (const ancestor of files.ancestors(folder)) {
    if (isAbove(ancestor) && ancestor !== workspace) continue;
    const file = files.pick(ancestor, "rust-toolchain", "rust-toolchain.toml");
    if (file === undefined) continue;
    // The older file holds either TOML or the bare channel. "stable" and "nightly" name no version.
    return /^[ \t]*(?:channel[ \t]*=[ \t]*["'])?(\d+\.\d+(?:\.\d+)?)/m.exec((await files.text(file)) ?? "")?.[1];
  }
  return pinnedRuntime(files, folder, workspace, { files: [], tools: ["rust"] });
}

function oldestRust(manifest: Table, root: Table): string | undefined {
  const own = at(manifest, "package", "rust-version");
  const inherits = manifest.package === undefined || at(own, "workspace") === true;
  return plainVersion(inherits ? textAt(root, "workspace", "package", "rust-version") : textAt(own));
}

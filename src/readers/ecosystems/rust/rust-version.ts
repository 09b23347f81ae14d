// The versions of Rust that a crate asks for.
import type { ToolchainVersion } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { nearestFile } from "../folders.js";
import { manifestText } from "../text.js";
import { type Manifest, readManifest } from "./manifest.js";

/** From the nearest toolchain file in `folders`. Channels such as "stable" and "nightly" name no version. */
export async function pinnedRust(files: Files, folders: string[]): Promise<ToolchainVersion | undefined> {
  const file = nearestFile(files, folders, "rust-toolchain", "rust-toolchain.toml");
  if (file === undefined) return undefined;
  const text = await manifestText(files, file);
  // The older file holds either TOML or the bare channel.
  const toml = text.includes("=") ? await readManifest(files, file) : undefined;
  const version = /^\d+\.\d+(?:\.\d+)?/.exec(textAt(toml?.table, "toolchain", "channel") ?? text.trim())?.[0];
  if (version === undefined) return undefined;
  return { id: "rust", version, kind: "pinned", file, line: toml?.lineOf("toolchain", "channel") ?? 1 };
}

/** `rust-version`, which a crate may inherit from `root`. */
export function oldestRust(manifest: Manifest, root: Manifest): ToolchainVersion | undefined {
  const own = ["package", "rust-version"];
  const inherits = manifest.table.package === undefined || at(manifest.table, ...own, "workspace") === true;
  const { file, table, lineOf } = inherits ? root : manifest;
  const keys = inherits ? ["workspace", ...own] : own;
  const version = plainVersion(textAt(table, ...keys));
  return version === undefined ? undefined : { id: "rust", version, kind: "minimum", file, line: lineOf(...keys) };
}

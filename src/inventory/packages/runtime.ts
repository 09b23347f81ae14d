// The version of Node.js, Python, Go and so on that one package asks for.
import { folderOf, isAbove, isWithin } from "../../base/paths.js";
import type { ToolchainVersion } from "../../base/terms.js";
import { nearestPin } from "../../readers/ecosystems/runtime.js";
import type { Files } from "../../tree/files.js";
import type { KnownVersion } from "../dependencies/versions.js";
import type { AnalysedPackage } from "./package.js";

/** The nearest pin, in a version file or a manifest, else the floor that its manifests state. */
export async function runtimeOf(
  files: Files,
  { path, ecosystem, facts }: AnalysedPackage,
): Promise<KnownVersion | undefined> {
  const [runtime] = ecosystem.toolchains;
  if (!runtime) return undefined;
  const pin = await nearestPin(files, path, facts.workspace, runtime);
  const stated = facts.toolchains?.find(({ id }) => id === runtime.id);
  const chosen = pin && !(stated && isNearerPin(stated, pin)) ? pin : stated;
  if (!chosen) return undefined;
  return { version: chosen.version, versionKind: chosen.kind === "minimum" ? "minimum" : "pinned" };
}

function isNearerPin({ kind, file }: ToolchainVersion, other: ToolchainVersion): boolean {
  const [folder, otherFolder] = [folderOf(file), folderOf(other.file)];
  if (kind !== "pinned" || folder === otherFolder || isAbove(folder)) return false;
  return isAbove(otherFolder) || isWithin(otherFolder, folder);
}

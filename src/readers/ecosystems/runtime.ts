// The versions that version files and version managers pin in a folder.
import type { ToolchainVersion } from "../../base/terms.js";
import type { Files } from "../../tree/files.js";
import { managedVersions, versionFileLines } from "../automation/version-files.js";
import { enclosingFolders } from "./folders.js";
import { namesOf, releaseOf, type Toolchain } from "./toolchain.js";

/** The pins of one folder, the one that wins first. */
export async function pinsIn(files: Files, folder: string, toolchain: Toolchain): Promise<ToolchainVersion[]> {
  const written = [];
  for (const name of toolchain.versionFiles ?? []) {
    const file = files.pick(folder, name);
    if (file) written.push(...(await versionFileLines(files, file)));
  }
  const names = namesOf(toolchain);
  written.push(...(await managedVersions(files, folder)).filter(({ tool }) => names.includes(tool)));
  return written.flatMap(({ text, file, line }) => {
    const version = releaseOf(toolchain, text);
    return version ? [{ id: toolchain.id, version, kind: "pinned", file, line }] : [];
  });
}

/** The pin that holds for a folder, looking no higher than its workspace. */
export async function nearestPin(
  files: Files,
  folder: string,
  workspace: string | undefined,
  toolchain: Toolchain,
): Promise<ToolchainVersion | undefined> {
  for (const ancestor of enclosingFolders(files, folder, workspace)) {
    const [pin] = await pinsIn(files, ancestor, toolchain);
    if (pin) return pin;
  }
  return undefined;
}

/** `nearestPin` for a tool that is given by its version files and its names in version managers. */
export async function pinnedRuntime(
  files: Files,
  folder: string,
  workspace: string | undefined,
  pins: { files: readonly string[]; tools: readonly string[] },
): Promise<string | undefined> {
  const [id = "", ...aliases] = pins.tools;
  return (await nearestPin(files, folder, workspace, { id, name: id, aliases, versionFiles: pins.files }))?.version;
}

import { plainVersion } from "../../../base/versions.js";
import { textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { enclosingFolders, nearestFile } from "../folders.js";
import { lockText } from "../locks.js";
import { pinnedRuntime } from "../runtime.js";

const PINS = { files: [".flutter-version"], tools: ["flutter"] };
const ENTRY = /^ {2}["']?(\w+)["']?:\n(?: {4}.*\n){0,12}? {4}version: ["']?([^\s"']+)/gm;

/** The versions in pubspec.lock. What comes with an SDK is locked at 0.0.0, so Flutter's is the one under `sdks`. */
export const lockedVersions = oncePerScan(async (files, path): Promise<Map<string, string | undefined>> => {
  const text = await lockText(files, path);
  const versions = new Map<string, string | undefined>();
  if (text === undefined) return versions;
  for (const [, name = "", version] of text.matchAll(ENTRY)) if (version !== "0.0.0") versions.set(name, version);
  // It is empty or broken, and the parser can tell which.
  if (versions.size === 0) await files.yaml(path, "lock");
  const flutter = /^ {2}flutter: ["']?([^\n"']+)/m.exec(text)?.[1];
  if (flutter !== undefined) versions.set("flutter", plainVersion(flutter));
  return versions;
});

/** The Flutter release that FVM or another version manager pins. A channel such as "stable" is none. */
export async function pinnedFlutter(
  files: Files,
  folder: string,
  workspace: string | undefined,
): Promise<string | undefined> {
  const file = nearestFile(files, enclosingFolders(files, folder, workspace), ".fvmrc", ".fvm/fvm_config.json");
  if (file === undefined) return withoutChannel(await pinnedRuntime(files, folder, workspace, PINS));
  const settings = await files.json(file);
  return withoutChannel(textAt(settings, "flutter") ?? textAt(settings, "flutterSdkVersion"));
}

function withoutChannel(pin: string | undefined): string | undefined {
  return plainVersion(pin?.replace(/[@-](?:stable|beta|dev|master)$/, ""));
}

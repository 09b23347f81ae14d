// The releases of Dart and Flutter that a package asks for.
import type { ToolchainVersion } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { lineOf } from "../../../formats/lines.js";
import { textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Requirement } from "../facts.js";
import { enclosingFolders, nearestFile } from "../folders.js";
import { requirementOf } from "../requirement.js";
import { pinnedRuntime } from "../runtime.js";
import { statedToolchain } from "../stated-toolchain.js";
import { EXACT, type Pubspec, sectionLines } from "./dependencies.js";
import { lockedFlutter } from "./lock.js";

const FLUTTER_PINS = { files: [".flutter-version"], tools: ["flutter"] };

/** The pubspec's `environment`, and the Flutter release that FVM pins. */
export async function sdksOf(
  files: Files,
  folder: string,
  workspace: string | undefined,
  pubspec: Pubspec,
): Promise<ToolchainVersion[]> {
  const stated = (id: string, key: string): ToolchainVersion[] => {
    const requirement = requirementOf(textAt(pubspec.table, "environment", key), EXACT);
    // Dart 3 takes "<3.0.0" for "<4.0.0" in a package that has null safety, and pub ignores an upper bound on Flutter.
    const isBoundIgnored = id === "flutter" || /^(?:\^|>= ?)2\.1[2-9]/.test(requirement.declared ?? "");
    const line = sectionLines(pubspec.text)(`environment ${key}`);
    return statedToolchain(
      id,
      isBoundIgnored ? { ...requirement, declared: undefined } : requirement,
      pubspec.file,
      line,
    );
  };
  return [...stated("dart", "sdk"), ...(await fvmPin(files, folder, workspace)), ...stated("flutter", "flutter")];
}

/** The version of Flutter as a framework: a pin, else the pubspec's floor, else the lock file's. */
export async function flutterVersion(
  files: Files,
  folder: string,
  workspace: string | undefined,
  sdks: readonly ToolchainVersion[],
  lockFile: string | undefined,
): Promise<Requirement> {
  const stated = sdks.find(({ id }) => id === "flutter");
  if (stated?.kind === "pinned") return { version: stated.version, versionKind: "pinned" };
  const pinned = withoutChannel(await pinnedRuntime(files, folder, workspace, FLUTTER_PINS));
  if (pinned) return { version: pinned, versionKind: "pinned" };
  return { version: stated?.version ?? plainVersion(lockFile && (await lockedFlutter(files, lockFile))) };
}

/** A channel such as "stable" is no version. */
async function fvmPin(files: Files, folder: string, workspace: string | undefined): Promise<ToolchainVersion[]> {
  const file = nearestFile(files, enclosingFolders(files, folder, workspace), ".fvmrc", ".fvm/fvm_config.json");
  if (file === undefined) return [];
  const settings = await files.json(file);
  const version = withoutChannel(textAt(settings, "flutter") ?? textAt(settings, "flutterSdkVersion"));
  const line = lineOf((await files.text(file)) ?? "", /"flutter(?:SdkVersion)?"/);
  return version ? [{ id: "flutter", version, kind: "pinned", file, line }] : [];
}

function withoutChannel(pin: string | undefined): string | undefined {
  return plainVersion(pin?.replace(/[@-](?:stable|beta|dev|master)$/, ""));
}

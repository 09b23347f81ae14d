// Xcode projects. A project.pbxproj runs to megabytes, so it is searched for the few objects that matter.
import { unique } from "../../../base/collections.js";
import { folderOf, join, nameOf, resolve } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { lineFinder } from "../../../formats/lines.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { manifestText } from "../text.js";
import type { Manifest } from "./manifest.js";
import { addressOf } from "./swiftpm.js";

const REMOTE_PACKAGE = /isa = XCRemoteSwiftPackageReference;[^}]{0,1000}/g;
const LOCAL_PACKAGE =
  /(?:isa = XCLocalSwiftPackageReference|lastKnownFileType = wrapper);[^}]{0,300}?\b(?:relativePath|path) = "?([^";]+)/g;

/** Building for a simulator needs no signing certificate. */
const DESTINATIONS = new Map([
  ["iphoneos", "iOS Simulator"],
  ["macosx", "macOS"],
  ["appletvos", "tvOS Simulator"],
  ["watchos", "watchOS Simulator"],
  ["xros", "visionOS Simulator"],
]);

export async function readXcodeProject(files: Files, file: string): Promise<Manifest> {
  const text = await manifestText(files, file);
  const bundle = folderOf(file);
  const name = nameOf(bundle).replace(/\.xcodeproj$/i, "");
  return {
    name,
    dependencies: [...remotePackages(file, text), ...localPackages(files, file, text)],
    commands: commandsOf(files, bundle, name, text),
  };
}

function remotePackages(file: string, text: string): Dependency[] {
  const lineAt = lineFinder(text);
  return [...text.matchAll(REMOTE_PACKAGE)].flatMap(({ 0: object, index }): Dependency[] => {
    const url = /repositoryURL = "?([^";]+)/.exec(object);
    if (!url?.[1]) return [];
    const declared = /\b(?:minimumVersion|version) = "?([^";]+)/.exec(object)?.[1];
    const versionKind = object.includes("exactVersion") ? "pinned" : "minimum";
    const requirement = { declared, version: plainVersion(declared), versionKind } as const;
    return [{ name: addressOf(url[1]), ...requirement, scope: "runtime", file, line: () => lineAt(index + url.index) }];
  });
}

/** Since Xcode 15 a local package is an XCLocalSwiftPackageReference. Older projects list its folder as a "wrapper". */
function localPackages(files: Files, file: string, text: string): Dependency[] {
  const lineAt = lineFinder(text);
  return [...text.matchAll(LOCAL_PACKAGE)].flatMap(({ 1: path = "", index }): Dependency[] => {
    const folder = resolve(folderOf(folderOf(file)), path);
    if (!folder || !files.pick(folder, "Package.swift")) return [];
    return [{ name: nameOf(folder), scope: "local", folder, file, line: () => lineAt(index) }];
  });
}

/** There is only a build command. Tests need the name of an installed simulator, which no file gives. */
function commandsOf(files: Files, bundle: string, name: string, text: string): Commands {
  const folder = folderOf(bundle);
  const schemes = files.inFolder(join(bundle, "xcshareddata/xcschemes")).map(({ path }) => nameOf(path));
  // Without shared schemes, Xcode makes one for each target.
  const hasScheme =
    schemes.length > 0 ? schemes.includes(`${name}.xcscheme`) : text.includes(`PBXNativeTarget "${name}"`);
  if (!hasScheme || name.startsWith("-")) return {};
  const usesWorkspace = files.pick(folder, "Podfile", `${name}.xcworkspace/contents.xcworkspacedata`);
  const container = usesWorkspace
    ? `-workspace ${shellPath(`${name}.xcworkspace`)}`
    : `-project ${shellPath(nameOf(bundle))}`;
  const sdks = unique([...text.matchAll(/\bSDKROOT = (\w+)/g)].map(([, sdk = ""]) => sdk));
  // A watch app, or a target for any platform, is built as part of the phone's app.
  const [sdk = "", ...rivals] = sdks.includes("iphoneos") ? sdks.filter((s) => s !== "watchos" && s !== "auto") : sdks;
  const platform = DESTINATIONS.get(sdk);
  if (!platform || rivals.length > 0) return {};
  const destination = shellWord(`generic/platform=${platform}`);
  return { build: `xcodebuild ${container} -scheme ${shellWord(name)} -destination ${destination} build` };
}

// Xcode projects. A project.pbxproj runs to megabytes, so it is searched for the few objects that matter.
import { mergeConflict } from "../../formats/invalid.js";
import { lineAt } from "../../formats/lines.js";
import type { Commands } from "../../report.js";
import { shellPath, shellWord } from "../../shell.js";
import type { Files } from "../../tree/files.js";
import { folderOf, join, nameOf } from "../../tree/paths.js";
import { plainVersion } from "../../versions.js";
import type { Dependency } from "../ecosystem.js";
import type { Manifest } from "./manifest.js";
import { identityOf } from "./swiftpm.js";

const REMOTE_PACKAGE = /isa = XCRemoteSwiftPackageReference;([^}]{0,1000})/g;

/** Building for a simulator needs no signing certificate. */
const SIMULATORS = new Map([
  ["iphoneos", "iOS"],
  ["appletvos", "tvOS"],
  ["watchos", "watchOS"],
  ["xros", "visionOS"],
]);

export async function readXcodeProject(files: Files, file: string): Promise<Manifest> {
  const text = (await files.text(file)) ?? "";
  const conflict = mergeConflict(text);
  if (conflict) files.diagnostics.add(conflict.code, file, conflict.message);
  const bundle = folderOf(file);
  const name = nameOf(bundle).replace(/\.xcodeproj$/i, "");
  return {
    name,
    swiftVersion: /\bSWIFT_VERSION = "?(\d[\d.]*)/.exec(text)?.[1],
    dependencies: [...text.matchAll(REMOTE_PACKAGE)].flatMap(({ 1: fields = "", index }): Dependency[] => {
      const url = /repositoryURL = "?([^";]+)/.exec(fields)?.[1];
      const version = plainVersion(/\b(?:minimumVersion|version) = "?([^";]+)/.exec(fields)?.[1]);
      return url
        ? [{ name: identityOf(url), version, scope: "runtime", file, line: () => lineAt(text, index) + 1 }]
        : [];
    }),
    commands: commandsOf(files, bundle, name, text),
  };
}

/** Tests need the name of an installed simulator, which no file gives. */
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
  const simulator = SIMULATORS.get(/\bSDKROOT = (\w+)/.exec(text)?.[1] ?? "");
  const destination = simulator ? ` -destination 'generic/platform=${simulator} Simulator'` : "";
  return { build: `xcodebuild ${container} -scheme ${shellWord(name)}${destination} build` };
}

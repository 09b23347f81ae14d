import { join } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import type { Files } from "../../../tree/files.js";
import type { Declaration } from "../facts.js";

/** What `flutter build` calls the product of each platform's folder. */
const BUILD_TARGETS = { android: "apk", ios: "ios", web: "web", linux: "linux", macos: "macos", windows: "windows" };

interface PubPackage {
  folder: string;
  name?: string;
  tool: "flutter" | "dart";
  declared: Declaration[];
}

export function commandsOf(files: Files, { folder, name, tool, declared }: PubPackage): Commands {
  const has = (child: string): boolean => files.folders.has(join(folder, child));
  const canTest = has("test") && declared.some((used) => used.name === "test" || used.name === "flutter_test");
  const isApp = tool === "flutter" && files.pick(join(folder, "lib"), "main.dart") !== undefined;
  const [target, another] = Object.entries(BUILD_TARGETS).filter(([platform]) => has(platform));
  return {
    install: `${tool} pub get`,
    add: `${tool} pub add`,
    ...(isApp && { dev: "flutter run" }),
    ...(isApp && target && !another && { build: `flutter build ${target[1]}` }),
    ...(canTest && { test: `${tool} test` }),
    lint: `${tool} analyze`,
    format: "dart format .",
    ...(tool === "dart" && files.pick(join(folder, "bin"), `${name}.dart`) && { start: "dart run" }),
  };
}

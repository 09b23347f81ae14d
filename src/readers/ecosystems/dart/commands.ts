import { join } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import { asTable, at } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { commandsFromScripts } from "../scripts.js";

/** What `flutter build` calls the product of each platform's folder. */
const BUILD_TARGETS = { android: "apk", ios: "ios", web: "web", linux: "linux", macos: "macos", windows: "windows" };

interface PubPackage {
  folder: string;
  name?: string;
  tool: "flutter" | "dart";
  dependencies: Dependency[];
}

export function commandsOf(files: Files, { folder, name, tool, dependencies }: PubPackage): Commands {
  const has = (child: string): boolean => files.folders.has(join(folder, child));
  const canTest = has("test") && dependencies.some((used) => used.name === "test" || used.name === "flutter_test");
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

export function melosCommands(settings: unknown): Commands {
  const names = Object.keys(asTable(at(settings, "scripts")));
  return {
    install: "melos bootstrap",
    ...(names.includes("analyze") && { lint: "melos run analyze" }),
    ...commandsFromScripts(names, (name) => `melos run ${name}`),
  };
}

import { join } from "../../../base/paths.js";
import { shellPath } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Declaration } from "../facts.js";
import { foldersHolding } from "../folders.js";

/** What `flutter build` calls the product of each platform's folder. The first two can be built on any system. */
const BUILD_TARGETS = { android: "apk", web: "web", linux: "linux", macos: "macos", windows: "windows", ios: "ios" };

interface PubPackage {
  folder: string;
  pubspec: Table;
  tool: "flutter" | "dart";
  declared: Declaration[];
}

export async function commandsOf(files: Files, { folder, pubspec, tool, declared }: PubPackage): Promise<Commands> {
  const hasRunner = declared.some(({ name }) => name === "test" || name === "flutter_test");
  const hasProgram = files.pick(join(folder, "bin"), `${textAt(pubspec, "name")}.dart`);
  return {
    install: `${tool} pub get`,
    add: `${tool} pub add`,
    ...(tool === "flutter" && (await applicationCommands(files, folder, pubspec))),
    ...(hasRunner && foldersWithTests(files, ".").has(join(folder, "test")) && { test: `${tool} test` }),
    lint: `${tool} analyze`,
    format: "dart format .",
    ...(tool === "dart" && hasProgram && { start: "dart run" }),
  };
}

const foldersWithTests = oncePerScan((files) =>
  foldersHolding(files.find("*.dart").filter(({ name }) => name.endsWith("_test.dart"))),
);

/** An Android app with flavours builds only when one is named. Each may have its own main file. */
async function applicationCommands(files: Files, folder: string, pubspec: Table): Promise<Commands> {
  const preset = textAt(pubspec, "flutter", "default-flavor");
  const flavor = preset ?? (await androidFlavor(files, folder));
  const entry = files.pick(folder, `lib/main_${flavor}.dart`, "lib/main.dart");
  if (!entry) return {};
  const target = entry.endsWith("/main.dart") ? "" : ` --target ${shellPath(files.relative(folder, entry))}`;
  const options = `${flavor && !preset ? ` --flavor ${flavor}` : ""}${target}`;
  const [product] = Object.entries(BUILD_TARGETS).flatMap(([platform, name]) =>
    files.folders.has(join(folder, platform)) && (platform !== "android" || flavor !== undefined) ? [name] : [],
  );
  const mode = product === "apk" && !(await canSignRelease(files, folder)) ? " --debug" : "";
  return { dev: `flutter run${options}`, ...(product && { build: `flutter build ${product}${mode}${options}` }) };
}

export async function canSignRelease(files: Files, folder: string): Promise<boolean> {
  const script = androidScript(files, folder);
  return !script || !(await (await import("../jvm/gradle/signing.js")).lacksReleaseKey(files, script, folder));
}

function androidScript(files: Files, folder: string): string | undefined {
  return files.pick(join(folder, "android/app"), "build.gradle.kts", "build.gradle");
}

/** "" if the app has no flavours, and undefined if its script computes them. */
async function androidFlavor(files: Files, folder: string): Promise<string | undefined> {
  const script = androidScript(files, folder);
  if (!script) return "";
  const [{ flavorIn }, { statementsOf }] = await Promise.all([
    import("../jvm/gradle/android.js"),
    import("../jvm/statements.js"),
  ]);
  return flavorIn(await statementsOf(files, script));
}

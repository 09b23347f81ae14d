import path from "node:path";
import { expect, test } from "vitest";
import { detectStack } from "../../src/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { commit, kinds, repo, scan, technology, versions } from "../support.js";
import { commandsFor, dependenciesOf, graphOf } from "./reading.js";

const APP = "name: ferry\ndependencies:\n  # provider: ^5.0.0\n  flutter:\n    sdk: flutter\n  provider: ^6.0.0\n";

const LOCK = `packages:
  flutter:
    dependency: "direct main"
    description: flutter
    source: sdk
    version: "0.0.0"
  provider:
    dependency: "direct main"
    description:
      name: provider
      url: "https://pub.example.com"
    source: hosted
    version: "6.1.2"
sdks:
  dart: ">=3.5.0 <4.0.0"
  flutter: ">=3.22.0"
`;

test("reads dependencies, with versions from the lock file", async () => {
  const report = await scan({ "pubspec.yaml": `${APP}environment:\n  sdk: ">=3.5.0 <4.0.0"\n`, "pubspec.lock": LOCK });
  expect(versions(report)).toEqual({ flutter: "3.22.0", provider: "6.1.2" });
  expect(technology(report, "provider")?.evidence[0]?.line).toBe(6);
  expect(report.packages).toMatchObject([{ name: "ferry", runtimeVersion: "3.5.0" }]);
});

test.each([
  [{ ".fvmrc": { flutter: "3.29.2" } }, "3.29.2"],
  [{ ".fvm/fvm_config.json": { flutterSdkVersion: "3.27.1@beta" } }, "3.27.1"],
  [{ ".tool-versions": "flutter 3.27.4-stable\n" }, "3.27.4"],
  [{ ".fvmrc": { flutter: "stable" } }, "3.24.0"],
])("Flutter's version is the pinned one, else the environment's: %j", async (pin, version) => {
  const report = await scan({
    "pubspec.yaml": `${APP}environment:\n  flutter: ^3.24.0\n`,
    "pubspec.lock": LOCK,
    ...pin,
  });
  expect(versions(report).flutter).toBe(version);
});

test("Flutter's version is never the lock file's 0.0.0", async () => {
  const report = await scan({ "pubspec.yaml": APP, "pubspec.lock": LOCK.slice(0, LOCK.indexOf("sdks:")) });
  expect(versions(report)).toEqual({ flutter: null, provider: "6.1.2" });
});

test.each([
  [{ "pubspec.yaml": `${APP}dependency_overrides:\n  provider: 5.0.0\n` }, { flutter: null, provider: "5.0.0" }],
  [
    { "pubspec.yaml": APP, "pubspec_overrides.yaml": "dependency_overrides:\n  provider:\n    path: ../p\n" },
    { flutter: null },
  ],
])("an override decides: %j", async (contents, expected) => {
  expect(versions(await scan(contents))).toEqual(expected);
});

test("a pub workspace shares its lock file, and needs Flutter if a member does", async () => {
  const root = commit(
    repo({
      "pubspec.yaml": "name: _\nworkspace:\n  - apps/*\n",
      "pubspec.lock": LOCK,
      "apps/ferry/pubspec.yaml": `resolution: workspace\n${APP}`,
    }),
  );
  expect((await detectStack(root)).commands.install).toBe("flutter pub get");
  expect(versions(await detectStack(path.join(root, "apps/ferry")))).toEqual({ flutter: "3.22.0", provider: "6.1.2" });
});

test("Melos gives the root its commands, and leaves out what it ignores", async () => {
  const report = await scan({
    "melos.yaml":
      "packages:\n  - packages/**\nignore:\n  - packages/old\nscripts:\n  analyze: dart run melos exec -- dart analyze\n  test:\n    run: b\n",
    "packages/ferry/pubspec.yaml": "name: ferry\n",
    "packages/old/pubspec.yaml": APP,
  });
  expect(kinds(report)).toEqual({ ".": "main", "packages/ferry": "main", "packages/old": "fixture" });
  expect(report.commands).toEqual({
    install: "melos bootstrap",
    test: "melos run test",
    lint: "melos run analyze",
    typecheck: "melos run analyze",
    format: "dart format .",
  });
});

test("a Flutter app's commands; it is built for a platform that any system can build", async () => {
  const app = {
    "pubspec.yaml": `${APP}dev_dependencies:\n  flutter_test:\n    sdk: flutter\n`,
    "lib/main.dart": "",
    "test/a_test.dart": "",
    "web/index.html": "",
  };
  expect((await scan(app)).commands).toEqual({
    install: "flutter pub get",
    add: "flutter pub add",
    dev: "flutter run",
    start: "flutter run",
    typecheck: "flutter analyze",
    build: "flutter build web",
    test: "flutter test",
    lint: "flutter analyze",
    format: "dart format .",
  });
  expect((await scan({ ...app, "linux/main.cc": "" })).commands.build).toBe("flutter build web");
});

test("a Dart program's commands", async () => {
  expect((await scan({ "pubspec.yaml": "name: ferry\ndependencies:\n", "bin/ferry.dart": "" })).commands).toEqual({
    install: "dart pub get",
    add: "dart pub add",
    lint: "dart analyze",
    typecheck: "dart analyze",
    format: "dart format .",
    start: "dart run",
  });
});

test("a broken lock file leaves the declared version", async () => {
  const report = await scan({ "pubspec.yaml": APP, "pubspec.lock": "packages: [" });
  expect(versions(report)).toEqual({ flutter: null, provider: "6.0.0" });
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "pubspec.lock" }]);
});

test("an app with flavours names one, with its own main file, and has no test command without a test", async () => {
  const app = {
    "pubspec.yaml": `${APP}dev_dependencies:\n  flutter_test:\n    sdk: flutter\n`,
    "android/app/build.gradle": "android { productFlavors { production {}\n development {} } }",
    "lib/main_development.dart": "",
    "test/helpers.dart": "",
  };
  const options = "--flavor development --target lib/main_development.dart";
  const { commands } = await scanMemory(app);
  expect(commands).toMatchObject({ dev: `flutter run ${options}`, build: `flutter build apk ${options}` });
  expect(commands.test).toBeUndefined();
});

test("one file is tested, analysed and formatted alone", async () => {
  const ferry = { "pubspec.yaml": "name: ferry\ndev_dependencies:\n  test: any\n", "test/a_test.dart": "" };
  expect(await commandsFor(ferry, "test/a_test.dart")).toMatchObject({
    test: "dart test test/a_test.dart",
    lint: "dart analyze test/a_test.dart",
    format: "dart format test/a_test.dart",
  });
});

test("the SDK and a package by its path are no dependencies, and the lock file is listed whole", async () => {
  const ferry = {
    "pubspec.yaml": `${APP}  tides:\n    path: tides\n`,
    "pubspec.lock": LOCK.replace(
      "sdks:",
      '  nested:\n    dependency: transitive\n    source: hosted\n    version: "1.0.0"\nsdks:',
    ),
    "tides/pubspec.yaml": "name: tides\n",
  };
  expect(await graphOf("Dart", ferry)).toEqual({ ".": ["tides"], tides: [] });
  expect(await dependenciesOf(ferry)).toEqual([
    "provider 6.1.2 locked runtime pubspec.yaml:6",
    "nested 1.0.0 locked runtime pubspec.lock:14 indirect",
  ]);
});

test("a Melos script whose `exec` holds the command", async () => {
  const pubspec = `name: all
workspace: [app]
melos:
  scripts:
    verify:
      exec:
        command: dart test
        concurrency: 1
`;
  const report = await scanMemory({
    "pubspec.yaml": pubspec,
    "app/pubspec.yaml": "name: app\nresolution: workspace\n",
  });
  expect(report.commands.test).toBe("melos run verify");
});

parserProperties("pubspec.lock", LOCK, { "pubspec.yaml": APP });

parserProperties("pubspec.yaml", APP);
parserProperties(
  "melos.yaml",
  "packages:\n  - libs/*\nscripts:\n  test: dart test\n  lint:\n    steps: [test, dart analyze]\n",
);

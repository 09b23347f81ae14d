import { expect, test } from "vitest";
import { SWIFT } from "../../src/readers/ecosystems/swift/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { kinds, scan, technology, versions } from "../support.js";
import { commandsFor, dependenciesOf, graphOf, importsOf, purlsOf } from "./reading.js";

const VAPOR = "https://example.com/vapor/Vapor.git";
const manifest = (dependencies, platforms = "") => `// swift-tools-version: 5.10
let package = Package(name: "Feed", platforms: [${platforms}], dependencies: [
  // .package(url: "https://example.com/a/Alamofire", from: "5.0.0"),
  ${dependencies}
], targets: [.executableTarget(name: "App"), .testTarget(name: "AppTests")])`;

const pbxproj = `{ 1 /* Build configuration list for PBXNativeTarget "My App" */ = { SDKROOT = iphoneos; };
  2 = { isa = XCRemoteSwiftPackageReference;
    repositoryURL = "git@example.com:a/Alamofire.git";
    requirement = { kind = upToNextMajorVersion; minimumVersion = 5.8.0; };
  };
  3 = { isa = XCLocalSwiftPackageReference; relativePath = Packages/Feed; };
}`;
const podfile =
  "target 'App' do\n  pod 'Alamofire/Core', '~> 5.0'\n  # pod 'RxSwift'\n  pod 'RealmSwift', :path => '../realm'\nend\n";

test.each([
  [`.package(url: "${VAPOR}", from: "4.89.0")`, "4.89.0"],
  [`.package(\n name: "Other",\n url: "${VAPOR}/",\n .upToNextMinor(from: "4.89.0"))`, "4.89.0"],
  [`.package(url: "${VAPOR}", "4.0.0"..<"5.0.0")`, "4.0.0"],
  ['.package(id: "vapor.vapor", exact: "4.1.0")', "4.1.0"],
  [`.package(url: "${VAPOR}", branch: "5.x")`, null],
])("reads %s", async (dependency, version) => {
  expect(versions(await scan({ "Package.swift": manifest(dependency) }))).toEqual({ vapor: version });
});

test.each([
  { version: 1, object: { pins: [{ package: "Server", repositoryURL: VAPOR, state: { version: "4.99.1" } }] } },
  { version: 3, pins: [{ identity: "vapor", location: VAPOR, state: { version: "4.99.1" } }] },
])("Package.resolved of version $version gives the version", async (resolved) => {
  const report = await scan({
    "Package.swift": manifest(`.package(url: "${VAPOR}", from: "4.0.0"), .package(path: "../Alamofire")`),
    "Package.resolved": resolved,
  });
  expect(versions(report)).toEqual({ vapor: "4.99.1" });
  expect(technology(report, "vapor").evidence[0]).toMatchObject({ file: "Package.swift", line: 4 });
  expect(report.packages).toMatchObject([{ name: "Feed", packageManager: "swiftpm", runtimeVersion: "5.10" }]);
  expect(report.commands).toEqual({
    install: "swift package resolve",
    build: "swift build",
    test: "swift test",
    start: "swift run",
  });
});

test("an Xcode project belongs to the folder that holds it, and pins its local packages", async () => {
  const report = await scan({
    "My App.xcodeproj/project.pbxproj": pbxproj,
    "My App.xcodeproj/project.xcworkspace/xcshareddata/swiftpm/Package.resolved": {
      pins: [{ location: VAPOR, state: { version: "4.99.1" } }],
    },
    "Packages/Feed/Package.swift": manifest(`.package(url: "${VAPOR}", from: "4.0.0")`, ".iOS(.v17)"),
  });
  expect(kinds(report)).toEqual({ ".": "main", "Packages/Feed": "main" });
  expect(versions(report)).toMatchObject({ alamofire: "5.8.0", vapor: "4.99.1" });
  expect(report.packages.map(({ commands }) => commands)).toEqual([
    {
      build:
        "xcodebuild -project 'My App.xcodeproj' -scheme 'My App' -destination 'generic/platform=iOS Simulator' build",
    },
    { install: "swift package resolve" },
  ]);
});

test("pods take the installed version, and local or transitive ones do not count", async () => {
  const report = await scan({
    Podfile: podfile,
    "Podfile.lock": "PODS:\n  - A (1.0):\n    - Alamofire (= 5.1.0)\n  - Alamofire/Core (5.9.1)\n  - RxSwift (6.0.0)\n",
  });
  expect(versions(report)).toEqual({ alamofire: "5.9.1" });
  expect(report).toMatchObject({
    packageManager: "cocoapods",
    confidence: "HIGH",
    commands: { install: "pod install" },
  });
});

test("a source file that is named Package.swift is no manifest", async () => {
  expect((await scan({ "Models/Package.swift": "struct Package {}" })).packages).toEqual([]);
});

test("a requirement says how firm it is, and a package by its path is an edge", async () => {
  const feed = {
    "Package.swift": manifest(`.package(url: "${VAPOR}", from: "4.0.0"),
      .package(url: "https://example.com/a/log", exact: "1.5.4"), .package(path: "Core")`),
    "Core/Package.swift": manifest(""),
  };
  expect(await graphOf("Swift", feed)).toEqual({ ".": ["Core"], Core: [] });
  expect(await dependenciesOf(feed)).toEqual([
    "example.com/a/log 1.5.4 pinned runtime Package.swift:5",
    "example.com/vapor/Vapor 4.0.0 minimum runtime Package.swift:4",
  ]);
});

test("Podfile.lock is listed whole, each pod once", async () => {
  const lock = "PODS:\n  - Alamofire/Core (5.9.1):\n    - Nested\n  - Alamofire/More (5.9.1)\n  - Nested (1.0.0)\n";
  expect(await purlsOf({ Podfile: podfile, "Podfile.lock": lock })).toEqual([
    "pkg:cocoapods/Alamofire@5.9.1",
    "pkg:cocoapods/Nested@1.0.0",
  ]);
});

test("a Package.resolved without pins is named", async () => {
  const feed = {
    "Package.swift": manifest(`.package(url: "${VAPOR}", from: "4.0.0")`),
    "Package.resolved": '{"a": 1}',
  };
  expect((await scanMemory(feed)).diagnostics).toMatchObject([{ code: "invalid-file", file: "Package.resolved" }]);
});

test("a tool's settings give its command, for one file too", async () => {
  const feed = { "Package.swift": manifest(""), ".swiftlint.yml": "", ".swiftformat": "" };
  expect(await commandsFor(feed, "Tests/FeedTests.swift")).toMatchObject({
    test: "swift test --filter FeedTests",
    lint: "swiftlint lint Tests/FeedTests.swift",
    format: "swiftformat Tests/FeedTests.swift",
  });
});

parserProperties("Package.swift", manifest(`.package(url: "${VAPOR}", from: "4.0.0")`));
parserProperties("App.xcodeproj/project.pbxproj", pbxproj);
parserProperties("Podfile", podfile);

test("an import may have attributes and an access level", () => {
  const source =
    "public import Vapor\n@preconcurrency @_spi(Private) internal import struct NIO.Buffer\n// import No\n";
  expect(importsOf(SWIFT, source)).toEqual(["Vapor", "NIO"]);
});

test("the pods of a test target, and those for debug builds alone, are for development", async () => {
  const Podfile = `target 'App' do
  pod 'Reveal', :configurations => ['Debug']
  target 'AppTests' do
    inherit! :search_paths

    pod 'Quick'
  end
  pod 'SnapKit'
end`;
  expect(await dependenciesOf({ Podfile })).toEqual([
    "Quick development Podfile:6",
    "Reveal development Podfile:2",
    "SnapKit runtime Podfile:8",
  ]);
});

parserProperties(
  "Podfile.lock",
  'PODS:\n  - Alamofire (5.9.1)\n  - "Firebase/Core (11.0.0)":\n    - A\nCOCOAPODS: 1.15.2\n',
  {
    Podfile: "pod 'Alamofire'",
  },
);
parserProperties("Package.resolved", `{"pins": [\n{"location": "${VAPOR}", "state": {"version": "4.1.0"}}\n]}`, {
  "Package.swift": manifest(`.package(url: "${VAPOR}", from: "4.0.0")`),
});

test("a pod's options may go on in the next line", async () =>
  expect(
    await dependenciesOf({ Podfile: "pod 'Feed',\n  :path => '../feed'\npod 'Alamofire'\n", "A.swift": "" }),
  ).toEqual(["Alamofire runtime Podfile:3"]));

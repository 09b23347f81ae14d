import { expect, test } from "vitest";
import { parserProperties } from "../properties.js";
import { kinds, scan, technology, versions } from "../support.js";
import { dependenciesOf } from "./reading.js";

const lists = `PROJECT(viewer CXX)
set(BOOST_MIN 1.83)
# find_package(OpenCV)
#[[
find_package(OpenCV) ]]
message("find_package(OpenCV)")
include(CTest)
include(Libraries)
add_subdirectory(\${CMAKE_CURRENT_SOURCE_DIR}/core)
add_subdirectory(examples)
CPMAddPackage("gh:catchorg/Catch2@3.5.2")
`;

const recipe = `class App(ConanFile):
    url = "a/1.0"
    requires = (
        "boost/[>=1.80 <2]",
    )
    exports = "opencv/1"
    def requirements(self):
        # self.requires("opencv/4.9.0")
        self.requires("qt/6.7.0", override=True)
        self.test_requires("gtest/1.14.0@me/stable")
    def build(self):
        pass
`;

test("a project takes in the folders that it adds and the modules that it includes, but not its examples", async () => {
  const report = await scan({
    "CMakeLists.txt": lists,
    "cmake/Libraries.cmake": "FetchContent_Declare(\n googletest\n GIT_TAG release-1.12.1)",
    "core/CMakeLists.txt": "project(core)\nfind_package(Boost ${BOOST_MIN} REQUIRED)",
    "examples/CMakeLists.txt": "find_package(Qt6)",
    "unused/CMakeLists.txt": "find_package(Qt6)",
    "external/copy/CMakeLists.txt": "project(copy)\nfind_package(Qt6)",
    "plugin/CMakeLists.txt": "project(plugin)",
  });
  expect(report.packages.filter(({ kind }) => kind === "main")).toMatchObject([{ path: "." }, { path: "plugin" }]);
  expect(versions(report)).toEqual({ boost: "1.83", googletest: "1.12.1", catch2: "3.5.2", cmake: null });
  expect(technology(report, "boost").evidence[0]).toMatchObject({ file: "core/CMakeLists.txt", line: 2 });
  expect(report.packages[0]).toMatchObject({ name: "viewer", packageManager: "cmake" });
  expect(report.commands).toEqual({ build: "cmake -B build && cmake --build build", test: "ctest --test-dir build" });
});

test("presets give the commands, unless they are for one system", async () => {
  const using = (...names) => names.map((name) => ({ name, configurePreset: name }));
  const report = await scan({
    "CMakeLists.txt": "project(a)",
    "CMakePresets.json": {
      configurePresets: [{ name: "base", hidden: true }, { name: "windows" }, { name: "debug" }],
      buildPresets: using("base", "windows", "debug"),
      testPresets: using("windows", "debug"),
    },
  });
  expect(report.commands).toEqual({
    build: "cmake --preset debug && cmake --build --preset debug",
    test: "ctest --preset debug",
  });
});

test("conanfile.py is read as text, and conan.lock gives versions", async () => {
  const report = await scan({
    "conanfile.py": recipe,
    "main.cpp": "int main() {}\n".repeat(20),
    "conan.lock": { requires: ["boost/1.85.0#a%1", "qt/6.7.0#b"] },
  });
  expect(versions(report)).toEqual({ boost: "1.85.0", googletest: "1.14.0" });
  expect(report).toMatchObject({ packageManager: "conan", commands: { build: "conan build . --build=missing" } });
});

test("conanfile.txt outranks the oldest version that CMake accepts", async () => {
  const report = await scan({
    "conanfile.txt":
      "[requires]\nboost/1.85.0\n# qt/6.7.0\n[options]\nopencv/*:shared=True\n[generators]\nCMakeToolchain\n",
    "CMakeLists.txt": "project(a)\nfind_package(Boost 1.70)",
  });
  expect(versions(report)).toEqual({ boost: "1.85.0", cmake: null });
  expect(report.commands.install).toBe("conan install . --build=missing --output-folder=build");
});

test("a vcpkg override outranks a minimum, and a port is no package", async () => {
  const report = await scan({
    "vcpkg.json": {
      dependencies: [{ name: "boost", "version>=": "1.80.0" }],
      features: { tests: { dependencies: ["gtest"] } },
      overrides: [
        { name: "boost", version: "1.84.0#2" },
        { name: "opencv", version: "4.9.0" },
      ],
    },
    "ports/qt/vcpkg.json": { dependencies: ["opencv"] },
    "ports/qt/portfile.cmake": "",
  });
  expect(kinds(report)).toEqual({ ".": "main" });
  expect(technology(report, "boost").version).toBe("1.84.0");
  expect(technology(report, "opencv")).toBeUndefined();
  expect(report).toMatchObject({ packageManager: "vcpkg", commands: { install: "vcpkg install" } });
});

test("an unclosed call and a folder outside are told", async () => {
  const report = await scan({ "CMakeLists.txt": "add_subdirectory(../lib lib)\nfind_package(Boost" });
  expect(versions(report)).toEqual({ boost: null, cmake: null });
  expect(report.diagnostics.map(({ code }) => code)).toEqual(["include-not-followed", "invalid-file"]);
});

parserProperties("CMakeLists.txt", lists);
parserProperties("conanfile.py", recipe);
parserProperties("conanfile.txt", "[requires]\nboost/[>=1.80 <2]\nzlib/1.3@a/b#c\n[tool_requires]\ncmake/3.28.1\n");

parserProperties("vcpkg.json", '{"dependencies": [\n"boost",\n{"name": "qtbase", "version>=": "6.5.0#1"}\n]}');
parserProperties("conan.lock", '{"requires": [\n"boost/1.84.0#ab%1.2"\n]}', {
  "conanfile.txt": "[requires]\nboost/[>=1]",
});

test.each([
  ["URL https://example.com/2.80/kit-2.80.4.tar.xz", "2.80.4 pinned "],
  ["URL https://example.com/v1.2.3/kit-ubuntu-22.04.zip", "1.2.3 pinned "],
  ["GIT_TAG v3.0.0-rc1", "3.0.0-rc1 pinned "],
  ["GIT_TAG v1.14.x", ""],
])("the version of a download: %s", async (source, version) =>
  expect(
    await dependenciesOf({ "CMakeLists.txt": `project(app)\nFetchContent_Declare(kit ${source})`, "a.c": "" }),
  ).toEqual([`kit ${version}runtime CMakeLists.txt:2`]),
);

test("a variable that is set again gives each library its own version", async () => {
  const fetch = (name, tag) => `set(TAG ${tag})\nFetchContent_Declare(${name} GIT_TAG \${TAG})\n`;
  expect(
    await dependenciesOf({ "CMakeLists.txt": `project(app)\n${fetch("a", "1.0")}${fetch("b", "2.0")}`, "a.c": "" }),
  ).toEqual(["a 1.0 pinned runtime CMakeLists.txt:3", "b 2.0 pinned runtime CMakeLists.txt:5"]);
});

test("vcpkg installs the default features, and a port does not depend on itself", async () => {
  const features = { tls: { dependencies: ["openssl"] }, all: { dependencies: [{ name: "app", features: ["tls"] }] } };
  const manifest = JSON.stringify({ name: "app", "default-features": ["tls"], features });
  expect(await dependenciesOf({ "vcpkg.json": manifest, "a.c": "" })).toEqual(["openssl runtime vcpkg.json:1"]);
});

test("an m4 macro in a list of modules is filled in", async () => {
  const script = `AC_INIT([app], [1])\nm4_define([oldest], [2.58])\nm4_define([MODULES], [glib-2.0 >= oldest])
PKG_CHECK_MODULES([APP], [MODULES]) # AC_CHECK_LIB([old], [main])\n`;
  expect(await dependenciesOf({ "configure.ac": script, "a.c": "" })).toEqual([
    "glib-2.0 2.58 minimum runtime configure.ac:4",
  ]);
});

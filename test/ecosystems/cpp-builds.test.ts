import { describe, expect, test } from "vitest";
import { parserProperties, scanMemory } from "../properties.js";
import { kinds } from "../support.js";
import { ciRunning, dependenciesOf, graphOf, purlsOf } from "./reading.js";

const source = { "src/main.c": "int main() {}" };

describe("Meson", () => {
  const MESON = `project('gauge', 'c', meson_version: '>=1.1.0')
glib_version = '>= 2.56'
glib = dependency('glib-2.0', version: glib_version)
# dependency('gtk4')
threads = dependency('threads')
cc.find_library('uuid', required: false)
subdir('tests')
`;
  const WRAP = "[wrap-file]\ndirectory = zlib-1.3.1\n";
  const gauge = {
    ...source,
    "meson.build": MESON,
    "tests/meson.build": "test('a', executable('a', dependencies: dependency('cmocka')))",
    "subprojects/zlib.wrap": WRAP,
  };

  test("gives one package, with its libraries, wraps, version and commands", async () => {
    expect(await dependenciesOf(gauge)).toEqual([
      "cmocka development tests/meson.build:1",
      "glib-2.0 2.56 minimum runtime meson.build:3",
      "uuid runtime meson.build:6",
      "zlib 1.3.1 pinned runtime subprojects/zlib.wrap:1",
    ]);
    const report = await scanMemory(gauge);
    expect(report.packages).toMatchObject([{ name: "gauge", ecosystem: "C/C++", packageManager: "meson" }]);
    expect(report.toolchains).toEqual([
      { id: "meson", version: "1.1.0", kind: "minimum", scope: "product", file: "meson.build", line: 1 },
    ]);
    expect(report.commands).toEqual({
      install: "meson setup build",
      build: "meson compile -C build",
      test: "meson test -C build",
    });
  });

  test("the folder that CI tests in is set up first", async () => {
    const report = await scanMemory({ ...gauge, ...ciRunning("meson setup out", "meson test -C out") });
    expect(report.setup.map(({ command }) => command)).toContain(report.commands.test.replace("test -C", "setup"));
  });

  test("a build of another language, or of a Python package's extension, is no C package", async () => {
    expect(kinds(await scanMemory({ "meson.build": MESON, "a.vala": "", "b.vala": "", "a.c": "" }))).toEqual({});
    const python = await scanMemory({ ...gauge, "pyproject.toml": '[project]\nname = "a"', "a.py": "" });
    expect(python.packages).toMatchObject([{ ecosystem: "Python" }]);
  });

  parserProperties("meson.build", MESON, source);
  parserProperties("subprojects/zlib.wrap", WRAP, { ...source, "meson.build": MESON });
});

describe("Autotools", () => {
  const CONFIGURE = `AC_PREREQ([2.69])
AC_INIT([gauge], [1.0])
dnl AC_CHECK_LIB([old], [f])
AC_CHECK_LIB([m], [sin])
AC_SEARCH_LIBS([initscr], [ncursesw ncurses])
PKG_CHECK_MODULES([DEPS], [libcurl >= 7.80 sqlite3])
`;
  const gauge = { ...source, "configure.ac": CONFIGURE, "Makefile.am": "TESTS = a.sh\n" };

  test("gives its libraries, version and commands", async () => {
    expect(await dependenciesOf(gauge)).toEqual([
      "libcurl 7.80 minimum runtime configure.ac:6",
      "ncursesw runtime configure.ac:5",
      "sqlite3 runtime configure.ac:6",
    ]);
    const report = await scanMemory(gauge);
    expect(report.packages).toMatchObject([{ name: "gauge", packageManager: "autotools" }]);
    expect(report.toolchains).toMatchObject([{ id: "autoconf", version: "2.69", kind: "minimum" }]);
    expect(report.commands).toEqual({ install: "autoreconf -i && ./configure", build: "make", test: "make check" });
  });

  test.each([
    [{ configure: "" }, "./configure"],
    [{ "autogen.sh": "autoreconf -i" }, "./autogen.sh && ./configure"],
    [{ "autogen.sh": 'test -n "$NOCONFIGURE" || ./configure' }, "./autogen.sh"],
  ])("with %o, it is configured by %s, and has no tests to run", async (more, install) => {
    expect((await scanMemory({ ...gauge, "Makefile.am": "", ...more })).commands).toEqual({ install, build: "make" });
  });

  parserProperties("configure.ac", CONFIGURE, source);
});

describe("make", () => {
  const MAKEFILE = `LDLIBS = -lm -lssl $(shell pkg-config --libs libpng)
# LDLIBS += -lold
gauge: main.o
\t$(CC) -o $@ $^ $(LDLIBS)
test: gauge
\t./run-tests
`;

  test("a Makefile that compiles C makes a package, and those below it are its parts", async () => {
    const gauge = { ...source, Makefile: MAKEFILE, "src/Makefile": "main.o: main.c\n" };
    expect(await purlsOf(gauge)).toEqual(["pkg:generic/libpng", "pkg:generic/ssl"]);
    const report = await scanMemory(gauge);
    expect(report.packages).toMatchObject([{ path: ".", packageManager: "make" }]);
    expect(report.commands).toEqual({ build: "make", test: "make test" });
  });

  test("one that only runs tasks, or that serves a Go module, makes none", async () => {
    expect(kinds(await scanMemory({ ...source, Makefile: "docs:\n\tmkdocs build\n" }))).toEqual({});
    const go = await scanMemory({ ...source, Makefile: MAKEFILE, "go.mod": "module a", "a.go": "" });
    expect(go.packages).toMatchObject([{ ecosystem: "Go" }]);
  });

  parserProperties("Makefile", MAKEFILE, source);
});

describe("CMake", () => {
  test("the build turns on the option that the tests stand behind, and is a step of the setup", async () => {
    const report = await scanMemory({
      ...source,
      "CMakeLists.txt": `project(a)
        option(A_TESTS "Build the tests" OFF)\noption(A_NO_TESTS "Leave them out")\noption(A_SLOW_TESTS "More")
        if(A_SLOW_TESTS)\nendif()
        if(A_TESTS AND NOT A_NO_TESTS)\nenable_testing()\nendif()`,
    });
    const build = "cmake -B build -DA_TESTS=ON && cmake --build build";
    expect(report.commands).toEqual({ build, test: "ctest --test-dir build" });
    expect(report.setup).toEqual([{ kind: "build", command: build, file: "CMakeLists.txt" }]);
  });

  test("each way to ask for a library says how firm its version is", async () => {
    const lists = `project(a)
      find_package(Boost 1.83)
      find_package(fmt 11.0.2 EXACT)
      pkg_check_modules(GTK REQUIRED gtk4>=4.10)`;
    expect(await dependenciesOf({ "CMakeLists.txt": lists })).toEqual([
      "Boost 1.83 minimum runtime CMakeLists.txt:2",
      "fmt 11.0.2 pinned runtime CMakeLists.txt:3",
      "gtk4 4.10 minimum runtime CMakeLists.txt:4",
    ]);
  });

  test("a project that adds a folder beside its own uses that package", async () => {
    const contents = {
      "app/CMakeLists.txt": "project(app)\nadd_subdirectory(../core core)",
      "core/CMakeLists.txt": "project(core)",
    };
    expect(await graphOf("C/C++", contents)).toEqual({ app: ["core"], core: [] });
  });

  test("conan.lock is listed whole", async () => {
    const contents = {
      "conanfile.txt": "[requires]\nlibpng/[>=1.6]\n",
      "conan.lock": '{"requires": ["zlib/1.3.1#a",\n"libpng/1.6.44#b"]}',
    };
    expect(await purlsOf(contents)).toEqual(["pkg:conan/libpng@1.6.44", "pkg:conan/zlib@1.3.1"]);
  });
});

test.each([
  ["meson.build", "project('a'"],
  ["configure.ac", "AC_OUTPUT"],
  ["Makefile", "<<<<<<< a\nCC = cc\n=======\nCC = gcc\n>>>>>>> b\n"],
])("a broken %s is named, and still makes a package", async (file, text) => {
  const report = await scanMemory({ ...source, [file]: text });
  expect(report.diagnostics).toMatchObject([{ file }]);
  expect(report.ecosystem).toBe("C/C++");
});

test("AC_INIT needs no arguments", async () => {
  const report = await scanMemory({ "configure.ac": "AC_INIT\nAC_CONFIG_SRCDIR([a.c])\nAC_OUTPUT\n", "a.c": "" });
  expect(report).toMatchObject({ packageManager: "autotools", diagnostics: [] });
});

describe("what a CMake project does only for its tests", () => {
  const commandsOf = async (lists: string) => (await scanMemory({ "CMakeLists.txt": `project(a)\n${lists}` })).commands;

  test("a library under a test option is for development", async () => {
    const lists = `project(a)
      option(A_TESTS "" ON)
      option(A_BENCHMARKS "" OFF)
      option(A_NO_TESTS "" OFF)
      if(A_TESTS OR A_BENCHMARKS)
        if(NOT TARGET GTest::gtest)
          find_package(GTest)
        endif()
      else()
        find_package(fmt)
      endif()
      if(A_TESTS OR A_TOOLS)
        find_package(ICU)
      elseif(A_NO_TESTS)
        find_package(PNG)
      endif()
      if(NOT BUILD_TESTING)
        find_package(ZLIB)
      endif()`;
    expect(await dependenciesOf({ "CMakeLists.txt": lists })).toEqual([
      "GTest development CMakeLists.txt:7",
      "ICU runtime CMakeLists.txt:13",
      "PNG runtime CMakeLists.txt:15",
      "ZLIB runtime CMakeLists.txt:18",
      "fmt runtime CMakeLists.txt:10",
    ]);
  });

  test("one option that guards the first test is turned on", async () => {
    const lists = `include(CTest)\noption(A_TESTS "")\noption(A_ALL_TESTS "")\noption(A_SLOW_TESTS "")
      if(A_TESTS OR A_ALL_TESTS)\nadd_test(NAME a COMMAND a)\nendif()
      if(A_SLOW_TESTS)\nadd_test(NAME b COMMAND b)\nendif()`;
    expect(await commandsOf(lists)).toEqual({
      build: "cmake -B build -DA_TESTS=ON && cmake --build build",
      test: "ctest --test-dir build",
    });
  });

  test("tests that an option keeps off somewhere else give no command", async () => {
    expect(await commandsOf('include(CTest)\noption(A_BUILD_TESTING "" OFF)\nadd_subdirectory(core)')).toEqual({
      build: "cmake -B build && cmake --build build",
    });
  });

  test("a project among the CMake modules is no second product", async () => {
    const report = await scanMemory({ "CMakeLists.txt": "project(a)", "CMake/trial/CMakeLists.txt": "project(b)" });
    expect(kinds(report)).toEqual({ ".": "main", "CMake/trial": "support" });
    expect(report.isMonorepo).toBe(false);
  });
});

test("a Conan recipe that requires nothing is for the library's users", async () => {
  const report = await scanMemory({
    "CMakeLists.txt": "project(a)",
    "conanfile.py": `required_conan_version = ">=2"
class A(ConanFile):
    def package_info(self):
        self.cpp_info.components["main"].requires = ["base"]
`,
  });
  expect(report.packageManager).toBe("cmake");
  expect(report.commands).toEqual({ build: "cmake -B build && cmake --build build" });
});

test("a recipe for Conan 1 gets no build command of Conan 2", async () => {
  const report = await scanMemory({
    "CMakeLists.txt": "project(a)",
    "conanfile.py":
      'from conans import ConanFile\nclass A(ConanFile):\n  requires = "zlib/1.2.11"\n  def build(self): pass',
  });
  expect(report.packageManager).toBe("conan");
  expect(report.commands).toEqual({ install: "conan install . --build=missing" });
});

test.each([
  ["check_PROGRAMS = fuzzer\n", undefined],
  ["check_PROGRAMS = unit\nif UNIT\n  TESTS = unit\nendif\n", "make check"],
])("Automake runs only what TESTS lists: %j", async (makefile, command) => {
  const report = await scanMemory({ "configure.ac": "AC_INIT([a], [1])", "Makefile.am": makefile, "a.c": "int a;" });
  expect(report.commands.test).toBe(command);
});

import { expect, test } from "vitest";
import { parserProperties, scanMemory } from "../properties.js";
import { kinds } from "../support.js";
import { ciRunning, commandsFor, dependenciesOf, purlsOf } from "./reading.js";

const MODULE = `module(name = "tides")
bazel_dep(name = "rules_jvm_external", version = "6.6")
bazel_dep(name = "protobuf", version = "29.0")
single_version_override(module_name = "protobuf", version = "29.3")
# bazel_dep(name = "grpc", version = "1.0")
GUAVA = "33.4.0-jre"
maven = use_extension("@rules_jvm_external//:extensions.bzl", "maven")
maven.install(
    artifacts = [
        "com.google.guava:guava:%s" % GUAVA,
        "org.slf4j:slf4j-api:2.0.1",
    ],
    lock_file = "//:maven_install.json",
)
maven.artifact(group = "junit", artifact = "junit", version = "4.13.2", testonly = True)
`;
const LOCK = JSON.stringify(
  { artifacts: { "org.slf4j:slf4j-api": { version: "2.0.16" }, "org.hamcrest:hamcrest-core": { version: "1.3" } } },
  null,
  2,
);
const java = {
  "MODULE.bazel": MODULE,
  "maven_install.json": LOCK,
  ".bazelrc": "build --java_language_version=21\n",
  "java/Tides.java": "class Tides {}",
  "javatests/BUILD": 'java_test(name = "tests", srcs = glob(["*.java"]))',
  "javatests/TidesTest.java": "class TidesTest { @Test void rises() {} }",
};
const WORKSPACE = `load("//build:deps.bzl", "deps")
http_archive(name = "zlib", strip_prefix = "zlib-1.3.1", urls = ["https://example.com/z.tar.gz"])
`;

test("Java under Bazel has its modules and its Maven artifacts, at the locked versions", async () => {
  expect(await dependenciesOf(java)).toEqual([
    "protobuf 29.3 pinned runtime MODULE.bazel:3",
    "rules_jvm_external 6.6 minimum development MODULE.bazel:2",
    "com.google.guava:guava 33.4.0-jre pinned runtime MODULE.bazel:10",
    "junit:junit 4.13.2 pinned development MODULE.bazel:15",
    "org.slf4j:slf4j-api 2.0.16 locked runtime MODULE.bazel:11",
    "org.hamcrest:hamcrest-core 1.3 locked runtime maven_install.json:6 indirect",
  ]);
  const report = await scanMemory(java);
  expect(report).toMatchObject({ ecosystem: "JVM", packageManager: "bazel", diagnostics: [] });
  expect(report.toolchains).toEqual([
    { id: "java", version: "21", kind: "minimum", scope: "product", file: ".bazelrc", line: 1 },
  ]);
  expect(report.commands).toEqual({
    install: "bazel fetch //...",
    build: "bazel build //...",
    test: "bazel test //...",
  });
});

test.each([
  ["a.cc", "C/C++"],
  ["a.go", "Go"],
  ["a.py", "Python"],
  ["a.rs", "Rust"],
  ["a.kt", "JVM"],
])("a build of %s belongs to %s, and has no test command without a test", async (source, ecosystem) => {
  const report = await scanMemory({ "MODULE.bazel": "", BUILD: "", [source]: "" });
  expect(report.packages).toMatchObject([{ path: ".", ecosystem, packageManager: "bazel" }]);
  expect(report.commands).toMatchObject({ build: "bazel build //..." });
  expect(report.commands.test ?? "").not.toContain("bazel");
});

test("a WORKSPACE's archives count, in the files that it loads too", async () => {
  const deps = 'maybe(git_repository, name = "fmt", tag = "11.0.2")\nhttp_archive(name = entry["name"])';
  expect(await purlsOf({ WORKSPACE, "build/deps.bzl": deps, "a.cc": "" })).toEqual([
    "pkg:generic/fmt@11.0.2",
    "pkg:generic/zlib@1.3.1",
  ]);
});

test("the artifacts that a loop goes through count", async () => {
  const loop = `[maven.artifact(testonly = True, group = g, artifact = a, version = v)
    for g, a, v in [one.split(":") for one in ["junit:junit:4.13.2"]]]`;
  expect(await dependenciesOf({ "MODULE.bazel": loop, "A.java": "" })).toEqual([
    "junit:junit 4.13.2 pinned development MODULE.bazel:2",
  ]);
});

test("a program with the module's name starts it, and a library of that name does not", async () => {
  const startOf = async (rule) =>
    (await scanMemory({ ...java, "java/tides/BUILD": `${rule}(name = "tides")` })).commands.start;
  expect(await startOf("java_binary")).toBe("bazel run //java/tides");
  expect(await startOf("java_library")).toBeUndefined();
});

test("beside another build, Bazel is the manager only if it has a version and the other has no lock or wrapper", async () => {
  const managerOf = async (contents) => (await scanMemory({ "MODULE.bazel": "", ...contents })).packageManager;
  const cmake = { "CMakeLists.txt": "project(a)", "a.cc": "" };
  expect(await managerOf(cmake)).toBe("cmake");
  expect(await managerOf({ ...cmake, ".bazelversion": "8.1.0" })).toBe("bazel");
  expect(await managerOf({ "build.gradle": "", gradlew: "", "A.java": "", ".bazelversion": "8.1.0" })).toBe("gradle");
});

test("a file called workspace, or a set of rules, makes no package", async () => {
  expect(kinds(await scanMemory({ workspace: "", "a.cc": "" }))).toEqual({});
  expect(kinds(await scanMemory({ "MODULE.bazel": "", "a.bzl": "", "b.bzl": "", "a.cc": "" }))).toEqual({});
});

test("one file's test is the target that lists it, or else those of its BUILD file", async () => {
  const cpp = {
    "MODULE.bazel": "",
    "net/BUILD.bazel": 'cc_test(name = "dial", srcs = ["dial_test.cc"])\ncc_test(name = "rest", srcs = glob(["*.cc"]))',
    "net/dial_test.cc": "",
  };
  expect((await commandsFor(cpp, "net/dial_test.cc")).test).toBe("bazel test //net:dial");
  expect((await commandsFor(cpp, "net/other_test.cc")).test).toBe("bazel test //net:all");
  expect((await commandsFor(java, "javatests/TidesTest.java")).test).toBe(
    "bazel test //javatests:all --test_filter=TidesTest",
  );
});

test("the tests that CI leaves out by their tags are left out", async () => {
  const command = "bazel test --test_tag_filters=-redis //javatests/...";
  expect((await scanMemory({ ...java, ...ciRunning(command) })).commands.test).toBe(command);
});

test.each([
  ["MODULE.bazel", 'bazel_dep(name = "a"'],
  ["maven_install.json", '{"other": 1}'],
])("a broken %s is named", async (file, text) => {
  const report = await scanMemory({ ...java, [file]: text });
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file }]);
  expect(report.packageManager).toBe("bazel");
});

parserProperties("MODULE.bazel", MODULE, { "A.java": "" });
parserProperties("WORKSPACE", WORKSPACE, { "a.cc": "" });

parserProperties("BUILD", 'cc_binary(name = "shop", srcs = glob(["*.cc"]))\ncc_test(name = "a_%s" % b) # c\n', {
  "MODULE.bazel": 'module(name = "shop")',
  "a.cc": "",
});

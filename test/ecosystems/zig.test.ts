import { expect, test } from "vitest";
import { ZIG } from "../../src/readers/ecosystems/zig/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { ciRunning, commandsFor, dependenciesOf, factsOf, graphOf, importsOf } from "./reading.js";

const DIGEST = "a".repeat(44);
const ZON = `.{
    .name = .ferry,
    .minimum_zig_version = "0.14.0",
    .dependencies = .{
        // .httpz = .{ .url = "https://example.com/httpz" },
        .zap = .{ .url = "git+https://user:secret@example.com/zap?ref=v0.10.1#76679f3" },
        .@"zig-clap" = .{ .url = "https://example.com/archive/5289e07.tar.gz", .hash = "clap-0.10.0-${DIGEST}" },
        .folders = .{ .url = "https://example.com/archive/aa24df4.tar.gz", .hash = "folders-0.0.0-${DIGEST}" },
        .core = .{ .path = "core" },
    },
}
`;
const BUILD = `pub fn build(b: *std.Build) void {
    // _ = b.step("run", "Run it");
    _ = b.step("test", "Run the tests");
}
`;

test("build.zig.zon gives the versions that a tag or a hash names", async () => {
  expect(await dependenciesOf({ "build.zig.zon": ZON })).toEqual([
    "folders runtime build.zig.zon:8",
    "zap 0.10.1 pinned runtime build.zig.zon:6",
    "zig-clap 0.10.0 pinned runtime build.zig.zon:7",
  ]);
});

test("a command is given only for a step that build.zig defines", async () => {
  const facts = await factsOf("Zig", { "build.zig.zon": ZON, "build.zig": BUILD });
  expect(facts).toMatchObject({
    name: "ferry",
    toolchains: [{ id: "zig", version: "0.14.0", kind: "minimum", line: 3 }],
  });
  expect(facts?.defaultCommands).toEqual({
    install: "zig build --fetch",
    add: "zig fetch --save",
    build: "zig build",
    test: "zig build test",
    format: "zig fmt .",
  });
});

test("a source file called build.zig makes no package", async () => {
  const contents = { "build.zig.zon": ZON, "core/build.zig": BUILD, "src/cli/build.zig": "pub fn run() void {}" };
  expect(await graphOf("Zig", contents)).toEqual({ ".": ["core"], core: [] });
});

test("a broken build.zig.zon is a diagnostic", async () => {
  expect((await scanMemory({ "build.zig.zon": ".{" })).diagnostics).toMatchObject([
    { code: "invalid-file", file: "build.zig.zon" },
  ]);
});

test("imports", () => {
  const text = 'const zap = @import("zap");\nconst own = @import("own.zig");\nconst text =\n  \\\\@import("httpz")\n;';
  expect(importsOf(ZIG, text)).toEqual(["zap"]);
});

test("a step of the project's own is not the build", async () => {
  const build = BUILD.replace('"test"', '"test-build-runner"');
  const { commands } = await scanMemory({ "build.zig": build, ...ciRunning("zig fmt --check src") });
  expect(commands).toMatchObject({ build: "zig build", lint: "zig fmt --check src" });
});

parserProperties("build.zig.zon", ZON);
parserProperties("build.zig", BUILD);

test("a glob in a multiline string opens no comment", async () => {
  const build =
    'pub fn build(b: *Build) void {\n  const help =\n    \\\\ runs tests/*.zig\n  ;\n  _ = b.step("test", help);\n}\n';
  expect((await scanMemory({ "build.zig": build })).commands.test).toBe("zig build test");
});

test("the check of the format takes one file", async () => {
  const project = { "build.zig": BUILD, "src/a.zig": "", ...ciRunning("zig fmt --check src") };
  expect((await commandsFor(project, "src/a.zig")).lint).toBe("zig fmt --check src/a.zig");
});

// Zig: build.zig, which is a program and is read as text, and build.zig.zon.

import { defined } from "../../../base/collections.js";
import { lineAt } from "../../../formats/lines.js";
import { blankComments } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts, Script } from "../facts.js";
import { soleManager } from "../manager.js";
import { manifestText } from "../text.js";
import { ZIG_SYNTAX } from "./syntax.js";
import { readZon } from "./zon.js";

export * from "./programs.js";

const DOWNLOADS = /(?:^|\/)(?:\.?zig-cache|zig-pkg)\//;
const STEP = /\.step\(\s*"(\w[\w:.-]*)"/g;

export function locate(_files: Files, { folder, path }: File): string | undefined {
  return DOWNLOADS.test(path) ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const zonFile = files.pick(folder, "build.zig.zon");
  const buildFile = files.pick(folder, "build.zig");
  const code = buildFile ? blankComments(await manifestText(files, buildFile), ZIG_SYNTAX) : "";
  // Any source file may be called build.zig. A build script has this entry point.
  if (!zonFile && folder !== "." && !/\bpub (?:fn|const) build\b/.test(code)) return undefined;

  const zon = zonFile ? await readZon(files, folder, zonFile) : { dependencies: [] };
  const scripts = buildFile ? stepsIn(buildFile, code) : [];
  const step = (name: string): string | undefined => scripts.find((script) => script.name === name)?.call;
  const commands = defined({
    install: zon.dependencies.length > 0 ? "zig build --fetch" : undefined,
    add: "zig fetch --save",
    build: "zig build",
    test: step("test"),
    format: "zig fmt .",
    start: step("run"),
  });
  return {
    ...soleManager("zig", undefined),
    ...zon,
    manifests: [zonFile, buildFile].filter((file) => file !== undefined),
    scripts,
    defaultCommands: buildFile ? commands : {},
  };
}

function stepsIn(file: string, code: string): Script[] {
  return Array.from(code.matchAll(STEP), ({ 1: name = "", index }) => {
    const call = `zig build ${name}`;
    return { name, command: call, call, file, line: () => lineAt(code, index) };
  });
}

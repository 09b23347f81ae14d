// Package.swift.

import { folderOf, nameOf, resolve } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { lineFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, Requirement } from "../facts.js";
import { programText } from "../text.js";
import type { Manifest } from "./manifest.js";

/** Up to the first closing parenthesis, which is far enough for any requirement. */
const PACKAGE = /\.package\s{0,80}\(([^)]{0,500})/g;
const REQUIREMENT = /(?:\.\w+\(\s*)?(?:\w+:\s*)?"[^"]+"(?:\s*\.\.[.<]\s*"[^"]+")?/;

/** A source file may be called Package.swift too. */
export async function packageFileIn(files: Files, folder: string): Promise<string | undefined> {
  const file = files.pick(folder, "Package.swift");
  const text = (file && (await files.text(file))) ?? "";
  return /\bPackageDescription\b|swift-tools-version|\bPackage\(\s*name:/.test(text) ? file : undefined;
}

export async function readPackage(files: Files, file: string): Promise<Manifest> {
  const text = await programText(files, file, SYNTAX.c);
  const code = blankComments(text, SYNTAX.c);
  const lineAt = lineFinder(code);
  const tools = /\/\/ ?swift-tools-version: ?(\d[\d.]*)/i.exec(text);
  return {
    name: /\bPackage\(\s*name:\s*"([^"\n]+)"/.exec(code)?.[1],
    toolsVersion: tools?.[1]
      ? { id: "swift", version: tools[1], kind: "minimum", file, line: lineAt(tools.index) }
      : undefined,
    dependencies: [...code.matchAll(PACKAGE)].flatMap(({ 1: call = "", index }): Dependency[] => {
      const [, label, location, rest = ""] = /\b(url|path|id):\s*"([^"\\]+)"(.*)/s.exec(call) ?? [];
      if (!location) return [];
      const place = { file, line: () => lineAt(index) };
      if (label === "path") {
        const folder = resolve(folderOf(file), location);
        const name = nameOf(folder ?? location);
        return [
          isOwnPath(location)
            ? { name, scope: "local", isShipped: true, folder, ...place }
            : { name, scope: "runtime", ...place },
        ];
      }
      const name = label === "id" ? location.replace(".", "/") : addressOf(location);
      return [{ name, ...requirementIn(rest), scope: "runtime", ...place }];
    }),
    commands: commandsOf(code),
  };
}

/** Takes what follows the address: `, from: "1.2.0"`, `, "1.0.0"..<"2.0.0"` or `, .exact("1.2.0"`. */
function requirementIn(rest: string): Requirement {
  const written = REQUIREMENT.exec(rest)?.[0].replace(/\s+/g, " ");
  if (written === undefined) return {};
  const declared = written.includes("(") ? `${written})` : written;
  const version = /\b(?:branch|revision)\b/.test(written) ? undefined : plainVersion(written.split('"')[1]);
  return version ? { declared, version, versionKind: written.includes("exact") ? "pinned" : "minimum" } : { declared };
}

/** "github.com/vapor/vapor", from any URL of that repository, and with no credentials. */
export function addressOf(url: string): string {
  const address = url
    .replace(/^[\w+]+:\/\//, "")
    .replace(/^.*@/s, "")
    .replace(/[?#].*/s, "");
  return address
    .replace(/:(?:\d+\/)?/, "/")
    .split("/")
    .filter(Boolean)
    .join("/")
    .replace(/\.git$/, "");
}

function commandsOf(code: string): Commands {
  const install = "swift package resolve";
  if (!/[tT]arget\(/.test(code)) return { install };
  // `swift build` builds for the host, which a package for phones alone does not support.
  if (/\.(?:iOS|tvOS|watchOS|visionOS)\(/.test(code) && !code.includes(".macOS(")) return { install };
  // A program that is not among a library's products is a tool or a playground of its authors.
  const isLibrary = code.includes(".library(") && !code.includes(".executable(");
  return {
    install,
    build: "swift build",
    ...(code.includes(".testTarget(") && { test: "swift test" }),
    ...(!isLibrary && code.split(".executableTarget(").length === 2 && { start: "swift run" }),
  };
}

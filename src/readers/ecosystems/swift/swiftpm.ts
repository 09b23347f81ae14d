// Package.swift and Package.resolved.

import type { Commands } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { lineAt } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { asList, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency } from "../facts.js";
import { manifestText } from "../text.js";
import type { Manifest } from "./manifest.js";

/** Up to the first closing parenthesis, which is far enough for any requirement. */
const PACKAGE = /\.package\s{0,80}\(([^)]{0,500})/g;

/** A source file may be called Package.swift too. */
export async function packageFileIn(files: Files, folder: string): Promise<string | undefined> {
  const file = files.pick(folder, "Package.swift");
  const text = (file && (await files.text(file))) ?? "";
  return /\bPackageDescription\b|swift-tools-version|\bPackage\(\s*name:/.test(text) ? file : undefined;
}

export async function readPackage(files: Files, file: string): Promise<Manifest> {
  const text = await manifestText(files, file);
  const code = blankComments(text, SYNTAX.c);
  return {
    name: /\bPackage\(\s*name:\s*"([^"\n]+)"/.exec(code)?.[1],
    swiftVersion: /\/\/ ?swift-tools-version: ?(\d[\d.]*)/i.exec(text)?.[1],
    dependencies: [...code.matchAll(PACKAGE)].flatMap(({ 1: call = "", index }): Dependency[] => {
      const [, label, location, requirement = ""] = /\b(url|path|id):\s*"([^"\\]+)"(.*)/s.exec(call) ?? [];
      if (!location) return [];
      const version = /\b(?:branch|revision)\b/.test(requirement) ? undefined : /"([^"]+)"/.exec(requirement)?.[1];
      return [
        {
          name: label === "id" ? location.replace(/^[^.]*\./, "") : identityOf(location),
          version: plainVersion(version),
          scope: label === "path" && isOwnPath(location) ? "local" : "runtime",
          file,
          line: () => lineAt(code, index),
        },
      ];
    }),
    commands: commandsOf(code),
  };
}

/** A package is known by the last part of its address. */
export function identityOf(location: string): string {
  const parts = location.replace(/[?#].*/s, "").split(/[/:@]/);
  return (parts.findLast(Boolean) ?? "").replace(/\.git$/, "");
}

function commandsOf(code: string): Commands {
  const install = "swift package resolve";
  if (!/[tT]arget\(/.test(code)) return { install };
  // `swift build` builds for the host, which a package for phones alone does not support.
  if (/\.(?:iOS|tvOS|watchOS|visionOS)\(/.test(code) && !code.includes(".macOS(")) return { install };
  return {
    install,
    build: "swift build",
    ...(code.includes(".testTarget(") && { test: "swift test" }),
    ...(code.split(".executableTarget(").length === 2 && { start: "swift run" }),
  };
}

/** Version 1 of Package.resolved keeps its pins under `object`, and has no `identity`. */
export async function resolvedVersion(files: Files, file: string, name: string): Promise<string | undefined> {
  const lock = await files.json(file, "lock");
  const pin = asList(at(lock, "pins") ?? at(lock, "object", "pins")).find((candidate) => {
    const location = textAt(candidate, "location") || textAt(candidate, "repositoryURL");
    const identity = location ? identityOf(location) : textAt(candidate, "identity")?.replace(/^[^.]*\./, "");
    return identity?.toLowerCase() === name.toLowerCase();
  });
  return plainVersion(textAt(pin, "state", "version"));
}

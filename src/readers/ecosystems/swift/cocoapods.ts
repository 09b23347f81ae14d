// Podfile and Podfile.lock.

import { unique } from "../../../base/collections.js";
import { resolve } from "../../../base/paths.js";
import { keyFinder, lineFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { asList, asText, asTexts, at, entriesOf } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockedDependency } from "../facts.js";
import { requirementOf } from "../requirement.js";
import { manifestText } from "../text.js";
import type { Manifest } from "./manifest.js";
import { PODS } from "./registry.js";

/** A line that ends in a comma goes on in the next. */
const POD = /^[ \t]*pod[ (] *["']([\w.+-]+)(?:\/[^"'\n]*)?["'](?: *, *["']([^"'\n]*)["'])?((?:.*,[ \t]*\n){0,9}.*)/gm;
const TEST_TARGET = /^[ \t]*(?:abstract_)?target[ (] *["':][\w -]*Tests?\b/;
const ONLY_DEBUG = /\bconfigurations?(?::| *=>) *(?:["']Debug["']|\[ *["']Debug["'] *\])/;
const EXACT = /^(?:= *)?v?\d[\w.+-]*$/;

export async function readPodfile(files: Files, folder: string, file: string): Promise<Manifest> {
  const code = blankComments(await manifestText(files, file), SYNTAX.ruby);
  const lineAt = lineFinder(code);
  const testLines = linesOfTestTargets(code);
  const gemfile = files.pick(folder, "Gemfile");
  const isBundled = gemfile !== undefined && /^[ \t]*gem ["']cocoapods["']/m.test((await files.text(gemfile)) ?? "");
  return {
    dependencies: [...code.matchAll(POD)].map(({ 1: name = "", 2: range, 3: options = "", index }): Dependency => {
      const [isLocal, path] = /\bpath(?::| *=>) *(?:["']([^"'#]+)["'])?/.exec(options) ?? [];
      const isForDevelopment = testLines.has(lineAt(index)) || ONLY_DEBUG.test(options);
      const scope = isForDevelopment ? "development" : "runtime";
      return {
        name,
        registry: PODS,
        ...requirementOf(range ?? /\btag(?::| *=>) *["']([^"']+)/.exec(options)?.[1], EXACT),
        scope: isLocal ? "local" : scope,
        folder: path && resolve(folder, path),
        file,
        line: () => lineAt(index),
      };
    }),
    commands: { install: isBundled ? "bundle exec pod install" : "pod install" },
  };
}

/** The numbers of the lines inside blocks such as `target 'AppTests' do`. A block is told by its indentation. */
function linesOfTestTargets(code: string): Set<number> {
  const lines = new Set<number>();
  let targetIndent: number | undefined;
  for (const [i, text] of code.split("\n").entries()) {
    const indent = text.search(/\S/);
    if (indent < 0) continue;
    if (targetIndent !== undefined && indent > targetIndent) lines.add(i + 1);
    else targetIndent = TEST_TARGET.test(text) ? indent : undefined;
  }
  return lines;
}

/** By lower-case name. An entry is "Name/Subspec (1.2.3)", alone or as the key of what it needs. */
export const lockedPods = oncePerScan(async (files, file): Promise<Map<string, LockedDependency>> => {
  const lock = await files.yaml(file, "lock");
  if (entriesOf(lock).length > 0 && !(lock?.PODS ?? lock?.COCOAPODS)) {
    files.diagnostics.add("invalid-file", file, 'expected a list of "PODS"');
  }
  const lineOf = keyFinder((await files.text(file, "lock")) ?? "", (text) =>
    Array.from(text.matchAll(/^ {2}- "?([\w.+-]+)/gm), ({ 1: name = "", index }) => [name, index]),
  );
  const pods = new Map<string, LockedDependency>();
  for (const entry of asList(lock?.PODS)) {
    const [, name, version] =
      /^([\w.+-]+)(?:\/\S+)? \(([^)]+)\)/.exec(asText(entry) ?? entriesOf(entry)[0]?.[0] ?? "") ?? [];
    if (!name || at(lock, "EXTERNAL SOURCES", name, ":path")) continue;
    // Each subspec has an entry, and they are all one pod.
    const listed = asTexts(entriesOf(entry)[0]?.[1]).flatMap((need) => /^[\w.+-]+/.exec(need) ?? []);
    const needs = unique([...(pods.get(name.toLowerCase())?.needs ?? []), ...listed]);
    pods.set(name.toLowerCase(), { name, registry: PODS, version, needs, file, line: lineOf(name) });
  }
  return pods;
});

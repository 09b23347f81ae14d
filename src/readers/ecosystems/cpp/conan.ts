// conanfile.txt, conanfile.py (as text) and conan.lock.

import { keyFinder, lineFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { asTexts, at, entriesOf, isTable, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockedDependency } from "../facts.js";
import { linesOpening } from "../language.js";
import { bestVersion } from "../locks.js";
import { requirementOf } from "../requirement.js";
import { programText } from "../text.js";
import { CONAN } from "./registry.js";

interface Conanfile {
  /** Without comments. */
  code: string;
  dependencies: Dependency[];
}

// Each matches either what starts or ends a list (`[requires]`, `self.requires`, the next statement), or a reference
// such as "zlib/1.3.1" or "fmt/[>=10 <11]@user/channel".
const IN_TEXT = /^[ \t]*(?:\[(\w+)\]|([\w.+-]+)\/(\[[^\]\n]*\]|[^@#\s]+)(?:@([\w.+-]+)(?:\/([\w.+-]+))?)?)/gm;
const IN_PYTHON =
  /\b(\w{0,10}requires)\b|^[ \t]*(?:def |\w+ *=|self\.(?!\w*requires))|["']([\w.+-]+)\/(\[[^[\]\n]*\]|[\w.+{}-]+)(?=["'@#])(?:@([\w.+-]+)(?:\/([\w.+-]+))?)?/gm;

/** A range is written in brackets. */
const EXACT = /^[^[]/;

export async function readConanfile(files: Files, file: string): Promise<Conanfile> {
  const isPython = /py$/i.test(file);
  const syntax = isPython ? SYNTAX.python : SYNTAX.settings;
  const code = blankComments(await programText(files, file, syntax), syntax);
  const dependencies: Dependency[] = [];
  const lineAt = lineFinder(code);
  let list = "";
  for (const { 0: token, 2: name, 3: version, 4: user, 5: channel, index } of code.matchAll(
    isPython ? IN_PYTHON : IN_TEXT,
  )) {
    if (name === undefined) list = /\b(?:tool_|test_|build_)?requires\b/.exec(token)?.[0] ?? "";
    // An override only sets the version of what another package needs.
    else if (list && !/^[^\n)]*override *= *True/.test(code.slice(index, index + 200))) {
      const scope = list === "requires" ? "runtime" : "development";
      dependencies.push({
        name,
        ...originOf(user, channel),
        ...requirementOf(version, EXACT),
        scope,
        ...(isPython && isBehindOption(code, index) && { isOffered: true }),
        file,
        line: () => lineAt(index),
      });
    }
  }
  return { code, dependencies };
}

/** Whether an offset lies under `if self.options.with_mpi:`, where the recipe's default for that option is False. */
function isBehindOption(code: string, offset: number): boolean {
  return linesOpening(code, offset).some((line) => {
    const option = /^\s*if self\.options\.(?:get_safe\(["'])?(\w+)(?:["'](?:, *False)?\))?:/.exec(line)?.[1];
    return option !== undefined && new RegExp(`["']${option}["'] *: *False\\b`).test(code);
  });
}

/** "_" stands for no user. The user is the purl's namespace too, since many parsers refuse a channel without one. */
function originOf(user = "_", channel?: string): Pick<Dependency, "registry" | "qualifiers"> {
  if (user === "_") return { registry: CONAN };
  return { registry: { ...CONAN, purlPath: (name) => `${user}/${name}` }, qualifiers: { user, channel } };
}

const REFERENCE = /^([\w.+-]+)\/([^@#%:]+)(?:@([\w.+-]+)(?:\/([\w.+-]+))?)?/;

/** Conan 2 has a list for each kind of requirement, and Conan 1 the nodes of a graph. */
export const readConanLock = oncePerScan(async (files, file): Promise<LockedDependency[]> => {
  const lock = await files.json(file, "lock");
  if (lock && !(lock.requires ?? lock.graph_lock)) files.diagnostics.add("invalid-file", file, 'expected "requires"');
  const lineOf = keyFinder((await files.text(file, "lock")) ?? "", (text) =>
    Array.from(text.matchAll(/"([\w.+-]+)\//g), ({ 1: name = "", index }) => [name, index]),
  );
  const entryOf = (reference: string, rest: Partial<LockedDependency>): LockedDependency[] => {
    const [, name, version, user, channel] = REFERENCE.exec(reference) ?? [];
    return name ? [{ name, ...originOf(user, channel), version, ...rest, file, line: lineOf(name) }] : [];
  };
  const listed = (key: string, scope: LockedDependency["scope"]): LockedDependency[] =>
    asTexts(lock?.[key]).flatMap((reference) => entryOf(reference, { scope }));
  // The node with a path is the project itself. In early lock files, a node has a package reference, `pref`.
  const nodes = entriesOf(at(lock, "graph_lock", "nodes")).flatMap(([id, node]) => {
    const needs = ["requires", "build_requires"].flatMap((key) => {
      const listed = at(node, key);
      return asTexts(isTable(listed) ? Object.values(listed) : listed);
    });
    return at(node, "path") ? [] : entryOf(textAt(node, "ref") ?? textAt(node, "pref") ?? "", { id, needs });
  });
  return [
    ...listed("requires", "runtime"),
    ...nodes,
    ...listed("build_requires", "development"),
    ...listed("python_requires", "development"),
  ];
});

/** A lock file of Conan 2 may hold several versions, one for each configuration. */
export async function conanVersion(files: Files, file: string, dependency: Dependency): Promise<string | undefined> {
  const named = (await readConanLock(files, file)).filter(
    (one) => one.name.toLowerCase() === dependency.name.toLowerCase(),
  );
  return bestVersion(
    named.flatMap((one) => one.version ?? []),
    dependency,
    "conan",
  );
}

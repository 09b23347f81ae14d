// conanfile.txt, conanfile.py (as text) and conan.lock.

import { keyFinder, lineFinder } from "../../../formats/line-finder.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockedDependency } from "../facts.js";
import { requirementOf } from "../requirement.js";
import { manifestText } from "../text.js";
import { CONAN } from "./registry.js";

interface Conanfile {
  /** Without comments. */
  code: string;
  dependencies: Dependency[];
}

// Each matches either what starts or ends a list (`[requires]`, `self.requires`, the next statement), or a reference
// such as "zlib/1.3.1" or "fmt/[>=10 <11]".
const IN_TEXT = /^[ \t]*(?:\[(\w+)\]|([\w.+-]+)\/(\[[^\]\n]*\]|[^@#\s]+))/gm;
const IN_PYTHON =
  /\b(\w{0,10}requires)\b|^[ \t]*(?:def |\w+ *=|self\.(?!\w*requires))|["']([\w.+-]+)\/(\[[^[\]\n]*\]|[\w.+{}-]+)(?=["'@#])/gm;

/** A range is written in brackets. */
const EXACT = /^[^[]/;

export async function readConanfile(files: Files, file: string): Promise<Conanfile> {
  const isPython = /py$/i.test(file);
  const code = blankComments(await manifestText(files, file), isPython ? SYNTAX.python : SYNTAX.settings);
  const dependencies: Dependency[] = [];
  const lineAt = lineFinder(code);
  let list = "";
  for (const { 0: token, 2: name, 3: version, index } of code.matchAll(isPython ? IN_PYTHON : IN_TEXT)) {
    if (name === undefined) list = /\b(?:tool_|test_|build_)?requires\b/.exec(token)?.[0] ?? "";
    // An override only sets the version of what another package needs.
    else if (list && !/^[^\n)]*override *= *True/.test(code.slice(index, index + 200))) {
      const scope = list === "requires" ? "runtime" : "development";
      dependencies.push({
        name,
        registry: CONAN,
        ...requirementOf(version, EXACT),
        scope,
        file,
        line: () => lineAt(index),
      });
    }
  }
  return { code, dependencies };
}

/** By lower-case name. Conan 2 has a list for each kind of requirement, and Conan 1 the nodes of a graph. */
export const readConanLock = oncePerScan(async (files, file): Promise<Map<string, LockedDependency>> => {
  const lock = await files.json(file, "lock");
  const lineOf = keyFinder((await files.text(file, "lock")) ?? "", (text) =>
    Array.from(text.matchAll(/"([\w.+-]+)\//g), ({ 1: name = "", index }) => [name, index]),
  );
  // The node with a path is the project itself.
  const nodes = entriesOf(at(lock, "graph_lock", "nodes")).filter(([, node]) => !at(node, "path"));
  const lists = {
    development: [...asTexts(lock?.build_requires), ...asTexts(lock?.python_requires)],
    runtime: [...asTexts(lock?.requires), ...nodes.flatMap(([, node]) => textAt(node, "ref") ?? [])],
  };
  if (lock && !(lock.requires ?? lock.graph_lock)) files.diagnostics.add("invalid-file", file, 'expected "requires"');
  const locked = new Map<string, LockedDependency>();
  for (const scope of ["development", "runtime"] as const) {
    // Of several versions, the newest is listed first.
    for (const reference of lists[scope].toReversed()) {
      const [, name, version] = /^([\w.+-]+)\/([^@#%]+)/.exec(reference) ?? [];
      if (name) locked.set(name.toLowerCase(), { name, registry: CONAN, version, scope, file, line: lineOf(name) });
    }
  }
  return locked;
});

// conanfile.txt, conanfile.py (as text) and conan.lock.

import { plainVersion } from "../../../base/versions.js";
import { escapeRegExp, lineAt } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { lockText } from "../locks.js";
import { manifestText } from "../text.js";

interface Conanfile {
  /** Without comments. */
  code: string;
  dependencies: Dependency[];
}

/** In each format, what opens a list, and else a reference such as "zlib/1.3.1" or "fmt/[>=10 <11]". */
const IN_TEXT = /^[ \t]*(?:\[(\w+)\]|([\w.+-]+)\/(\[[^\]\n]*\]|[^@#\s]+))/gm;
const IN_PYTHON =
  /\b(\w{0,10}requires)\b|^[ \t]*(?:def |\w+ *=|self\.(?!\w*requires))|["']([\w.+-]+)\/(\[[^[\]\n]*\]|[\w.+{}-]+)(?=["'@#])/gm;

export async function readConanfile(files: Files, file: string): Promise<Conanfile> {
  const isPython = /py$/i.test(file);
  const code = blankComments(await manifestText(files, file), isPython ? SYNTAX.python : SYNTAX.settings);
  const dependencies: Dependency[] = [];
  let list = "";
  for (const { 0: token, 2: name, 3: version, index } of code.matchAll(isPython ? IN_PYTHON : IN_TEXT)) {
    if (name === undefined) list = /\b(?:tool_|test_|build_)?requires\b/.exec(token)?.[0] ?? "";
    // An override only sets the version of what another package needs.
    else if (list && !/^[^\n)]*override *= *True/.test(code.slice(index, index + 200))) {
      const scope = list === "requires" ? "runtime" : "development";
      dependencies.push({ name, version: plainVersion(version), scope, file, line: () => lineAt(code, index) });
    }
  }
  return { code, dependencies };
}

/** Conan 1 and 2 lay their lock files out differently, but spell a reference alike. */
export async function conanVersion(files: Files, file: string, name: string): Promise<string | undefined> {
  return new RegExp(`"${escapeRegExp(name)}/(\\d[^"@#]*)`, "i").exec((await lockText(files, file)) ?? "")?.[1];
}

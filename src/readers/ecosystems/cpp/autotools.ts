// configure.ac, a shell script with m4 macros, and Automake's Makefile.am.

import { plainVersion } from "../../../base/versions.js";
import { invalid } from "../../../formats/invalid.js";
import { lineFinder } from "../../../formats/lines.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { manifestText, reportFault } from "../text.js";
import { type Build, library, ownFiles } from "./build.js";
import { CONFIGURE_FILES } from "./locate.js";
import { pkgConfigModules } from "./pkg-config.js";

interface Macro {
  name: string;
  /** The first two, without their brackets. The later ones are shell code, with macros of their own. */
  args: string[];
  line(): number;
}

const ARGUMENT = String.raw`\s{0,80}(\[[^\]]{0,1000}\]{1,2}|[^,()]{0,1000})`;
const MACRO = new RegExp(
  String.raw`(AC_INIT|AC_PREREQ|AC_CHECK_LIB|AC_SEARCH_LIBS|PKG_CHECK_MODULES(?:_STATIC)?)\((?=${ARGUMENT}(?:\s{0,80},${ARGUMENT})?)`,
  "g",
);
const DEFINITION = new RegExp(String.raw`\bm4_define\(\[?(\w+)\]?,${ARGUMENT}`, "g");
const COMMENT = /\bdnl\b.*|(?<!\S)#.*/g;
/** `make check` builds the programs in `check_PROGRAMS`, but runs only those in `TESTS`. */
const TESTS = /^ *(?:TESTS|check(?:-local)?)[ \t]*[+:=]/m;

export async function readAutotools(files: Files, folder: string): Promise<Build | undefined> {
  const file = files.pick(folder, ...CONFIGURE_FILES);
  if (!file) return undefined;
  const text = await manifestText(files, file);
  const macros = macrosIn(text);
  const [init, prerequisite] = ["AC_INIT", "AC_PREREQ"].map((name) => macros.find((macro) => macro.name === name));
  // It may stand without arguments, and is then no entry of `macros`.
  if (!text.includes("AC_INIT")) reportFault(files, file, invalid("configure script", text, "expected AC_INIT"));
  const version = plainVersion(prerequisite?.args[0]);
  const makefiles = ["Makefile.am", "Makefile.in"].flatMap((name) => ownFiles(files, folder, name));
  return {
    manager: "autotools",
    // With one argument, AC_INIT names a source file.
    name: init?.args[1] ? /^[\w .+-]+$/.exec(init.args[0] ?? "")?.[0] : undefined,
    manifests: [file, files.pick(folder, "Makefile.am") ?? []].flat(),
    toolchains: version ? [{ id: "autoconf", version, kind: "minimum", file, line: prerequisite?.line() }] : [],
    dependencies: macros.flatMap((macro) => requiredBy(file, macro)),
    defaultCommands: {
      install: (await configureCommand(files, folder)) + testSwitchIn(text),
      build: "make",
      ...((await hasTests(files, makefiles)) && { test: "make check" }),
    },
  };
}

function macrosIn(text: string): Macro[] {
  const code = text.replace(COMMENT, "");
  const lineAt = lineFinder(code);
  const defined = new Map(Array.from(code.matchAll(DEFINITION), ([, name, value]) => [name, value]));
  // A list of modules is often a macro, and so is each version within it.
  const expand = (words: string): string =>
    words.replace(/\$?\w+/g, (word) => defined.get(word) ?? word).slice(0, 2000);
  return Array.from(code.matchAll(MACRO), ({ 1: name = "", 2: first = "", 3: second = "", index }) => ({
    name,
    args: [first, second].map((argument) =>
      expand(expand(argument))
        .replace(/[[\]"\\]/g, "")
        .trim(),
    ),
    line: () => lineAt(index),
  }));
}

/** AC_SEARCH_LIBS is given a function, and the libraries that may have it. It takes the first that does. */
function requiredBy(file: string, { name, args: [first, second = ""], line }: Macro): Dependency[] {
  if (name === "AC_CHECK_LIB") return library(first, {}, file, line);
  if (name === "AC_SEARCH_LIBS") return library(second.split(/\s/)[0], {}, file, line);
  return name.startsWith("PKG_") ? pkgConfigModules(second, file, line) : [];
}

/** A checkout seldom has `configure`. Some scripts that make it also run it. */
async function configureCommand(files: Files, folder: string): Promise<string> {
  if (files.pick(folder, "configure")) return "./configure";
  const script = files.pick(folder, "autogen.sh", "bootstrap.sh", "bootstrap", "buildconf");
  if (!script) return "autoreconf -i && ./configure";
  const call = `./${files.relative(folder, script)}`;
  return /\bNOCONFIGURE\b/.test((await files.text(script)) ?? "") ? call : `${call} && ./configure`;
}

/** Where the tests are off by default, `make check` passes having run none. The help names the flag that differs. */
function testSwitchIn(configure: string): string {
  const [, flag] = /HELP_STRING\(\[?(--enable-(?:unit-?)?test(?:s|ing)?)[\],]/.exec(configure) ?? [];
  return flag ? ` ${flag}` : "";
}

async function hasTests(files: Files, makefiles: readonly string[]): Promise<boolean> {
  // Automake writes a `check` target into every Makefile.in, whether or not there are tests.
  const isAutomake = makefiles.some((path) => path.endsWith(".am"));
  for (const file of makefiles.filter((path) => path.endsWith(".am") === isAutomake)) {
    if (TESTS.test((await files.text(file)) ?? "")) return true;
  }
  return false;
}

// A Makefile as the build of a C or C++ project. Its tasks are read elsewhere, as any Makefile's are.
import { lineFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { manifestText } from "../text.js";
import { type Build, library, ownFiles } from "./build.js";
import { MAKEFILES } from "./locate.js";
import { pkgConfigModules } from "./pkg-config.js";

/** A compiler, its flags or an object file. */
const COMPILES = /\b(?:CC|CXX|CFLAGS|CXXFLAGS|CPPFLAGS|gcc|nvcc|clang(?!-))\b|\bg\+\+|^\tcc |[\w%]\.o\b/m;
/** It calls or includes other Makefiles. */
const DELEGATES = /\$[({]MAKE[)}]|\bmake -C|^-?include /m;
/** A line on which `-lNAME` is a library, and not a flag of some other program. */
const LINKS = /LIBS?\b|LD_?FLAGS|LFLAGS|\$[({](?:CC|CXX|LD)[)}]|\b(?:gcc|cc|clang)\b|g\+\+/;
/** Captures `--cflags --libs glib-2.0 zlib` after pkg-config or $(PKG_CONFIG). */
const PKG_CONFIG =
  /(?:pkg-?conf(?:ig)?|PKG_?CONFIG[)}])((?: +--[\w-]+){1,5}(?: +[a-z][\w.+-]*(?![\w.+-]*[>=])){1,50})/gi;

/** Undefined for a Makefile that compiles nothing. */
export async function readMakefile(files: Files, folder: string): Promise<Build | undefined> {
  const top = files.pick(folder, ...MAKEFILES);
  if (!top) return undefined;
  const codeOf = async (file: string): Promise<string> =>
    blankComments(await manifestText(files, file), SYNTAX.settings);
  const parts = new Map([[top, await codeOf(top)]]);
  const below = DELEGATES.test(parts.get(top) ?? "") ? [...MAKEFILES, "*.mk"] : [];
  for (const file of below.flatMap((name) => ownFiles(files, folder, name))) parts.set(file, await codeOf(file));
  if (![...parts.values()].some((code) => COMPILES.test(code))) return undefined;
  // Some projects write their `configure` by hand.
  const configure = files.pick(folder, "configure");
  return {
    manager: "make",
    manifests: [top],
    dependencies: [...parts].flatMap(([file, code]) => librariesIn(file, code)),
    defaultCommands: { ...(configure && { install: "./configure" }), build: "make" },
  };
}

/** What it links with `-l`, or asks pkg-config for. */
function librariesIn(file: string, code: string): Dependency[] {
  const lineAt = lineFinder(code);
  return [...code.matchAll(/.+/g)].flatMap(({ 0: text, index }) => {
    const line = (): number => lineAt(index);
    const linked = LINKS.test(text) ? [...text.matchAll(/(?<=[\s=])-l([\w.+-]+)(?![\w.+$-])/g)] : [];
    return [
      ...linked.flatMap(([, name]) => library(name, {}, file, line)),
      ...[...text.matchAll(PKG_CONFIG)].flatMap(([, words = ""]) => pkgConfigModules(words, file, line)),
    ];
  });
}

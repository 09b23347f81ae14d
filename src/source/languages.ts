// Which language each file extension holds, and how the simpler languages spell an import.
import { JAVASCRIPT, STYLESHEET } from "./javascript.js";
import { type Language, scanFor } from "./language.js";
import { PYTHON } from "./python.js";
import { R } from "./r.js";
import { SYNTAX, type Syntax } from "./syntax.js";

const GO: Language = {
  registry: "go",
  syntax: SYNTAX.go,
  separator: "/",
  scan(text, found) {
    for (const statement of text.matchAll(/^import\b[ \t]*(?:\([^)]*|.*)/gm)) {
      for (const path of statement[0].matchAll(/"([^"\n]+)"/g)) found(path[1] as string, statement.index + path.index);
    }
  },
};

function simple(registry: Language["registry"], syntax: Syntax, separator: string, pattern: RegExp): Language {
  return { registry, syntax, separator, scan: scanFor(pattern) };
}

const BY_EXTENSIONS: [string, Language][] = [
  ["js mjs cjs jsx ts mts cts tsx vue svelte astro gjs gts", JAVASCRIPT],
  ["css scss sass less pcss", STYLESHEET],
  ["py pyw", PYTHON],
  ["r", R],
  ["go", GO],
  ["rs", simple("cargo", SYNTAX.rust, "::", /(?<![\w:])([a-z]\w*)::/g)],
  // Looking back for the word's start is twice as fast as trying every start.
  ["rb rake ru", simple("gem", SYNTAX.ruby, "/", /require(?<=\brequire)[ (]["']([\w/.-]+)/g)],
  ["php", simple("composer", SYNTAX.php, "\\", /^[ \t]*use (?:function )?\\?([\w\\]+)/gm)],
  ["java kt scala groovy", simple("maven", SYNTAX.c, ".", /^import (?:static )?([\w.]+)/gm)],
  ["cs fs vb", simple("nuget", SYNTAX.c, ".", /^[ \t]*(?:(?:global )?using|open|Imports) (?:static )?([A-Z][\w.]*)/gm)],
  ["dart", simple("pub", SYNTAX.c, "/", /^(?:import|export) ["']package:(\w+)/gm)],
  ["ex exs", simple("hex", SYNTAX.python, ".", /^[ \t]*(?:use|import|alias|require) ([A-Z][\w.]*)/gm)],
  ["swift", simple("swift", SYNTAX.c, ".", /^[ \t]*(?:@\w+ )?import (?:[a-z]+ )?([A-Z]\w*)/gm)],
  ["c cc cpp cxx h hh hpp hxx cu", simple("cpp", SYNTAX.c, "/", /^[ \t]*#[ \t]*include[ \t]*[<"]([\w./-]+)/gm)],
];

export const LANGUAGES: ReadonlyMap<string, Language> = new Map(
  BY_EXTENSIONS.flatMap(([extensions, language]) => extensions.split(" ").map((extension) => [extension, language])),
);

/** How a file of any kind writes its comments. */
export function syntaxOf(extension: string): Syntax {
  if (/^(?:jsonc?|json5|prisma|gradle|kts|sbt|proto|bicep)$/.test(extension)) return SYNTAX.c;
  if (/^(?:xml|html?|erb|\w+proj|props|config)$/.test(extension)) return SYNTAX.markup;
  return LANGUAGES.get(extension)?.syntax ?? SYNTAX.settings;
}

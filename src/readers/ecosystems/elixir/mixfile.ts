// mix.exs is a program. It is read as text and never run: a dependency is known by its shape, in whichever function.

import { plainVersion } from "../../../base/versions.js";
import { lineAt } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { oncePerScan } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, Script } from "../facts.js";
import { manifestText } from "../text.js";
import { readAliases } from "./aliases.js";

interface Mixfile {
  file: string;
  /** The value of a key, where it is a string or an atom, written in place or as a module attribute. */
  setting(key: "app" | "elixir" | "apps_path"): string | undefined;
  dependencies: Dependency[];
  aliases: Script[];
}

const ATTRIBUTE = /^[ \t]*(@\w+)[ (]+(?:"([^"\n]*)"|:(\w+))/gm;
const TUPLE = /\{\s*:"?([a-z]\w*)"?\s*,\s*(?:"([^"\n]*)"|(@\w+))?([^{}]*)/g;
const SOURCE = /\b(?:git|github|path|in_umbrella|hex|only|override):|^\w+\(/;

export const mixfileAt = oncePerScan(async (files, folder): Promise<Mixfile | undefined> => {
  const file = files.pick(folder, "mix.exs");
  if (file === undefined) return undefined;
  const code = withoutHeredocs(blankComments(await manifestText(files, file), SYNTAX.python));
  const attributes = new Map(Array.from(code.matchAll(ATTRIBUTE), ([, name, string, atom]) => [name, string ?? atom]));
  return {
    file,
    setting(key) {
      const [, string, atom, attribute] = new RegExp(`\\b${key}: +(?:"([^"\\n]*)"|:(\\w+)|(@\\w+))`).exec(code) ?? [];
      return string ?? atom ?? attributes.get(attribute);
    },
    dependencies: readDependencies(file, code, attributes),
    aliases: readAliases(file, code),
  };
});

/** Documentation often shows how to depend on a package. Offsets stay as they were. */
function withoutHeredocs(code: string): string {
  const parts = code.split('"""');
  return parts.map((part, i) => (i % 2 ? part.replace(/[{@:]/g, " ") : part)).join('"""');
}

function readDependencies(file: string, code: string, attributes: Map<unknown, string | undefined>): Dependency[] {
  const found = new Map<string, Dependency>();
  for (const match of code.matchAll(TUPLE)) {
    const [, key = "", written, attribute, options = ""] = match;
    const requirement = written ?? attributes.get(attribute);
    if (!/^[~<>=\d#]/.test(requirement ?? "") && !SOURCE.test(options)) continue;
    // Where a condition chooses between a folder and the public package, the public one is usual.
    if (found.has(key) && found.get(key)?.scope !== "local") continue;
    const name = /\bhex: *[:"]+(\w+)/.exec(options)?.[1] ?? key;
    const tag = /\btag: *"([^"]*)/.exec(options)?.[1];
    const version = plainVersion(requirement?.replace(/#\{(@\w+)\}/, (_, used) => attributes.get(used) ?? "") ?? tag);
    found.set(key, {
      name,
      alias: name === key ? undefined : key,
      version,
      scope: scopeOf(options),
      file,
      line: () => lineAt(code, match.index),
    });
  }
  return [...found.values()];
}

function scopeOf(options: string): Dependency["scope"] {
  const path = /\bpath: *(?:"([^"]*))?/.exec(options);
  if (path ? isOwnPath(path[1]) : /\bin_umbrella: *true/.test(options)) return "local";
  const only = /\bonly: *((?:~w)?[[(][^\])]*|[:@]\w+)/.exec(options)?.[1];
  return (only !== undefined && !/\bprod\b/.test(only)) || /\boptional: *true/.test(options)
    ? "development"
    : "runtime";
}

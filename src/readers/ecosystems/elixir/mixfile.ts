// mix.exs is a program, which is read as text and never run. A dependency is any tuple like {:ecto, "~> 3.12"}.

import { folderOf, resolve } from "../../../base/paths.js";
import type { ToolchainVersion } from "../../../base/terms.js";
import { lineFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { oncePerScan } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, Script } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";
import { programText } from "../text.js";
import { readAliases } from "./aliases.js";
import { registryNamedIn } from "./registry.js";

interface Mixfile {
  file: string;
  /** The value of a key, where it is a string or an atom, written in place or as a module attribute. */
  setting(key: "app" | "apps_path" | "version"): string | undefined;
  toolchains: ToolchainVersion[];
  dependencies: Dependency[];
  aliases: Script[];
}

const ATTRIBUTE = /^[ \t]*(@\w+)[ (]+(?:"([^"\n]*)"|:(\w+))/gm;
const TUPLE = /\{\s*:"?([a-z]\w*)"?\s*,\s*(?:"([^"\n]*)"|(@\w+))?([^{}]*)/g;
// A bare version allows no other, and nor does a git tag.
const EXACT = /^(?:== *|v)?\d\S*$/;
const DEPENDENCY_OPTIONS = ["git", "github", "path", "in_umbrella", "hex", "only", "override"];
/** Ordinary code returns tuples such as {:error, "#{path} is missing"}, which have the shape of a dependency. */
const RESULT_TAGS = ["ok", "error", "cont", "halt"];

export const mixfileAt = oncePerScan(async (files, folder): Promise<Mixfile | undefined> => {
  const file = files.pick(folder, "mix.exs");
  if (file === undefined) return undefined;
  const code = withoutHeredocs(blankComments(await programText(files, file, SYNTAX.python), SYNTAX.python));
  const attributes = new Map(Array.from(code.matchAll(ATTRIBUTE), ([, name, string, atom]) => [name, string ?? atom]));
  const lineAt = lineFinder(code);
  const find = (key: string): { value?: string; offset: number } => {
    const match = new RegExp(`\\b${key}: +(?:"([^"\\n]*)"|:(\\w+)|(@\\w+))`).exec(code);
    return { value: match?.[1] ?? match?.[2] ?? attributes.get(match?.[3]), offset: match?.index ?? 0 };
  };
  const elixir = find("elixir");
  return {
    file,
    setting: (key) => find(key).value,
    toolchains: statedToolchain("elixir", requirementOf(elixir.value, EXACT), file, lineAt(elixir.offset)),
    dependencies: readDependencies(file, code, attributes, lineAt),
    aliases: readAliases(file, code, lineAt),
  };
});

/** Documentation often shows how to depend on a package. Offsets stay as they were. */
function withoutHeredocs(code: string): string {
  const parts = code.split('"""');
  return parts.map((part, i) => (i % 2 ? part.replace(/[{@:]/g, " ") : part)).join('"""');
}

function readDependencies(
  file: string,
  code: string,
  attributes: Map<unknown, string | undefined>,
  lineAt: (offset: number) => number,
): Dependency[] {
  const found = new Map<string, Dependency>();
  const fromFolders = new Set<string>();
  for (const match of code.matchAll(TUPLE)) {
    const [, key = "", written, attribute, options = ""] = match;
    const requirement = written ?? attributes.get(attribute);
    if (!isDependency(key, requirement, options)) continue;
    // Where a condition chooses between a folder and the public package, the public one is usual.
    if (found.has(key) && !fromFolders.has(key)) continue;
    if (/\b(?:path|in_umbrella):/.test(options)) fromFolders.add(key);
    else fromFolders.delete(key);
    const name = /\bhex: *[:"]+(\w+)/.exec(options)?.[1] ?? key;
    const [, option, repository] = /\b(git|github): *"([^"]*)/.exec(options) ?? [];
    const tag = /\btag: *"([^"]*)/.exec(options)?.[1];
    const declared = requirement?.replace(/#\{(@\w+)\}/, (_, used) => attributes.get(used) ?? "") ?? tag;
    found.set(key, {
      name,
      alias: name === key ? undefined : key,
      registry: registryNamedIn(options),
      qualifiers: gitQualifiers(option === "github" ? `https://github.com/${repository}` : repository),
      ...requirementOf(declared, EXACT),
      isShipped: scopeOf(options) === "runtime",
      isOffered: OPTIONAL.test(options) && isInProduction(options),
      ...(placeInRepository(folderOf(file), key, options) ?? { scope: scopeOf(options), isDownloaded: true }),
      file,
      line: () => lineAt(match.index),
    });
  }
  return [...found.values()];
}

function isDependency(key: string, requirement: string | undefined, options: string): boolean {
  if (RESULT_TAGS.includes(key)) return false;
  const hasVersion = /^[~<>=\d#]/.test(requirement ?? "");
  // {:ecto, ecto_version()}
  const hasComputedVersion = /^\w+\(/.test(options);
  const keys = Array.from(options.matchAll(/\b(\w+):/g), ([, name = ""]) => name);
  return hasVersion || hasComputedVersion || keys.some((name) => DEPENDENCY_OPTIONS.includes(name));
}

/** Undefined for a dependency that is not the repository's own code. */
function placeInRepository(
  from: string,
  key: string,
  options: string,
): Pick<Dependency, "scope" | "folder"> | undefined {
  const written = /\bpath: *(?:(?:Path\.expand\()?"([^"]*))?/.exec(options);
  const isInUmbrella = !written && /\bin_umbrella: *true/.test(options);
  const path = isInUmbrella ? `../${key}` : written?.[1];
  return path !== undefined && isOwnPath(path) ? { scope: "local", folder: resolve(from, path) } : undefined;
}

const OPTIONAL = /\boptional: *true/;

function scopeOf(options: string): Dependency["scope"] {
  return isInProduction(options) && !OPTIONAL.test(options) ? "runtime" : "development";
}

function isInProduction(options: string): boolean {
  const only = /\bonly: *((?:~w)?[[(][^\])]*|[:@]\w+)/.exec(options)?.[1];
  return only === undefined || /\bprod\b/.test(only);
}

// Gemfile.lock. In its GEM, GIT and PATH sections alike, a gem is indented by four spaces and what it needs by six.
import type { ToolchainVersion } from "../../../base/terms.js";
import { escapeRegExp, lineAt } from "../../../formats/lines.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, LockedDependency } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import { lockText, reachableFrom } from "../locks.js";

interface LockedGem {
  version: string;
  line: number;
  /** It comes from a folder of the repository. */
  isOwn: boolean;
  /** Where it comes from, if that is git. */
  repository?: string;
  needs: string[];
}

// A platform follows the version after a dash: "nokogiri (1.16.0-x86_64-linux)".
const GEM = /^ {4}([\w.-]+) \((\d[\w.]*)/;
const NEED = /^ {6}([\w.-]+)/;

export const lockedGems = oncePerScan(async (files, path): Promise<Map<string, LockedGem>> => {
  const text = (await lockText(files, path)) ?? "";
  if (text.trim() !== "" && !/^(?:GEM|GIT|PATH|DEPENDENCIES) *$/m.test(text)) {
    files.diagnostics.add("invalid-file", path, "it has none of the sections that Bundler writes");
  }
  const gems = new Map<string, LockedGem>();
  let gem: LockedGem | undefined;
  let section = "";
  let remote = "";
  for (const [index, line] of text.split("\n").entries()) {
    const needed = NEED.exec(line)?.[1];
    const [, name, version = ""] = (!needed && GEM.exec(line)) || [];
    if (needed) gem?.needs.push(needed);
    else if (name) {
      // A gem is listed once for each platform.
      const isOwn = section === "PATH" && isOwnPath(remote);
      gem = gems.get(name) ?? {
        version,
        line: index + 1,
        isOwn,
        repository: section === "GIT" ? remote : undefined,
        needs: [],
      };
      gems.set(name, gem);
    } else if (line.startsWith("  remote: ")) remote = line.slice("  remote: ".length).trim();
    else if (/^[A-Z]/.test(line)) section = line.trim();
  }
  return gems;
});

/** The lock file has no groups. `runtimeGems` are those that the manifests need outside development, if there are any manifests. */
export async function lockedDependencies(
  files: Files,
  file: string,
  runtimeGems?: string[],
): Promise<LockedDependency[]> {
  const gems = await lockedGems(files, file);
  const own = [...gems].filter(([, { isOwn }]) => isOwn).map(([name]) => name);
  const needed = reachableFrom([...(runtimeGems ?? gems.keys()), ...own], (name) => gems.get(name)?.needs ?? []);
  return [...gems].flatMap(([name, { version, line, isOwn, repository, needs }]) => {
    const scope = needed.has(name) ? "runtime" : "development";
    // Bundler does not lock itself.
    const lacks = needs.find((one) => one !== "bundler" && !gems.has(one));
    return isOwn ? [] : { name, version, qualifiers: gitQualifiers(repository), scope, needs, lacks, file, line };
  });
}

/**
 * Whether the lock file was made with this very requirement. If its version still does not fit, the gem is declared for
 * a platform that is not locked.
 */
export async function recordsRequirement(
  files: Files,
  file: string,
  { name, declared = "" }: Dependency,
): Promise<boolean> {
  const text = (await lockText(files, file)) ?? "";
  const [, recorded = ""] = new RegExp(`^ {2}${escapeRegExp(name)} \\((.*)\\)`, "m").exec(text) ?? [];
  const clausesOf = (requirement: string): string =>
    requirement
      .replace(/(?<![<>!])=| /g, "")
      .split(",")
      .sort()
      .join();
  return clausesOf(recorded) === clausesOf(declared);
}

/** Bundler switches to the version that wrote the lock file. */
export async function bundlerVersion(files: Files, file: string): Promise<ToolchainVersion | undefined> {
  const text = (await lockText(files, file)) ?? "";
  const match = /^BUNDLED WITH *\n +(\d[\w.]*)/m.exec(text);
  if (!match) return undefined;
  return { id: "bundler", version: match[1] as string, kind: "pinned", file, line: lineAt(text, match.index) + 1 };
}

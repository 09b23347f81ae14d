// What may stand after a name in a package.json: a range of versions, an alias, a folder, a URL.
import type { Requirement } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import type { Qualifiers } from "../registry.js";
import { requirementOf } from "../requirement.js";

/** "1.2" allows every 1.2.x, so only three numbers are exact. */
export const EXACT = /^[=v]{0,2}\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/;

// Most ranges look like "^1.2.3". Matching those first is faster than the general rules.
const COMMON_RANGE = /^([\^~]?)(\d+\.\d+\.\d+)$/;

export function requirementIn(range: string): Requirement {
  const common = COMMON_RANGE.exec(range);
  return common ? { version: common[2], versionKind: common[1] ? "minimum" : "pinned" } : requirementOf(range, EXACT);
}

/** The real name and its range: "npm:koa@^2" installs koa under another name. */
export function resolveAlias(key: string, range: string): { name: string; range: string } {
  if (!range.includes(":")) return { name: key, range };
  // Yarn's "patch:name@npm%3A1.2.3#file" is that version with a change applied.
  const patched = /^patch:@?[^@]+@(?:npm(?:%3A|:))?((?:%5E|~|\^)?[\w.-]+)#/.exec(range)?.[1];
  if (patched) return { name: key, range: patched.replace("%5E", "^") };
  const sibling = /^workspace:(@?[a-z][^@]*)@/i.exec(range)?.[1];
  if (sibling) return { name: sibling, range };
  const [, name, aliased = ""] = /^(?:npm|jsr):(@[^@]+|[a-z][^@]*)(?:@(.*))?$/i.exec(range) ?? [];
  return name === undefined ? { name: key, range: range.replace(/^(?:npm|jsr):/, "") } : { name, range: aliased };
}

/** A tarball is a copy of the public package, and a folder is not. */
export function isLocalRange(range: string): boolean {
  return /^(?:workspace:|link:|portal:|file:|\.\.?\/)/.test(range) && !/\.(?:tgz|tar\.gz)$/.test(range);
}

/** The path in a local range, if it has one: "workspace:^" has none. */
export function pathIn(range: string): string | undefined {
  return /^(?:link:|portal:|file:|(?:workspace:)?(?=\.))(.+)/.exec(range)?.[1];
}

const GIT_HOSTS: Readonly<Record<string, string>> = {
  github: "github.com",
  gitlab: "gitlab.com",
  bitbucket: "bitbucket.org",
};

/** For a range or a lock file's source that names a git repository: a URL, "gitlab:owner/name", or "owner/name" on GitHub. */
export function gitQualifiersIn(source = ""): Qualifiers | undefined {
  if (!source.includes("/")) return undefined;
  const [, host = "github", path] = /^(?:(github|gitlab|bitbucket):)?(\w[\w-]*\/[\w.-]+)(?:#|$)/.exec(source) ?? [];
  const archived = /^https:\/\/codeload\.github\.com\/([^/]+\/[^/]+)/.exec(source)?.[1];
  if (path ?? archived) return gitQualifiers(`https://${GIT_HOSTS[host]}/${path ?? archived}`);
  return /^git[+:@]|\.git(?:#|$)/.test(source) ? gitQualifiers(source) : undefined;
}

export async function allowsVersion(range: string, version: string | undefined): Promise<boolean> {
  if (range === "*" || range === "") return true;
  if (version === undefined) return false;
  // Release tools keep a sibling's range at its version, which spares most scans loading the library.
  if (range.replace(/^[\^~]/, "") === version) return true;
  const { default: satisfies } = await import("semver/functions/satisfies.js");
  return satisfies(version, range, { loose: true });
}

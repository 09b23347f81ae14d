import type { Requirement } from "./facts.js";

/** The version within a git tag, or the name or URL of an archive: "release-1.12.1". A commit or a branch has none. */
export function requirementOfTag(tag: string | undefined): Requirement {
  // The host is dropped because an IP address looks like a version, and the query because it may hold a secret.
  const path = tag?.replace(/^[\w+]+:\/\/[^/]*/, "").replace(/\?.*/s, "");
  const version = /(?<![\d.])\d+(?:\.\d+){1,3}/.exec(path ?? "")?.[0];
  return version ? { declared: version, version, versionKind: "pinned" } : {};
}

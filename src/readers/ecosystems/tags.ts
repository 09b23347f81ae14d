import type { Requirement } from "./facts.js";

/** With its pre-release, or with the ".x" that makes "v1.14.x" a branch. */
const VERSION = /(?<![\d.])\d+(?:\.\d+){1,3}(?:\.x\b|-?(?:alpha|beta|rc)(?:\.?\d+)?(?![a-z]))?/g;

/** The version within a git tag, or the name or URL of an archive: "release-1.12.1". A commit or a branch has none. */
export function requirementOfTag(tag: string | undefined): Requirement {
  // The host is dropped because an IP address looks like a version, and the query because it may hold a secret.
  const path = tag?.replace(/^[\w+]+:\/\/[^/]*/, "").replace(/\?.*/s, "");
  const [first, ...later] = path?.match(VERSION) ?? [];
  // A folder may name only the series: "2.80/glib-2.80.4.tar.xz".
  const version = later.find((one) => one.startsWith(`${first}.`)) ?? first;
  return version && !version.endsWith(".x") ? { declared: version, version, versionKind: "pinned" } : {};
}

// Whether a dependency is the one that a query names, spelled as its registry compares names.
import type { StatedDependency } from "./facts.js";

const GO_MAJOR = /[/.]v\d+(?=\/|$)/;
const DOCKER_HUB = /^(?:(?:index\.)?docker\.io\/)?(?:library\/)?/;

/** In `pattern`, a star stands for any text. */
export function dependencyFilter(purlType: string, pattern: string): (dependency: StatedDependency) => boolean {
  const start = `pkg:${purlType}/`;
  const spell = spellingOf(purlType, pattern);
  const wanted = spell(pattern);
  return ({ purl, name }) => {
    if (!purl.startsWith(start)) return false;
    // The purl may have another name than the manifest, as it does for a Gradle plugin. Either may fit.
    const [path = ""] = purl.slice(start.length).split(/[@?#]/, 1);
    // An image may be named with its registry, as a Dockerfile names it.
    const registry = purlType === "docker" && /[?&]repository_url=([^&#]+)/.exec(purl)?.[1];
    if (registry && fitsStars(wanted, spell(`${registry.replace(/%3A/i, ":")}/${path}`))) return true;
    return fitsStars(wanted, spell(name)) || (path !== name && fitsStars(wanted, spell(path)));
  };
}

function spellingOf(purlType: string, pattern: string): (name: string) => string {
  if (["pypi", "conda", "cargo"].includes(purlType)) return (name) => name.toLowerCase().replace(/[-_.]+/g, "-");
  if (purlType === "maven") return (name) => mavenSpelling(name, pattern);
  if (purlType === "docker") return (name) => name.toLowerCase().replace(DOCKER_HUB, "");
  if (purlType === "cpan") return (name) => name.toLowerCase().replaceAll("::", "-");
  // A Go module has a path for each major version. Without one, the query means them all.
  if (purlType === "golang" && !GO_MAJOR.test(pattern)) return (name) => name.toLowerCase().replace(GO_MAJOR, "");
  // SwiftPM knows a package by the last part of its address.
  if (purlType === "swift" && !pattern.includes("/")) return (name) => name.toLowerCase().replace(/^.*\//, "");
  return (name) => name.toLowerCase();
}

/** An artifact with no group, as advisories' headlines name it, is that of any group. "org.apache.*" names groups. */
function mavenSpelling(name: string, pattern: string): string {
  const spelled = name.toLowerCase().replace(":", "/");
  return /[:/]|\..*\*/.test(pattern) ? spelled : spelled.slice(spelled.indexOf("/") + 1);
}

/** Whether a name fits a pattern in which a star stands for any text. */
export function fitsStars(pattern: string, name: string): boolean {
  if (!pattern.includes("*")) return name === pattern;
  const [first = "", ...others] = pattern.split("*");
  const last = others.pop() ?? "";
  if (!name.startsWith(first)) return false;
  let position = first.length;
  for (const part of others) {
    const found = name.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return name.slice(position).endsWith(last);
}

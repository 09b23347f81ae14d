// Whether a dependency is the one that a query names, spelled as its registry compares names.
import type { StatedDependency } from "./facts.js";

const GO_MAJOR = /[/.]v\d+(?=\/|$)/;

/** In `pattern`, a star stands for any text. */
export function dependencyFilter(purlType: string, pattern: string): (dependency: StatedDependency) => boolean {
  const start = `pkg:${purlType}/`;
  const spell = spellingOf(purlType, pattern);
  const parts = spell(pattern).split("*");
  return ({ purl, name }) => {
    if (!purl.startsWith(start)) return false;
    // The purl may have another name than the manifest, as it does for a Gradle plugin. Either may fit.
    const [path = ""] = purl.slice(start.length).split(/[@?]/, 1);
    return fits(parts, spell(name)) || (path !== name && fits(parts, spell(path)));
  };
}

function spellingOf(purlType: string, pattern: string): (name: string) => string {
  if (["pypi", "conda", "cargo"].includes(purlType)) return (name) => name.toLowerCase().replace(/[-_.]+/g, "-");
  if (purlType === "maven") return (name) => name.toLowerCase().replace(":", "/");
  // A Go module has a path for each major version. Without one, the query means them all.
  if (purlType === "golang" && !GO_MAJOR.test(pattern)) return (name) => name.toLowerCase().replace(GO_MAJOR, "");
  // SwiftPM knows a package by the last part of its address.
  if (purlType === "swift" && !pattern.includes("/")) return (name) => name.toLowerCase().replace(/^.*\//, "");
  return (name) => name.toLowerCase();
}

/** `parts` are the texts between the stars. */
function fits(parts: readonly string[], name: string): boolean {
  const [first = "", ...others] = parts;
  const last = others.pop();
  if (last === undefined) return name === first;
  if (!name.startsWith(first)) return false;
  let position = first.length;
  for (const part of others) {
    const found = name.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return name.slice(position).endsWith(last);
}

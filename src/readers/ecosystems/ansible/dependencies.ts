// The roles and collections that requirements.yml, galaxy.yml and a role's meta/main.yml ask for.
import type { YamlNode } from "../../../formats/yaml-node.js";
import type { Dependency } from "../facts.js";
import { gitSource } from "../git-source.js";
import { requirementOf } from "../requirement.js";
import { GALAXY } from "./registry.js";

const EXACT = /^(?:==)?v?\d[\w.+-]*$/;
const GALAXY_NAME = /^[\w-]+\.[\w.-]+$/;

/** The file is a list of roles, or a table of `roles` and `collections`. */
export function requirementsIn(top: YamlNode, scope: Dependency["scope"]): Dependency[] {
  const entries = Array.isArray(top.value) ? top.items : [...top.get("roles").items, ...top.get("collections").items];
  return entries.flatMap((entry) => dependencyOf(entry, scope));
}

/** A name without a namespace is one of the repository's own roles. */
export function dependencyOf(entry: YamlNode, scope: Dependency["scope"]): Dependency[] {
  const { text = "", file, line } = entry.get("src").or(entry.get("role")).or(entry.get("name")).or(entry);
  // The short form is "source,version,name".
  const [source = "", shortVersion] = text.split(",");
  const named = GALAXY_NAME.test(source) ? { name: source } : /:\/\/|^git@/.test(source) && gitSource(source, GALAXY);
  const version = entry.get("version").text ?? shortVersion;
  // A commit is no version, even where it starts with a digit.
  const requirement = /^[\da-f]{7,}$/.test(version ?? "") ? { declared: version } : requirementOf(version, EXACT);
  return named ? [{ ...named, ...requirement, scope, file, line: () => line }] : [];
}

export function collectionNeeds(galaxy: YamlNode): Dependency[] {
  return [...galaxy.get("dependencies").fields].map(([name, { text, file, line }]) => ({
    name,
    ...requirementOf(text, EXACT),
    scope: "runtime",
    file,
    line: () => line,
  }));
}

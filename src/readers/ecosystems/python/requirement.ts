// One requirement, in each of the ways that Python's tools write it.

import { asList, asText, asTexts, at, textAt } from "../../../formats/values.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, Requirement as VersionRequirement } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import { canonicalName, type Qualifiers, type Registry } from "../registry.js";
import { requirementOf } from "../requirement.js";
import { PYPI } from "./registry.js";

export interface Requirement extends VersionRequirement {
  name: string;
  registry?: Registry;
  qualifiers?: Qualifiers;
  extras: string[];
  /** It is written as a freeze would write it: with one version, or with a URL. */
  isPinned: boolean;
  /** Where it is the repository's own code: the path to it, as written. */
  path?: string;
  /** The condition under which it is installed: `python_version < "3.11"`. */
  marker?: string;
}

const NAMED = /^([a-z\d][\w.-]*)\s*(?:\[([\w\s,.-]*)\]\s*)?($|[(<>;@]|[=!~]=)/i;
const ARCHIVE = /\.(?:whl|zip|tar\.gz)$/;
// To Poetry and pixi, a bare version is exact too.
const EXACT = /^(?:=+ *)?\d[^*,|]*$/;
// How Hatch, PDM and pip say "from the project's folder".
const PROJECT_ROOT = /^(?:\{root:uri\}|file:\/*\$\{?\w+\}?|file:(?=\.))\/?/;

export function pypiName(name: string): string {
  return canonicalName(PYPI, name);
}

/** A key that is the same for every spelling of a package's name, whether PyPI or conda serves it. */
export function keyOf({ name, registry = PYPI }: Pick<Dependency, "name" | "registry">): string {
  const canonical = canonicalName(registry, name);
  return registry.id === PYPI.id ? canonical : `${registry.id}:${canonical}`;
}

/** PEP 508: `celery[redis] (>=5.3) ; python_version < "3.13"`, or `name @ URL`. No credential in a URL is kept. */
export function parseRequirement(written: string): Requirement | undefined {
  const text = written.trim();
  const [head, name, extras = "", opener = ""] = NAMED.exec(text) ?? [];
  if (head === undefined || name === undefined) return undefined;
  const [rest = "", marker] = text.slice(head.length - opener.length).split(";", 2);
  const named = { name: pypiName(name), extras: extras.match(/[\w.-]+/g)?.map(pypiName) ?? [], marker };
  if (opener === "@") return { ...named, ...placeOf(rest.slice(1).trim()), isPinned: true };
  const declared = /^[\w\s.,*+!<>=~-]+/.exec(rest.replace("(", ""))?.[0].trim();
  const requirement = requirementOf(declared || undefined, EXACT);
  return { ...named, ...requirement, isPinned: EXACT.test(declared ?? "") };
}

/** What a URL or a path says of the package that is installed from it. */
export function placeOf(location: string): Pick<Requirement, "path" | "qualifiers"> {
  return location.startsWith("git+") ? { qualifiers: gitQualifiers(location) } : { path: ownPathOf(location) };
}

/** The path in a location that leads to the repository's own code. `pip freeze` prints absolute ones, which do not. */
export function ownPathOf(location: string): string | undefined {
  const path = location.replace(PROJECT_ROOT, "./").split(/[#[]/, 1)[0] ?? "";
  return /^(?:\.|[\w-]+\/)/.test(path) && isOwnCode(path) ? path : undefined;
}

/** A key and its value in the tables of Poetry, Pipenv and pixi: a version, a table, or a table for each condition. */
export function requirementsOfEntry(key: string, value: unknown): Requirement[] {
  // Pipenv lets a key carry extras: "celery[redis]".
  const [name = key, ...extras] = key.includes("[") ? (key.match(/[\w.-]+/g) ?? []) : [];
  return asList(value).map((choice) => ({
    name: pypiName(name),
    extras: [...extras, ...asTexts(at(choice, "extras"))].map(pypiName),
    // Pipenv also takes a URL in place of a version.
    ...requirementOf(
      [asText(choice), textAt(choice, "version")].find((text) => text && !text.includes("/")),
      EXACT,
    ),
    isPinned: false,
    qualifiers: gitQualifiers(textAt(choice, "git")),
    path: pathOfSource(choice),
    marker: textAt(choice, "markers") ?? markerOfRange(textAt(choice, "python")),
  }));
}

/** Poetry's `python = ">=3.9,<3.12"` as a marker. */
function markerOfRange(range: string | undefined): string | undefined {
  return range
    ?.replace(/([<>=!^~]{1,2}) ?([\d.*]+)/g, (_, operator: string, version) => {
      return `python_version ${operator.replace("^", ">=").replace(/^~$/, "==")} "${version}"`;
    })
    .replaceAll(",", " and ")
    .replaceAll("||", " or ");
}

export function pathOfSource(source: unknown): string | undefined {
  const path = textAt(source, "path");
  // Pipenv writes a folder under `file` too, where a URL may also stand.
  if (path === undefined) return ownPathOf(textAt(source, "file") ?? "");
  return isOwnCode(path) ? path : undefined;
}

/** A wheel or a vendored copy that is kept in the repository is still the public package. */
function isOwnCode(path: string): boolean {
  return isOwnPath(path) && !ARCHIVE.test(path);
}

// One requirement, in each of the ways that Python's tools write it.

import { plainVersion } from "../../../base/versions.js";
import { asList, asText, asTexts, at, textAt } from "../../../formats/values.js";
import { isOwnPath } from "../../../tree/vendored.js";
import { canonicalName, type Registry } from "../registry.js";
import { PYPI } from "./registry.js";

export interface Requirement {
  name: string;
  registry?: Registry;
  extras: string[];
  version?: string;
  /** One exact version or build is asked for. */
  isPinned: boolean;
  isLocal: boolean;
}

const NAMED = /^([a-z\d][\w.-]*)\s*(?:\[([\w\s,.-]*)\]\s*)?($|[(<>;@]|[=!~]=)/i;
const ARCHIVE = /\.(?:whl|zip|tar\.gz)$/;

export function pypiName(name: string): string {
  return canonicalName(PYPI, name);
}

/** PEP 508: `celery[redis] (>=5.3) ; python_version < "3.13"`, or `name @ URL`. No part of a URL is kept. */
export function parseRequirement(written: string): Requirement | undefined {
  const text = written.trim();
  const [head, name, extras = "", opener = ""] = NAMED.exec(text) ?? [];
  if (head === undefined || name === undefined) return undefined;
  const rest =
    text
      .slice(head.length - opener.length)
      .split(";", 1)[0]
      ?.trim() ?? "";
  const isUrl = opener === "@";
  return {
    name: pypiName(name),
    extras: extras.match(/[\w.-]+/g)?.map(pypiName) ?? [],
    version: isUrl ? undefined : plainVersion(rest),
    isPinned: isUrl || /^\(?==[^*,]+$/.test(rest),
    // An absolute file URL is what `pip freeze` prints for a package that conda built.
    isLocal: /^@\s*(?:\.|\{root|file:(?:\.|\/*\$))/.test(rest) && !ARCHIVE.test(rest),
  };
}

/** A key and its value in the tables of Poetry, Pipenv and pixi: a version, a table, or a list of tables. */
export function requirementOfEntry(name: string, value: unknown): Requirement {
  const [first] = asList(value);
  return {
    name: pypiName(name),
    extras: asTexts(at(first, "extras")).map(pypiName),
    version: plainVersion(asText(first) ?? textAt(first, "version")),
    isPinned: false,
    isLocal: isLocalSource(first),
  };
}

/** A wheel or a vendored copy that is kept in the repository is still the public package. */
export function isLocalSource(source: unknown): boolean {
  const path = textAt(source, "path");
  return at(source, "workspace") === true || (isOwnPath(path) && !ARCHIVE.test(path ?? ""));
}

// What opam files and dune-project both say of a dependency, in their two notations.

import type { Dependency, Requirement } from "../facts.js";

export interface Bound {
  operator: string;
  version: string;
}

export const OPERATOR = /^(?:[<>]=?|=|!=|<>)$/;

const NOT_AT_RUN_TIME = new Set(["with-test", "with-doc", "with-dev-setup", "dev", "build", "test", "doc"]);

/** `variables` are those that its condition names, such as "with-test". */
export function scopeOf(name: string, variables: string[]): Dependency["scope"] {
  return name === "dune" || variables.some((variable) => NOT_AT_RUN_TIME.has(variable)) ? "development" : "runtime";
}

/** A version is kept whole, because "1.0~beta" comes before "1.0". */
export function requirementFrom(bounds: Bound[], joiner: string): Requirement {
  if (bounds.length === 0) return {};
  const declared = bounds.map(({ operator, version }) => `${operator} ${version}`).join(` ${joiner} `);
  const floor = bounds.find(({ operator, version }) => /^[>=]/.test(operator) && /^v?\d/.test(version));
  if (!floor) return { declared };
  const isExact = bounds.length === 1 && floor.operator === "=";
  return { declared, version: floor.version, versionKind: isExact ? "pinned" : "minimum" };
}

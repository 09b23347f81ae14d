// What project.clj, deps.edn and shadow-cljs.edn have in common.

import type { Commands } from "../../../base/terms.js";
import type { Form } from "../../../formats/forms.js";
import type { Dependency, Script } from "../facts.js";
import { requirementOf } from "../requirement.js";

export interface Manifest {
  file: string;
  name?: string;
  dependencies: Dependency[];
  scripts: Script[];
  commands: Commands;
}

const SYMBOL = /^:?(?:([\w.-]+)\/)?([\w.-]+)(?:\$[\w.-]+)?$/;
// Maven's ranges stand in brackets.
const EXACT = /^v?\d/;

/** Maven's name for a library: `ring/ring-core` is "ring:ring-core", and `hiccup` is "hiccup:hiccup". */
export function mavenName(symbol: Form | undefined): string | undefined {
  const [, group, artifact] = SYMBOL.exec(symbol?.text ?? "") ?? [];
  return artifact && `${group ?? artifact}:${artifact}`;
}

export function dependencyOf(
  symbol: Form | undefined,
  version: string | undefined,
  scope: Dependency["scope"],
  file: string,
): Dependency[] {
  const name = mavenName(symbol);
  return name ? [{ name, ...requirementOf(version, EXACT), scope, file, line: () => symbol?.line }] : [];
}

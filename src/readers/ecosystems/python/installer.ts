// How a manager installs a package's dependencies, and runs a program among them.

import { unique } from "../../../base/collections.js";
import { shellWord } from "../../../base/quoting.js";
import type { VirtualEnvironment } from "../facts.js";
import type { Group } from "./manifest.js";

export interface Installer {
  /** Installs the project, and the groups that its commands need. */
  install(needed: Group[]): string;
  /** What goes before a program from a group, or undefined if this manager does not install that group. */
  prefix(group: Group): string | undefined;
  /** What goes before any installed program, where that is not the prefix of the project's own dependencies. */
  launcher?: string;
  venv?: VirtualEnvironment;
  add?: string;
  build?: string;
  test?: string;
}

export function isInPyproject({ kind }: Group): boolean {
  return kind === "project" || kind === "extra" || kind === "group";
}

export function namesOf(groups: Group[], kind: Group["kind"]): string[] {
  return unique(groups.filter((group) => group.kind === kind).map(({ name }) => name));
}

/** " --extra a --extra b", ready to append to a command. */
export function repeatedFlag(flag: string, names: string[]): string {
  return names.map((name) => ` ${flag} ${shellWord(name)}`).join("");
}

import type { Dependency, Requirement } from "../facts.js";
import { requirementOf } from "../requirement.js";
import { library } from "./build.js";

const MODULE = /([^\s,<>=!]+)(?:\s{0,20}([<>!]?=|[<>])\s{0,20}([^\s,]+))?/g;

/** To pkg-config and Meson, a version is exact if it has "=" or no operator. */
export function pkgConfigRequirement(declared: string | undefined): Requirement {
  return requirementOf(declared, /^[= ]*\d/);
}

/** The modules of a list as pkg-config takes it: "glib-2.0 >= 2.56 zlib". */
export function pkgConfigModules(list: string, file: string, line: () => number): Dependency[] {
  return [...list.matchAll(MODULE)].flatMap(([, name, operator, version = ""]) =>
    library(name, pkgConfigRequirement(/^\d/.test(version) ? `${operator} ${version}` : undefined), file, line),
  );
}

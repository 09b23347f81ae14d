// Which packages to show, where not all fit.

import type { Technology } from "../../base/terms.js";
import type { Package } from "./report.js";

export function frameworksOf({ technologies = [] }: Package): Technology[] {
  return technologies.filter(({ role, confidence }) => role && confidence !== "LOW");
}

/** Those with most frameworks first: they are the applications. */
export function mostTelling(packages: readonly Package[]): Package[] {
  return packages.toSorted((a, b) => frameworksOf(b).length - frameworksOf(a).length);
}

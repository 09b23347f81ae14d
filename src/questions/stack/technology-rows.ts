// The text report's rows of technologies.

import { groupBy } from "../../base/collections.js";
import type { Role, Technology } from "../../base/terms.js";
import type { Category } from "../../catalog/signature.js";
import { frameworksFirst } from "./ranking.js";
import type { StackReport } from "./report.js";

export type Row = [label: string, technologies: Technology[]];

/** A technology goes by its role, or else by its category. */
type Rows = Record<string, (Role | Category)[]>;

/** The rows under "Frameworks": the technologies that say what kind of product it is. */
const FRAMEWORK_ROWS: Rows = {
  Platform: ["desktop", "mobile"],
  "Front end": ["FRONTEND"],
  "Back end": ["BACKEND", "backend"],
  "Full stack": ["FULLSTACK"],
  Meta: ["META_FRAMEWORK"],
  CMS: ["cms"],
  Styling: ["STYLING", "styling"],
  Database: ["DATABASE", "orm", "database"],
  State: ["STATE", "state"],
  Auth: ["AUTH", "auth"],
  API: ["api"],
  Queues: ["queue"],
  AI: ["ai"],
  Data: ["data"],
};

/** Tests, linters and CI are support by their nature, so their rows take every scope. */
const CHECK_ROWS: Rows = { Test: ["testing"], Lint: ["lint"], CI: ["ci"] };

const TOOL_ROWS: Rows = {
  Build: ["language", "build", "monorepo"],
  ...CHECK_ROWS,
  Deploy: ["hosting", "orchestration", "container", "infrastructure"],
  // The product's technologies that are in no other row, and then those of the other scopes.
  Also: [],
  Optional: [],
  Support: [],
};

export function technologyRows(report: StackReport): { frameworks: Row[]; tools: Row[] } {
  const all = Object.entries({ ...FRAMEWORK_ROWS, ...TOOL_ROWS });
  function labelOf({ role, category, scope = "product" }: Technology): string {
    const label = all.find(([, keys]) => keys.some((key) => key === (role ?? category)))?.[0] ?? "Also";
    if (scope === "product" || label in CHECK_ROWS) return label;
    return scope === "optional" ? "Optional" : "Support";
  }
  const rowsOf = (rows: Rows, technologies: Technology[]): Row[] => {
    const byLabel = groupBy(technologies, labelOf);
    return Object.keys(rows).map((label) => [label, byLabel.get(label) ?? []]);
  };
  return { frameworks: rowsOf(FRAMEWORK_ROWS, frameworksFirst(report)), tools: rowsOf(TOOL_ROWS, report.technologies) };
}

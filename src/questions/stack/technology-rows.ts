// The text report's rows of technologies.

import { groupBy } from "../../base/collections.js";
import type { PackageKind, Role, Technology } from "../../base/terms.js";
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

/** What is in no row comes last, as "Also". */
const TOOL_ROWS: Rows = {
  Build: ["language", "build", "monorepo"],
  Test: ["testing"],
  Lint: ["lint"],
  Deploy: ["hosting", "orchestration", "container", "infrastructure", "ci"],
  Also: [],
};

export function technologyRows(report: StackReport): { frameworks: Row[]; tools: Row[] } {
  const all = Object.entries({ ...FRAMEWORK_ROWS, ...TOOL_ROWS });
  const idsIn = (kind: PackageKind): Set<string> =>
    new Set(report.packages.flatMap((one) => (one.kind === kind ? (one.technologies ?? []).map(({ id }) => id) : [])));
  const [main, support] = [idsIn("main"), idsIn("support")];
  function labelOf({ id, role, category }: Technology): string {
    const label = all.find(([, keys]) => keys.some((key) => key === (role ?? category)))?.[0] ?? "Also";
    // UIKit in a Flutter app's iOS shell says nothing of the product.
    return !role && label in FRAMEWORK_ROWS && support.has(id) && !main.has(id) ? "Also" : label;
  }
  const rowsOf = (rows: Rows, technologies: Technology[]): Row[] => {
    const byLabel = groupBy(technologies, labelOf);
    return Object.keys(rows).map((label) => [label, byLabel.get(label) ?? []]);
  };
  return { frameworks: rowsOf(FRAMEWORK_ROWS, frameworksFirst(report)), tools: rowsOf(TOOL_ROWS, report.technologies) };
}

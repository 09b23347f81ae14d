// The public API. Everything exported here is kept for good.
export { type DiffOptions, diffStacks } from "./diff/index.js";
export type { StackDiff } from "./diff/report.js";
export { detectLanguage, type LanguageOptions } from "./lang/index.js";
export type { LanguageReport } from "./lang/report.js";
export type {
  Commands,
  Confidence,
  Diagnostic,
  Evidence,
  Framework,
  Package,
  PackageKind,
  Role,
  StackReport,
  Technology,
} from "./report.js";
export { detectShadcn, type ShadcnOptions } from "./shadcn/index.js";
export type { ShadcnReport } from "./shadcn/report.js";
export { detectStack, type StackOptions } from "./stack/index.js";

// The public API. Everything exported here is kept for good.

export type {
  Commands,
  Confidence,
  Diagnostic,
  Evidence,
  ListedDependency,
  PackageKind,
  Role,
  Technology,
} from "./base/terms.js";
export { type CheckOptions, checkRules } from "./questions/check/index.js";
export type { CheckReport, Finding } from "./questions/check/report.js";
export { type DependencyList, type DependencyOptions, listDependencies } from "./questions/deps/index.js";
export { type DiffOptions, diffStacks } from "./questions/diff/index.js";
export type { StackDiff } from "./questions/diff/report.js";
export { commandsForFiles, type FileOptions } from "./questions/for/index.js";
export type { FileCommands } from "./questions/for/report.js";
export { detectLanguage, type LanguageOptions } from "./questions/lang/index.js";
export type { LanguageReport } from "./questions/lang/report.js";
export { detectShadcn, type ShadcnOptions } from "./questions/shadcn/index.js";
export type { ShadcnReport } from "./questions/shadcn/report.js";
export { detectStack, type StackOptions } from "./questions/stack/index.js";
export type { Framework, Package, StackReport } from "./questions/stack/report.js";

// The public API. Everything exported here is kept for good.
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
export { detectStack, type StackOptions } from "./stack/index.js";

// What `stackprint check --json` prints. Every field here is kept for good.
import type { Diagnostic, Location } from "../../base/terms.js";

export interface Finding extends Location {
  /** As in `rules`: "forbid npm:moment". */
  rule: string;
  message: string;
  reason?: string;
}

export interface CheckReport {
  schemaVersion: 1;
  /** The rules that were checked. */
  rules: string[];
  violations: Finding[];
  /** Where a range, a missing version or an unknown release may or may not break a rule. */
  possible: Finding[];
  /** With --since: how many violations were there at the merge base already, and so do not count. */
  earlierViolations?: number;
  /** Where a rule asks about `eol`: whose dates were used, and how fresh they are. */
  endOfLifeData?: { source: string; date: string };
  diagnostics: Diagnostic[];
}

// What `stackprint check --json` prints. Every field here is kept for good.
import type { Diagnostic, Location } from "../../base/terms.js";

export interface Finding extends Location {
  /** As in `rules`: "forbid npm:moment". */
  rule: string;
  message: string;
  /** The rule's reason, or in `excused` the exception's. */
  reason?: string;
  /** The way to an indirect dependency, from a direct one down to its parent. */
  via?: string[];
  /** In `excused`: the last day on which the exception holds. */
  until?: string;
}

export const FINDING_LISTS = ["violations", "unread", "warnings", "possible", "excused"] as const;

/** A check fails if there are `violations` or `unread`. */
export interface Findings {
  violations: Finding[];
  /** What would be in `violations` or `unread`, were the rule's level not "warning". */
  warnings: Finding[];
  /** Where a range, a missing version or an unknown release may or may not break a rule. */
  possible: Finding[];
  /** Files that were not read, and could break a rule. */
  unread: Finding[];
  /** What an exception excuses. */
  excused: Finding[];
}

export interface CheckReport extends Findings {
  schemaVersion: 1;
  /** The rules that were checked. */
  rules: string[];
  /** With --since: how many violations were there at the merge base already, and so do not count. */
  earlierViolations?: number;
  /** Where a rule asks about `eol`: whose dates were used, and how fresh they are. */
  endOfLifeData?: { source: string; date: string };
  diagnostics: Diagnostic[];
}

// Holds one repository's facts to the rules, for `check` and for each repository of `fleet --policy`.
import { defined } from "../../base/collections.js";
import type { Location } from "../../base/terms.js";
import type { Answer } from "../query/answer.js";
import type { Query } from "../query/parse.js";
import { type Fault, faultsOf, newFaults } from "./faults.js";
import type { Finding, Findings } from "./report.js";
import type { Exception, Rule } from "./rules.js";

type Ask = (query: Query) => Answer;

export interface Trial {
  ask: Ask;
  /** The day by which exceptions are judged. */
  on: string;
  /** The place to report when a required thing is not found anywhere. */
  whereMissing(rule: Rule): Location;
  /** With --since: the merge base, and whether a file or folder has changed since. */
  before?: { ask: Ask; hasChanged(path: string): boolean };
}

/** `earlier` counts the violations that were there at the merge base. */
export function judge(rules: readonly Rule[], trial: Trial): { findings: Findings; earlier: number } {
  const { ask, on, before } = trial;
  const findings: Findings = { violations: [], warnings: [], possible: [], unread: [], excused: [] };
  let earlier = 0;
  for (const rule of rules) {
    const excuseOf = ({ file }: Fault): Exception | undefined =>
      rule.exceptions.find(({ covers, until = on }) => on <= until && covers(file));
    const unexcused = (faults: Fault[]): Fault[] => faults.filter((fault) => !excuseOf(fault));
    const all = faultsOf(rule, ask, trial.whereMissing(rule));
    const now = unexcused(all);
    const counted = before
      ? newFaults(rule, unexcused(faultsOf(rule, before.ask, trial.whereMissing(rule))), now, before.hasChanged)
      : now;

    for (const fault of counted) findings[listFor(rule, fault)].push(findingOf(rule, fault));
    for (const fault of all) {
      const excuse = fault.status === "possible" ? undefined : excuseOf(fault);
      if (excuse) findings.excused.push(excusedFindingOf(rule, fault, excuse));
    }
    const violations = (faults: Fault[]): number => faults.filter((one) => listFor(rule, one) === "violations").length;
    earlier += violations(now) - violations(counted);
  }
  return { findings, earlier };
}

/** A rule that could not be checked fails too: the forbidden thing may be in the file that was not read. */
export function fails({ violations, unread }: Findings): boolean {
  return violations.length > 0 || unread.length > 0;
}

function listFor({ level }: Rule, { status }: Fault): keyof Findings {
  if (status === "possible") return "possible";
  if (level === "warning") return "warnings";
  return status === "sure" ? "violations" : "unread";
}

/** An exception that covers a fault which counts has ended, and the message says so. */
function findingOf({ name, reason, exceptions }: Rule, { file, line, message, match }: Fault): Finding {
  const ended = exceptions.flatMap(({ covers, until }) => (until && covers(file) ? until : [])).sort();
  const note = ended.length > 0 ? ` (the exception ended on ${ended.at(-1)})` : "";
  return defined({ rule: name, file, line, message: message + note, reason, via: match?.via });
}

function excusedFindingOf(
  { name }: Rule,
  { file, line, message, match }: Fault,
  { until, reason }: Exception,
): Finding {
  return defined({ rule: name, file, line, message, reason, until, via: match?.via });
}

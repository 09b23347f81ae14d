// Why a job has its command, a package its kind, or the repository its main ecosystem.

import { defined, firstOfEach } from "../../base/collections.js";
import type { Diagnostic, Job } from "../../base/terms.js";
import { JOBS } from "../../base/terms.js";
import { followingDecision, jobDecision } from "../../decisions/commands/reasons.js";
import type { Decision, Reason } from "../../decisions/decision.js";
import { stepsDecision } from "../../decisions/setup/index.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { ScanOptions } from "../open.js";
import { withInventory } from "../open.js";

export interface ExplainedReason {
  /** The rule's name, as in docs/decisions.md and in src/decisions. */
  rule: string;
  message: string;
  file?: string;
  line?: number;
}

export interface DecisionExplanation {
  schemaVersion: 1;
  subject: string;
  /** The command, the ecosystem or the kind. */
  value: string | null;
  because: ExplainedReason[];
  /** Every other candidate, with the rule that it lost by. */
  rejected: (ExplainedReason & { value: string })[];
  /** What to put in stackprint.json to overrule it. */
  override?: string;
  diagnostics: Diagnostic[];
}

export const DECISION_SUBJECTS: readonly string[] = [...JOBS, "test-file", "check", "setup", "ecosystem"];

export function isDecisionSubject(subject: string): boolean {
  return DECISION_SUBJECTS.includes(subject.toLowerCase()) || subject.startsWith("package:");
}

export function explainDecision(written: string, path: string, options: ScanOptions): Promise<DecisionExplanation> {
  const subject = written.startsWith("package:") ? written : written.toLowerCase();
  return withInventory(path, options, async (inventory) => {
    const { decision, override } = await decisionFor(inventory, subject);
    const rivals = decision.rejected().filter(({ value }) => value !== decision.value);
    return defined({
      schemaVersion: 1,
      subject,
      value: decision.value ?? null,
      because: decision.because().map(explained),
      rejected: firstOfEach(rivals, ({ value }) => value).map((rival) => ({ value: rival.value, ...explained(rival) })),
      override: override && JSON.stringify(override, null, 1).replace(/\n */g, " "),
      diagnostics: inventory.diagnostics(),
    });
  });
}

function explained({ rule, text, file, line }: Reason): ExplainedReason {
  return defined({ rule: rule.name, message: text ? `${rule.says} ${text}` : rule.says, file, line });
}

async function decisionFor(
  inventory: Inventory,
  subject: string,
): Promise<{ decision: Decision<string>; override?: object }> {
  const job = JOBS.find((one) => one === subject);
  if (job) return { decision: await jobDecision(inventory, job), override: { commands: { [job]: "COMMAND" } } };
  if (subject === "setup") return { decision: await stepsDecision(inventory) };
  return { decision: await followingDecision(inventory, subject as Job) };
}

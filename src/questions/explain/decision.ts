// Why a job has its command, a package its kind, or the repository its main ecosystem.

import { defined, firstOfEach } from "../../base/collections.js";
import { UsageError } from "../../base/errors.js";
import { offerNearest } from "../../base/nearest.js";
import { resolve } from "../../base/paths.js";
import { type Diagnostic, JOBS, type Job } from "../../base/terms.js";
import type { Decision, Reason } from "../../decisions/decision.js";
import { ecosystemDecision, kindDecision } from "../../decisions/kinds/index.js";
import { stepsDecision } from "../../decisions/setup/index.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { Package } from "../../inventory/packages/package.js";
import { type ScanOptions, withInventory } from "../open.js";
import { followingDecision, jobDecision } from "./commands.js";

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
  if (subject === "ecosystem") {
    const decision = withValues(ecosystemDecision(inventory), ({ name }) => name);
    return { decision, override: { ecosystem: decision.rejected()[0]?.value ?? "ECOSYSTEM" } };
  }
  if (!subject.startsWith("package:")) return { decision: await followingDecision(inventory, subject as Job) };
  const pkg = packageNamed(inventory, subject.slice("package:".length));
  return {
    decision: kindDecision(inventory, pkg),
    override: { kinds: { [pkg.path]: pkg.kind === "main" ? "support" : "main" } },
  };
}

/** By its folder. Where packages of several ecosystems share that, "web:Python" picks one; else the first main one is taken. */
function packageNamed({ packages }: Inventory, written: string): Package {
  const isNamed = ({ path, ecosystem }: Package): boolean =>
    written.toLowerCase() === `${path}:${ecosystem.name}`.toLowerCase();
  const folder = resolve(".", written || ".");
  const there = packages.filter((pkg) => pkg.path === folder || isNamed(pkg));
  const found = there.find(({ kind }) => kind === "main") ?? there[0];
  if (found) return found;
  const hint = offerNearest(
    written,
    packages.map(({ path }) => path),
    "a scan lists the packages' folders",
  );
  throw new UsageError(`no package in "${written}": ${hint}`);
}

function withValues<T>({ value, because, rejected }: Decision<T>, show: (value: T) => string): Decision<string> {
  return {
    value: value && show(value),
    because,
    rejected: () => rejected().map((rival) => ({ ...rival, value: show(rival.value) })),
  };
}

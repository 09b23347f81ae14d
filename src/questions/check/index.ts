// Whether a repository keeps a team's rules.
import { defined } from "../../base/collections.js";
import { mergeBase } from "../../tree/history.js";
import { type ScanOptions, withInventory } from "../open.js";
import { catalogWith } from "../own-catalog.js";
import { prepareQueries } from "../query/answer.js";
import { vocabularyOf } from "../query/built-in.js";
import { endOfLifeFor } from "../query/dates.js";
import { type GatheredFacts, gatherFacts } from "../query/gather.js";
import { type Fault, faultsOf, newFaults } from "./faults.js";
import type { CheckReport, Finding } from "./report.js";
import { type Rule, rulesIn } from "./rules.js";
import { readSettings, type SettingOptions } from "./settings.js";

export interface CheckOptions extends Omit<ScanOptions, "catalog">, SettingOptions {
  on?: string;
  transitive?: boolean;
}

export async function checkRules(path: string, options: CheckOptions): Promise<CheckReport> {
  const { since, ref, on, transitive } = options;
  const { overrides, catalog, policy, policyPath, dates } = await readSettings(path, options);
  const factsAt = (ref: string | undefined): Promise<GatheredFacts> =>
    withInventory(path, { ...options, ref, catalog }, (inventory) => gatherFacts(inventory, transitive), overrides);
  const now = await factsAt(ref);
  const before = since === undefined ? undefined : await factsAt(await mergeBase(path, since, ref));

  const { added: own } = await catalogWith(catalog, overrides);
  const vocabulary = vocabularyOf(own, before ? [now, before] : [now]);
  const rules = rulesIn(policy, vocabulary);
  const context = { vocabulary, endOfLife: await endOfLifeFor(vocabulary, on, dates) };
  const [askNow, askBefore] = [prepareQueries(now, context), before && prepareQueries(before, context)];

  const violations: Finding[] = [];
  const possible: Finding[] = [];
  let allViolations = 0;
  for (const rule of rules) {
    const whereMissing = policyPath ? { file: policyPath, line: rule.line } : { file: now.manifests[0]?.file ?? "." };
    const faults = faultsOf(rule, askNow, whereMissing);
    allViolations += faults.filter(({ isSure }) => isSure).length;
    const counted = askBefore ? newFaults(rule, faultsOf(rule, askBefore, whereMissing), faults) : faults;
    for (const fault of counted) (fault.isSure ? violations : possible).push(findingOf(rule, fault));
  }

  const { source, date } = context.endOfLife.data;
  return defined({
    schemaVersion: 1,
    rules: rules.map(({ name }) => name),
    violations,
    possible,
    earlierViolations: before && allViolations - violations.length,
    endOfLifeData: rules.some(({ query }) => query.kind === "eol") ? { source, date } : undefined,
    diagnostics: now.report.diagnostics,
  });
}

function findingOf({ name, reason }: Rule, { file, line, message }: Fault): Finding {
  return defined({ rule: name, file, line, message, reason });
}

// Whether a repository keeps a team's rules.
import { defined, unique } from "../../base/collections.js";
import { isAbove, isWithin } from "../../base/paths.js";
import type { Location } from "../../base/terms.js";
import { changedBetween, changedSince, mergeBase } from "../../tree/history.js";
import { type ScanOptions, withInventory } from "../open.js";
import { catalogWith } from "../own-catalog.js";
import { prepareQueries } from "../query/answer.js";
import { vocabularyOf } from "../query/built-in.js";
import { endOfLifeFor } from "../query/dates.js";
import { type GatheredFacts, gatherFacts } from "../query/gather.js";
import { parseQuery } from "../query/parse.js";
import { judge } from "./judge.js";
import type { CheckReport } from "./report.js";
import { type Rule, rulesIn } from "./rules.js";
import { readSettings, type SettingOptions } from "./settings.js";

export interface CheckOptions extends Omit<ScanOptions, "catalog">, SettingOptions {
  /** The day by which end of life and exceptions are judged, as YYYY-MM-DD. By default today, in UTC. */
  on?: string;
  /** Also check the dependencies that only lock files list. */
  transitive?: boolean;
}

/** The rules come with the report, for the formats that describe them. */
export async function runCheck(path: string, options: CheckOptions): Promise<{ report: CheckReport; rules: Rule[] }> {
  const { since, ref, on, transitive } = options;
  const { overrides, catalog, policy, policyPath, dates } = await readSettings(path, options);
  const factsAt = (ref: string | undefined): Promise<GatheredFacts> =>
    withInventory(path, { ...options, ref, catalog }, (inventory) => gatherFacts(inventory, transitive), overrides);
  const now = await factsAt(ref);
  const base = since === undefined ? undefined : await mergeBase(path, since, ref);
  const earlier = base === undefined ? undefined : await factsAt(base);

  const { added: own } = await catalogWith(catalog, overrides);
  const vocabulary = vocabularyOf(own, earlier ? [now, earlier] : [now]);
  const rules = await rulesIn(policy, (query) => parseQuery(query, vocabulary));
  const context = { vocabulary, endOfLife: await endOfLifeFor(vocabulary, on, dates) };
  const changed = base !== undefined && now.unread.length > 0 ? await changedFiles(path, base, ref) : [];
  // Only changes inside the scanned folder are known, so a file above it may have changed.
  const hasChanged = (place: string): boolean => isAbove(place) || changed.some((file) => isWithin(place, file));
  const whereMissing = ({ line }: Rule): Location =>
    policyPath ? { file: policyPath, line } : { file: now.manifests[0]?.file ?? "." };
  const verdict = judge(rules, {
    ask: prepareQueries(now, context),
    on: context.endOfLife.on,
    whereMissing,
    before: earlier && { ask: prepareQueries(earlier, context), hasChanged },
  });

  const { source, date } = context.endOfLife.data;
  const report: CheckReport = defined({
    schemaVersion: 1,
    rules: unique(rules.map(({ name }) => name)),
    ...verdict.findings,
    earlierViolations: earlier && verdict.earlier,
    endOfLifeData: rules.some(({ query }) => query.kind === "eol") ? { source, date } : undefined,
    diagnostics: now.report.diagnostics,
  });
  return { report, rules };
}

function changedFiles(path: string, base: string, ref: string | undefined): Promise<string[]> {
  return ref === undefined ? changedSince(path, base) : changedBetween(path, base, ref);
}

/** Holds the repository at `path` to its rules. Rejects if there are none, or if one is not understood. */
export async function checkRules(path = ".", options: CheckOptions = {}): Promise<CheckReport> {
  return (await runCheck(path, options)).report;
}

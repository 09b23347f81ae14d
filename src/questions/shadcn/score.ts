// The four signals, their weights, and the verdict that they add up to.
import { defined } from "../../base/collections.js";
import { BASES, isLegacyStyle, TRAITS } from "./bases.js";
import type { Config } from "./config.js";
import { type Counting, countingOf, isStale } from "./counting.js";
import type { BaseImport } from "./imports.js";
import type { ShadcnBase, ShadcnEvidence, ShadcnVerdict } from "./report.js";
import type { BaseDependency, ProjectSignals } from "./signals.js";

export const POINTS = { dependency: 40, style: 20, import: 25, attribute: 15 } as const;
export const MOST_WHEN_UNCERTAIN = 50;

export interface ScoredProject extends ProjectSignals {
  verdict: ShadcnVerdict;
  evidence: ShadcnEvidence[];
  /** The imports that count. */
  counted: BaseImport[];
  /** The dependencies that do not score, because another base is in use. */
  overruled: BaseDependency[];
  hasStaleStyle: boolean;
}

export function scoreProjects(all: readonly ProjectSignals[]): ScoredProject[] {
  const together = countingOf(
    { dependencies: all.flatMap((one) => one.dependencies), imports: all.flatMap((one) => one.imports) },
    all.flatMap(({ config }) => config ?? []),
  );
  return all.map((signals) => {
    const { config, imports } = signals;
    // A project with no components.json, or with a legacy style and no imports, is judged by what the whole repository
    // uses. Otherwise one leftover dependency would make the repository mixed.
    const standsAlone = config && (imports.length > 0 || !isLegacyStyle(config.style));
    return scoreProject(signals, standsAlone ? countingOf(signals, [config]) : together);
  });
}

function scoreProject(signals: ProjectSignals, { imported, inUse, whyNotCounted }: Counting): ScoredProject {
  const { config, dependencies, imports } = signals;
  const counted = imports.filter((found) => !whyNotCounted(found));
  const isOverruled = ({ base }: BaseDependency): boolean =>
    !imported.has(base) && (config?.port !== undefined || [...inUse].some((other) => other !== base));
  const hasStaleStyle = config?.base !== undefined && isStale(config, imported);

  const firstOfEachBase = BASES.flatMap((base) => dependencies.find((one) => one.base === base) ?? []);
  const evidence = onePerSignal([
    ...firstOfEachBase.map((one) => dependencySignal(one, isOverruled(one))),
    ...styleSignal(config, hasStaleStyle),
    ...imports.map((found) => importSignal(found, whyNotCounted(found))),
    ...counted.flatMap(attributeSignal),
  ]);
  const overruled = dependencies.filter(isOverruled);
  return { ...signals, verdict: verdictOf(scoresOf(evidence)), evidence, counted, overruled, hasStaleStyle };
}

/** One piece for each base and signal: the first that scores, or else the first that was set aside. */
export function onePerSignal(evidence: readonly ShadcnEvidence[]): ShadcnEvidence[] {
  return BASES.flatMap((base) =>
    Object.keys(POINTS).flatMap((kind) => {
      const seen = evidence.filter((one) => one.base === base && one.kind === kind);
      return seen.find(({ points }) => points > 0) ?? seen[0] ?? [];
    }),
  );
}

export function scoresOf(evidence: readonly ShadcnEvidence[]): Record<ShadcnBase, number> {
  const scores = { base: 0, radix: 0, aria: 0 };
  for (const { base, points } of evidence) scores[base] += points;
  return scores;
}

export function verdictOf(scores: Record<ShadcnBase, number>): ShadcnVerdict {
  const [first = "none", second] = BASES.filter((base) => scores[base] > 0);
  return second ? "mixed" : first;
}

type Place = Pick<ShadcnEvidence, "base" | "file" | "line">;

function signal(kind: ShadcnEvidence["kind"], place: Place, seen: string, whyNot?: string): ShadcnEvidence {
  const { base, file, line } = place;
  const detail = whyNot ? `${seen}, but ${whyNot}` : seen;
  return defined({ base, kind, points: whyNot ? 0 : POINTS[kind], file, line, detail });
}

function dependencySignal({ base, name, file, line }: BaseDependency, isOverruled: boolean): ShadcnEvidence {
  const whyNot = isOverruled ? "no import of it counts" : undefined;
  return signal("dependency", { base, file, line: line() }, `depends on ${name}`, whyNot);
}

function styleSignal(config: Config | undefined, hasStaleStyle: boolean): ShadcnEvidence[] {
  if (!config?.base) return [];
  const whyNot = hasStaleStyle ? `nothing imports ${TRAITS.radix.name}` : undefined;
  return [signal("style", { ...config, base: config.base }, `the style is ${config.style}`, whyNot)];
}

function importSignal(found: BaseImport, whyNot: string | undefined): ShadcnEvidence {
  const [primitive] = found.primitives;
  const from = found.packages.length === 1 && primitive ? `${primitive} from ` : "";
  return signal("import", found, `imports ${from}${found.packages.slice(0, 2).join(", ")}`, whyNot);
}

function attributeSignal({ base, file, attribute }: BaseImport): ShadcnEvidence[] {
  return attribute ? [signal("attribute", { base, file, line: attribute.line }, `uses ${attribute.name}`)] : [];
}

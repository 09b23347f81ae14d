// The four signals, their weights, and the verdict that they add up to.
import { defined } from "../../base/collections.js";
import type { Declared } from "./areas.js";
import { BASES, isLegacyStyle, TRAITS } from "./bases.js";
import type { Config } from "./config.js";
import { type Context, contextOf, isStale } from "./context.js";
import type { Project } from "./projects.js";
import type { ShadcnBase, ShadcnEvidence, ShadcnVerdict } from "./report.js";
import type { Use } from "./uses.js";

const POINTS = { dependency: 40, style: 20, import: 25, attribute: 15 } as const;

export interface Judged extends Project {
  verdict: ShadcnVerdict;
  evidence: ShadcnEvidence[];
  counted: Use[];
  /** Dependencies that do not score, as something else speaks for another base. */
  overruled: Declared[];
  hasStaleStyle: boolean;
}

export function judgeAll(projects: readonly Project[]): Judged[] {
  const all = { declared: projects.flatMap((one) => one.declared), uses: projects.flatMap((one) => one.uses) };
  const whole = contextOf(
    all,
    projects.flatMap(({ config }) => config ?? []),
  );
  return projects.map((project) => {
    const { config, uses } = project;
    // A stray dependency or a legacy style says too little to be judged apart from the rest of the repository.
    const standsAlone = config && (uses.length > 0 || !isLegacyStyle(config.style));
    return judge(project, standsAlone ? contextOf(project, [config]) : whole);
  });
}

function judge(project: Project, { imported, spokenFor, excuse }: Context): Judged {
  const { config, declared, uses } = project;
  const counted = uses.filter((use) => !excuse(use));
  const isOverruled = ({ base }: Declared): boolean =>
    !imported.has(base) && (config?.port !== undefined || [...spokenFor].some((other) => other !== base));
  const hasStaleStyle = config?.base !== undefined && isStale(config, imported);

  const firstOfEachBase = BASES.flatMap((base) => declared.find((one) => one.base === base) ?? []);
  const evidence = strongest([
    ...firstOfEachBase.map((one) => dependencySignal(one, isOverruled(one))),
    ...styleSignal(config, hasStaleStyle),
    ...uses.map((use) => importSignal(use, excuse(use))),
    ...counted.flatMap(attributeSignal),
  ]);
  const overruled = declared.filter(isOverruled);
  return { ...project, verdict: verdictOf(scoresOf(evidence)), evidence, counted, overruled, hasStaleStyle };
}

/** One piece for each base and signal: the first that scores, or else the first that was set aside. */
export function strongest(evidence: readonly ShadcnEvidence[]): ShadcnEvidence[] {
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

function signal(kind: ShadcnEvidence["kind"], place: Place, seen: string, excuse?: string): ShadcnEvidence {
  const { base, file, line } = place;
  const detail = excuse ? `${seen}, but ${excuse}` : seen;
  return defined({ base, kind, points: excuse ? 0 : POINTS[kind], file, line, detail });
}

function dependencySignal({ base, name, file, line }: Declared, isOverruled: boolean): ShadcnEvidence {
  const excuse = isOverruled ? "no import of it counts" : undefined;
  return signal("dependency", { base, file, line: line() }, `depends on ${name}`, excuse);
}

function styleSignal(config: Config | undefined, isLeftBehind: boolean): ShadcnEvidence[] {
  if (!config?.base) return [];
  const excuse = isLeftBehind ? `nothing imports ${TRAITS.radix.name}` : undefined;
  return [signal("style", { ...config, base: config.base }, `the style is ${config.style}`, excuse)];
}

function importSignal(use: Use, excuse: string | undefined): ShadcnEvidence {
  const [primitive] = use.primitives;
  const from = use.packages.length === 1 && primitive ? `${primitive} from ` : "";
  return signal("import", use, `imports ${from}${use.packages.slice(0, 2).join(", ")}`, excuse);
}

function attributeSignal({ base, file, attribute }: Use): ShadcnEvidence[] {
  return attribute ? [signal("attribute", { base, file, line: attribute.line }, `uses ${attribute.name}`)] : [];
}

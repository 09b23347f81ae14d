// How every judgement is made: by named rules in a fixed order, with no points to add up. `explain` prints a rule's
// name, and searching this folder for that name finds its code.
import { firstOfEach } from "../base/collections.js";
import type { Location } from "../base/terms.js";

export interface Rule {
  /** Lower case with dashes: "does-harm". */
  name: string;
  /** One sentence for users. `explain` prints it, and docs/decisions.md is generated from it. */
  says: string;
  example: string;
}

/** What a rule saw in this repository. `text` is added to the rule's sentence. */
export interface Detail extends Partial<Location> {
  text?: string;
}

export interface Reason extends Detail {
  rule: Rule;
}

/** The reasons are functions, because a scan needs only the value. */
export interface Decision<T> {
  /** Undefined if there was no candidate, or every one was vetoed. */
  value: T | undefined;
  because(): Reason[];
  /** Every other candidate, with the rule that it lost by. */
  rejected(): (Reason & { value: T })[];
}

/** Says what cannot be right. */
export interface Veto<Candidate> extends Rule {
  rejects(candidate: Candidate): Detail | boolean | undefined;
}

/** Keeps the candidates of the highest rank, where true is above false. */
export interface Preference<Candidate> extends Rule {
  rank(candidate: Candidate): boolean | number;
  detail?(candidate: Candidate): Detail | undefined;
}

export interface Rules<Candidate> {
  vetoes: readonly Veto<Candidate>[];
  preferences: readonly Preference<Candidate>[];
}

export const FIRST_FOUND: Rule = {
  name: "first-found",
  says: "Where no rule tells candidates apart, the first one found is taken.",
  example: "Of two scripts that do the same, the one nearer the top of the file.",
};

/** Drops the candidates that a veto rejects. Then each preference in turn narrows down the rest. */
export function choose<Candidate>(candidates: readonly Candidate[], rules: Rules<Candidate>): Decision<Candidate> {
  const vetoed: (Reason & { value: Candidate })[] = [];
  let left = candidates.filter((value) => {
    const reason = firstVeto(value, rules.vetoes);
    if (reason) vetoed.push({ ...reason, value });
    return !reason;
  });
  const rounds: { rule: Rule & Pick<Preference<Candidate>, "detail">; losers: Candidate[] }[] = [];
  for (const rule of rules.preferences) {
    if (left.length < 2) break;
    const ranks = left.map((candidate) => Number(rule.rank(candidate)));
    const best = ranks.reduce((a, b) => Math.max(a, b));
    const losers = left.filter((_, i) => ranks[i] !== best);
    if (losers.length > 0) rounds.push({ rule, losers });
    left = left.filter((_, i) => ranks[i] === best);
  }
  const [value, ...tied] = left;
  if (tied.length > 0) rounds.push({ rule: FIRST_FOUND, losers: tied });
  return {
    value,
    because: () => rounds.map(({ rule }) => ({ rule, ...rule.detail?.(value as Candidate) })),
    rejected: () => [
      ...rounds
        .toReversed()
        .flatMap(({ rule, losers }) => losers.map((one) => ({ rule, ...rule.detail?.(one), value: one }))),
      ...vetoed,
    ],
  };
}

export function firstVeto<Candidate>(candidate: Candidate, vetoes: readonly Veto<Candidate>[]): Reason | undefined {
  for (const rule of vetoes) {
    const seen = rule.rejects(candidate);
    if (seen) return seen === true ? { rule } : { rule, ...seen };
  }
  return undefined;
}

/** For a decision that sorts one subject into a class, such as a package into a kind. */
export interface Classifier<Subject, T> extends Rule {
  /** Undefined where the rule does not apply. */
  classify(subject: Subject): (Detail & { value: T }) | undefined;
}

/** The first rule that applies gives the value. The rivals are the other values that later rules would have given. */
export function classify<Subject, T>(subject: Subject, rules: readonly Classifier<Subject, T>[]): Decision<T> {
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index] as Classifier<Subject, T>;
    const found = rule.classify(subject);
    if (!found) continue;
    const { value, file, line, text } = found;
    const rejected = (): (Reason & { value: T })[] => {
      const rivals = rules.slice(index + 1).flatMap((later) => {
        const rival = later.classify(subject);
        return rival && rival.value !== value
          ? { ...rival, rule, text: `It comes before ${later.name}, which gives ${rival.value}.` }
          : [];
      });
      return firstOfEach(rivals, (rival) => rival.value);
    };
    return { value, because: () => [{ rule, file, line, text }], rejected };
  }
  return { value: undefined, because: () => [], rejected: () => [] };
}

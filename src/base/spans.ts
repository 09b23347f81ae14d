// A span is an interval of versions. A query asks for one, and the range that a repository states allows one or more. A
// match is sure if all allowed versions lie in the span asked for, and possible if some do.
import { memoize } from "./collections.js";

/** Negative if `a` is the older. */
export type Order = (a: string, b: string) => number;

/** A place between versions: right before or after one, or before a whole series and its pre-releases. */
export type Edge = { before: string } | { after: string } | { series: readonly number[] };

/** A missing edge leaves that side open. */
export interface Span {
  from?: Edge;
  to?: Edge;
}

/** The numbers that a version starts with: [19, 0, 0] for "19.0.0-rc.1". Python's epoch ("1!2.0") outranks them all. */
export const numbersOf: (version: string) => readonly number[] = memoize((version) => {
  if (/^[1-9]\d*!/.test(version)) return [Number.POSITIVE_INFINITY];
  return /^\d+(?:\.\d+)*/.exec(version)?.[0].split(".").map(Number) ?? [];
});

/** "13" and "3.12" name a series of releases. "3.12.1" and "19-rc" name one. */
export function isShort(version: string): boolean {
  return /^\d+(?:\.\d+)?$/.test(version);
}

export function seriesStart(version: string): Edge {
  return { series: numbersOf(version) };
}

/** Where the series of the first `count` numbers ends: before 1.3 for "1.2.7" and a count of 2. */
export function seriesEnd(version: string, count?: number): Edge {
  const numbers = numbersOf(version).slice(0, count);
  return { series: numbers.map((number, i) => (i === numbers.length - 1 ? number + 1 : number)) };
}

/** After a version, or after the whole series if it is short. */
export function endOf(version: string): Edge {
  return isShort(version) ? seriesEnd(version) : { after: version };
}

export function compareEdges(a: Edge, b: Edge, order: Order): number {
  if ("series" in a) {
    if ("series" in b) return compareNumbers(a.series, b.series);
    return compareNumbers(a.series, numbersOf(versionAt(b))) || -1;
  }
  if ("series" in b) return -compareEdges(b, a, order);
  return order(versionAt(a), versionAt(b)) || Number("after" in a) - Number("after" in b);
}

export function isInside(inner: Span, outer: Span, order: Order): boolean {
  return (
    (!outer.from || (inner.from !== undefined && compareEdges(outer.from, inner.from, order) <= 0)) &&
    (!outer.to || (inner.to !== undefined && compareEdges(inner.to, outer.to, order) <= 0))
  );
}

/** What all the spans share, or undefined if that is nothing. */
export function overlapOf(spans: readonly Span[], order: Order): Span | undefined {
  const ascending = (a: Edge, b: Edge): number => compareEdges(a, b, order);
  const from = spans
    .flatMap((span) => span.from ?? [])
    .sort(ascending)
    .at(-1);
  const [to] = spans.flatMap((span) => span.to ?? []).sort(ascending);
  return from && to && ascending(from, to) >= 0 ? undefined : { from, to };
}

function versionAt(edge: { before: string } | { after: string }): string {
  return "before" in edge ? edge.before : edge.after;
}

export function compareNumbers(a: readonly number[], b: readonly number[]): number {
  for (let i = 0; i < Math.max(a.length, b.length); i++) {
    if ((a[i] ?? 0) !== (b[i] ?? 0)) return (a[i] ?? 0) - (b[i] ?? 0);
  }
  return 0;
}

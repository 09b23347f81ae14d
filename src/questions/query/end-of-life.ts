// Whether a release is past its end of life on a given day.

import { compareEdges, overlapOf, type Span, seriesEnd, seriesStart } from "../../base/spans.js";
import { allowedSpans } from "./allowed.js";
import { orderOf } from "./order.js";
import type { Use } from "./use.js";

/** The shape of end-of-life.json, and of a file for --eol-data. */
export interface EndOfLifeData {
  source: string;
  licence?: string;
  /** The day on which the source had these dates. */
  date: string;
  /** By id and then by series, the day on which support ends; or whether it has, where no day is known. */
  products: Record<string, Record<string, string | boolean>>;
}

export interface EndOfLife {
  data: EndOfLifeData;
  /** The day asked about, as YYYY-MM-DD. */
  on: string;
}

export interface Verdict {
  isSure: boolean;
  /** Why, in words that can follow the name and version. */
  note: string;
  /** The day on which support ended, where it is known. */
  endOfLife?: string;
}

interface Series {
  name: string;
  span: Required<Span>;
  end: string | boolean;
}

const seriesCache = new WeakMap<object, Series[]>();

/** Undefined if it is supported, or if the data has no such product. */
export function endOfLifeOf(use: Use, { data, on }: EndOfLife): Verdict | undefined {
  const id = use.product ?? use.name;
  const product = Object.hasOwn(data.products, id) ? data.products[id] : undefined;
  if (!product) return undefined;
  const order = orderOf(use.purlType);
  const hasEnded = ({ end }: Series): boolean => (typeof end === "string" ? end <= on : end);
  const all = seriesOf(product);
  const allowed = allowedSpans(use);
  if (allowed.some(({ from }) => !from))
    return all.some(hasEnded) ? { isSure: false, note: "may be past its end of life" } : undefined;

  const reached = all.filter(({ span }) => allowed.some((one) => overlapOf([one, span], order)));
  const [oldest, newest] = [reached[0], reached.at(-1)];
  const [first] = all;
  if (!oldest || !newest) {
    const isOlder = first && allowed.every(({ to }) => to && compareEdges(to, first.span.from, order) <= 0);
    if (isOlder && hasEnded(first)) return { isSure: true, note: `is older than ${first.name}, which ${ended(first)}` };
    return { isSure: false, note: `is not in the end-of-life data of ${data.date}` };
  }
  if (reached.every(hasEnded) && allowed.every(({ to }) => to))
    return { isSure: true, note: ended(newest), endOfLife: typeof newest.end === "string" ? newest.end : undefined };
  if (hasEnded(oldest)) return { isSure: false, note: `allows ${oldest.name}, which ${ended(oldest)}` };
  const startsEarlier = allowed.some(({ from }) => from && compareEdges(from, oldest.span.from, order) < 0);
  // A tag such as "8" starts at 8.0, whether or not there ever was such a release.
  if (!startsEarlier || use.isTag) return undefined;
  return { isSure: false, note: `allows releases that are not in the end-of-life data of ${data.date}` };
}

function ended({ end }: Series): string {
  return typeof end === "string" ? `reached its end of life on ${end}` : "is past its end of life";
}

/** The oldest first. */
function seriesOf(product: Record<string, string | boolean>): Series[] {
  const series =
    seriesCache.get(product) ??
    Object.entries(product)
      .map(([name, end]) => ({ name, end, span: { from: seriesStart(name), to: seriesEnd(name) } }))
      .sort((a, b) => compareEdges(a.span.from, b.span.from, orderOf()));
  seriesCache.set(product, series);
  return series;
}

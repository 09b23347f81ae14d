// The options --on and --eol-data. It reads a file, so the page does not load it.
import { UsageError } from "../../base/errors.js";
import { offerNearest } from "../../base/nearest.js";
import type { JsonFile } from "../../tree/named-file.js";
import type { EndOfLife, EndOfLifeData } from "./end-of-life.js";
import { SHIPPED_DATES } from "./shipped-dates.js";
import type { Vocabulary } from "./vocabulary.js";

/** A product in `file` takes the place of the shipped one. The day is today in UTC unless `on` is given. */
export async function endOfLifeFor(vocabulary: Vocabulary, on?: string, file?: JsonFile): Promise<EndOfLife> {
  const day = on === undefined ? new Date().toISOString().slice(0, 10) : checkedDay(on, "--on");
  if (!file) return { data: SHIPPED_DATES, on: day };
  const given = await datesIn(file, vocabulary);
  return { data: { ...given, products: { ...SHIPPED_DATES.products, ...given.products } }, on: day };
}

/** `what` is the option or key that the error names. */
export function checkedDay(text: string, what: string): string {
  if (isDay(text)) return text;
  const [, year, month = "1", day = "1"] = /^(\d{4})(?:\D?(\d\d?)(?:\D?(\d\d?))?)?(?:T|$)/.exec(text) ?? [];
  const guess = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  throw new UsageError(
    `${what} takes a day as YYYY-MM-DD, not "${text}"${isDay(guess) ? `; did you mean "${guess}"?` : ""}`,
  );
}

/** `Date` takes 30 February for 2 March, so the day must come back as it went in. */
function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

async function datesIn({ name, data }: JsonFile, { terms }: Vocabulary): Promise<EndOfLifeData> {
  // The schema library is slow to load, and only this file needs it.
  const { endOfLifeSchema } = await import("./schema.js");
  const parsed = endOfLifeSchema.safeParse(data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new UsageError(`${name}: ${issue?.path.join(".") || "the file"}: ${issue?.message}`);
  }
  const ids = [...terms.map(({ id }) => id), ...Object.keys(SHIPPED_DATES.products)];
  const unknown = Object.keys(parsed.data.products).find((id) => !ids.includes(id));
  if (unknown === undefined) return parsed.data;
  const alias = terms.find(({ aliases }) => aliases?.includes(unknown));
  const advice = offerNearest(alias?.id ?? unknown, ids, "`stackprint list` has the ids");
  throw new UsageError(`${name}: unknown id "${unknown}"; ${advice}`);
}

// The part of the fleet that a view selects.
import { firstOfEach } from "../../../base/collections.js";
import type { Diagnostic } from "../../../base/terms.js";
import { FITS, type Fit, type Match } from "../../query/index.js";
import { barCondition, type Condition, isUnsaved, SELECTED } from "./conditions.js";
import type { Fleet } from "./fleet.js";
import type { Repository } from "./repository.js";
import { type ParsedPart, readSearch } from "./search.js";
import type { Tally } from "./series.js";
import type { View } from "./view.js";

export interface Selection {
  readings: ParsedPart[];
  isUnderstood: boolean;
  /** What the repositories found by the search use. What was searched for comes first. */
  tallies: Tally[];
  /** The technology that was picked, or else the one that the search names. */
  focus?: Tally;
  found: Record<Fit, Repository[]>;
  /** The places in a repository that the view asks about. */
  matches(repository: Repository): Match[];
  /** What bears on the view and was not read or not saved. With nothing asked, every file that was not read. */
  unread(repository: Repository): Diagnostic[];
}

interface Mark {
  label: string;
  has(repository: Repository, unread: readonly Diagnostic[]): boolean;
}

export const READ_IN_PART: Mark = { label: "read in part", has: (_, unread) => !unread.every(isUnsaved) };

/** The values of a view's `only`. */
export const MARKS = new Map<string, Mark>([
  ["diagnostics", { label: "with diagnostics", has: ({ row }) => row.report.diagnostics.length > 0 }],
  ["partly", READ_IN_PART],
  ["old", { label: "saved by an earlier release", has: ({ isOld }) => isOld }],
  ["unread", { label: "not read", has: ({ error }) => error !== undefined }],
]);

export function select(fleet: Fleet, { search = "", technology, major, only = "" }: View): Selection {
  const readings = readSearch(fleet, search);
  const isUnderstood = readings.every(({ condition }) => condition);
  const searched = [...(fleet.queries.length > 0 ? [SELECTED] : []), ...readings.flatMap((one) => one.condition ?? [])];
  const picked = technology === undefined ? undefined : barCondition(fleet, technology, major);
  const mark = MARKS.get(only);

  function unread(repository: Repository): Diagnostic[] {
    const asked = picked ? [...searched, picked] : searched;
    const all = asked.length > 0 ? asked.flatMap((one) => one.unread(repository)) : (repository.row.unread ?? []);
    return firstOfEach(all, ({ file, message }) => file ?? message);
  }

  const found: Selection["found"] = { sure: [], possible: [], "not recorded": [], no: [] };
  const counted: Repository[] = [];
  for (const repository of fleet.repositories) {
    const start = isUnderstood && (!mark || mark.has(repository, unread(repository))) ? "sure" : "no";
    const fit = searched.reduce<Fit>((soFar, condition) => weaker(soFar, condition, repository), start);
    if (fit === "sure" || fit === "possible") counted.push(repository);
    found[picked ? weaker(fit, picked, repository) : fit].push(repository);
  }

  const sought = new Set(readings.flatMap(({ ids = [] }) => ids));
  const isSought = ({ subject }: Tally): number => Number(sought.has(subject.id));
  const tallies = fleet.series.tally(counted).sort((a, b) => isSought(b) - isSought(a));
  const focusId = technology ?? readings.find(({ query }) => query?.kind === "term")?.ids?.[0];
  // If no repository has the version searched for, the chart shows the versions that the whole fleet has.
  const focus = [...tallies, ...fleet.tallies].find(({ subject }) => subject.id === focusId);

  function matches(repository: Repository): Match[] {
    const ofBar = picked?.matches(repository) ?? [];
    const others = searched.flatMap((condition) => condition.matches(repository));
    return [...ofBar, ...others.filter(({ name }) => name !== technology || ofBar.length === 0)];
  }
  return { readings, isUnderstood, tallies, focus, found, matches, unread };
}

/**
 * The weaker of `soFar` and the condition's fit. A repository that was not read can fit only by its name; a note on the
 * page counts the others.
 */
function weaker(soFar: Fit, condition: Condition, repository: Repository): Fit {
  if (soFar === "no") return soFar;
  const fit = condition.fit(repository);
  if (repository.error !== undefined && fit !== "sure") return "no";
  return FITS.indexOf(fit) < FITS.indexOf(soFar) ? fit : soFar;
}

// Counts an inventory by technology and major version.
import { append, compareText, groupBy, unique } from "../../base/collections.js";
import { compareVersions, showVersion } from "../../base/versions.js";
import { ECOSYSTEM, type Repository, type Subject, type Use } from "./stock.js";

export interface Tally {
  subject: Subject;
  /** How many repositories use it. One that is on two majors counts once here, and once in each of those. */
  count: number;
  /** Newest first, and `NO_VERSION` last. */
  majors: Major[];
}

export interface Major {
  major: string;
  /** Newest first. */
  versions: string[];
  repositories: Repository[];
}

export const NO_VERSION = "none";

/** Other runtimes are spoken of by two numbers: Python 3.12, Go 1.22. */
const RUNTIMES_OF_ONE_NUMBER = /:(Node\.js|JVM|\.NET|Deno|C\/C\+\+)$/;

/** "17.0.2" is on "17". Below 1.0 it is the second number that breaks things, so "0.74.1" is on "0.74". A floor is "17+". */
export function majorOf([id, version, , isMinimum]: Use): string {
  return version === null ? NO_VERSION : showVersion(seriesOf(id, version), isMinimum && "minimum");
}

function seriesOf(id: string, version: string): string {
  const [, first, second] = /^(\d+)(\.\d+)?/.exec(version) ?? [];
  if (first === undefined) return version;
  const hasTwoNumbers = first === "0" || (id.startsWith(`${ECOSYSTEM}:`) && !RUNTIMES_OF_ONE_NUMBER.test(id));
  return hasTwoNumbers ? first + (second ?? "") : first;
}

/** What these repositories use, the commonest first. */
export function tally(subjects: Iterable<Subject>, repositories: readonly Repository[]): Tally[] {
  const users = new Map<string, { repository: Repository; use: Use }[]>();
  for (const repository of repositories) {
    for (const use of repository.uses) append(users, use[0], { repository, use });
  }
  return [...subjects]
    .map((subject) => {
      const all = users.get(subject.id) ?? [];
      const majors = [...groupBy(all, ({ use }) => majorOf(use))].map(([major, group]) => ({
        major,
        versions: unique(group.flatMap(({ use }) => use[1] ?? [])).sort((a, b) => compareVersions(b, a)),
        repositories: unique(group.map(({ repository }) => repository)),
      }));
      majors.sort(newestFirst);
      return { subject, count: unique(all.map(({ repository }) => repository)).length, majors };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || compareText(a.subject.name, b.subject.name));
}

function newestFirst(a: Major, b: Major): number {
  return Number(a.major === NO_VERSION) - Number(b.major === NO_VERSION) || compareVersions(b.major, a.major);
}

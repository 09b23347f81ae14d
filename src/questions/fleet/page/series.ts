// The bars of the charts: each subject's versions, grouped into series such as React 17 and Python 3.12.
import { append, compareText } from "../../../base/collections.js";
import { compareVersions, majorOf, showVersion } from "../../../base/versions.js";
import type { EndOfLifeData, Match } from "../../query/index.js";
import type { Subject } from "../page-data.js";
import { endOfLifeMarkOf, type Repository } from "./repository.js";

const NO_VERSION = "no version";
const NOT_RECORDED = "not recorded";

export interface Series {
  /** "17", or "17+" for lower bounds, or one of the two above. */
  label: string;
  kind: "known" | "minimum" | "unknown";
  /** Each has a colour in style/charts.css. It is set for the whole fleet, so it stays the same under any filter. */
  age: "newest" | "second" | "older" | "ended" | "unknown";
  /** Oldest first. */
  versions: string[];
  repositories: Set<Repository>;
}

export interface Tally {
  subject: Subject;
  /** How many repositories use it. One that is on two series counts once here, and once in each of those. */
  count: number;
  /** Oldest first, and those with no version last. */
  bars: { series: Series; count: number }[];
}

export class SeriesIndex {
  readonly #subjects: { subject: Subject; users: Repository[]; series: Series[] }[] = [];

  constructor(
    repositories: readonly Repository[],
    subjectOf: (id: string) => Subject,
    private readonly dates: EndOfLifeData,
  ) {
    const usersById = new Map<string, Repository[]>();
    for (const repository of repositories) for (const id of repository.uses.keys()) append(usersById, id, repository);
    for (const [id, users] of usersById)
      this.#subjects.push({ subject: subjectOf(id), users, series: this.#seriesOf(id, users) });
  }

  /** A series has two numbers where support ends by the second, as it does for Python 3.12 and Django 4.2. */
  labelOf({ isOld }: Repository, { kind, name, version, versionKind }: Match): string {
    if (version === undefined) return isOld && kind === "toolchain" ? NOT_RECORDED : NO_VERSION;
    const known = Object.hasOwn(this.dates.products, name) ? Object.keys(this.dates.products[name] ?? {}) : [];
    const major = majorOf(version);
    const hasMinorReleases = !known.includes(major) && known.some((series) => series.startsWith(`${major}.`));
    return showVersion(majorOf(version, hasMinorReleases), versionKind);
  }

  /** What these repositories use, the commonest first. */
  tally(repositories: readonly Repository[]): Tally[] {
    const chosen = new Set(repositories);
    const countOf = (users: Iterable<Repository>): number => {
      let count = 0;
      for (const user of users) if (chosen.has(user)) count++;
      return count;
    };
    return this.#subjects
      .map(({ subject, users, series }) => ({
        subject,
        count: countOf(users),
        bars: series.map((one) => ({ series: one, count: countOf(one.repositories) })).filter(({ count }) => count > 0),
      }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count || compareText(a.subject.name, b.subject.name));
  }

  #seriesOf(id: string, users: readonly Repository[]): Series[] {
    const byLabel = new Map<string, { repository: Repository; use: Match }[]>();
    for (const repository of users) {
      for (const use of repository.uses.get(id) ?? [])
        append(byLabel, this.labelOf(repository, use), { repository, use });
    }
    const all = [...byLabel].map(([label, group]): Series => {
      const versions = [...new Set(group.flatMap(({ use }) => use.version ?? []))].sort(compareVersions);
      const kind = versions.length === 0 ? "unknown" : group[0]?.use.versionKind === "minimum" ? "minimum" : "known";
      const hasEnded = group.every(({ repository, use }) => endOfLifeMarkOf(repository, use)?.isSure);
      const repositories = new Set(group.map(({ repository }) => repository));
      return { label, kind, age: hasEnded ? "ended" : "unknown", versions, repositories };
    });
    all.sort(
      (a, b) => Number(a.kind === "unknown") - Number(b.kind === "unknown") || compareVersions(a.label, b.label),
    );
    const newestFirst = all.filter(({ kind }) => kind === "known").reverse();
    for (const [behind, series] of newestFirst.entries()) {
      if (series.age !== "ended") series.age = (["newest", "second"] as const)[behind] ?? "older";
    }
    return all;
  }
}

// Counts who uses what at which version, for the text summary. No report is kept once it is counted.
import { append, compareText, firstOfEach, groupBy, unique } from "../../base/collections.js";
import type { Technology } from "../../base/terms.js";
import { compareVersions, majorOf, showVersion } from "../../base/versions.js";
import { runtimeOfEcosystem } from "../../readers/ecosystems/names.js";
import type { StackReport } from "../stack/report.js";
import type { Subject } from "./page-data.js";
import type { FleetRow } from "./row.js";

/** The category of ecosystems, which are counted like technologies, by the version of their runtime. */
export const ECOSYSTEM = "ecosystem";

export interface FleetTally {
  /** The commonest first. */
  tallies: Tally[];
  /** How many rows there were. */
  total: number;
  unread: { repo: string; error: string }[];
  /** The repositories in which some file could not be read, each with those files. */
  readInPart: { repo: string; files: string[] }[];
  /** The repositories in which nothing was found. */
  empty: string[];
}

export interface Tally {
  subject: Subject;
  /** How many repositories use it. One that is on two series counts once here, and once in each of those. */
  count: number;
  /** The newest first, and the one with no version last. */
  series: Series[];
}

export interface Series {
  /** "17", "0.74" or "3.12", and "17+" for the floor of a range. Undefined where no version is known. */
  label: string | undefined;
  versions: string[];
  repositories: string[];
}

type Version = Pick<Technology, "version" | "versionKind">;

/** One version of a subject in one repository. Two rows may have the same name, so `row` tells them apart. */
interface Use extends Version {
  row: { name: string };
}

export async function tally(rows: AsyncIterable<FleetRow>): Promise<FleetTally> {
  const result: FleetTally = { tallies: [], total: 0, unread: [], readInPart: [], empty: [] };
  const subjects = new Map<string, Subject>();
  const uses = new Map<string, Use[]>();
  for await (const saved of rows) {
    result.total++;
    if (!("report" in saved)) {
      result.unread.push(saved);
      continue;
    }
    const row = { name: saved.repo };
    const found = subjectsIn(saved.report);
    const files = unique((saved.unread ?? []).flatMap(({ file = ".", holds }) => (holds.length > 0 ? file : [])));
    if (files.length > 0) result.readInPart.push({ repo: saved.repo, files });
    else if (found.length === 0) result.empty.push(row.name);
    for (const { subject, versions } of found) {
      subjects.set(subject.id, subject);
      for (const { version, versionKind } of versions) append(uses, subject.id, { row, version, versionKind });
    }
  }
  result.tallies = [...subjects.values()]
    .map((subject) => tallyOf(subject, uses.get(subject.id) ?? []))
    .sort((a, b) => b.count - a.count || compareText(a.subject.name, b.subject.name));
  return result;
}

/** Each ecosystem and technology of a report, with the versions that its packages have. */
function subjectsIn({ ecosystem, technologies, packages }: StackReport): { subject: Subject; versions: Version[] }[] {
  const analysed = packages.filter((one) => one.technologies !== undefined);
  const inPackages = new Map<string, Version[]>();
  for (const { ecosystem, runtimeVersion, runtimeVersionKind, technologies = [] } of analysed) {
    append(inPackages, `${ECOSYSTEM}:${ecosystem}`, { version: runtimeVersion, versionKind: runtimeVersionKind });
    for (const technology of technologies) append(inPackages, technology.id, technology);
  }
  const names = unique([...(ecosystem === null ? [] : [ecosystem]), ...analysed.map((one) => one.ecosystem)]);
  const ecosystems = names.map((name): Subject & Version => ({
    id: `${ECOSYSTEM}:${name}`,
    name,
    category: ECOSYSTEM,
  }));
  return [...ecosystems, ...technologies].map(({ id, name, category, version, versionKind }) => {
    const all = inPackages.get(id) ?? [{ version, versionKind }];
    // A package that imports what its workspace declares has no version of its own, but is not on an unknown one.
    const known = all.filter((one) => one.version !== undefined);
    const versions = firstOfEach(known.length > 0 ? known : all, (one) => `${one.version} ${one.versionKind}`);
    return { subject: { id, name, category }, versions };
  });
}

function tallyOf(subject: Subject, uses: readonly Use[]): Tally {
  const hasMinorReleases = subject.category === ECOSYSTEM && runtimeOfEcosystem(subject.name)?.hasMinorReleases;
  const labelOf = ({ version, versionKind }: Use): string | undefined =>
    version && showVersion(majorOf(version, hasMinorReleases), versionKind);
  const rowsOf = (some: readonly Use[]): Use["row"][] => unique(some.map(({ row }) => row));
  const series = [...groupBy(uses, labelOf)].map(([label, group]) => ({
    label,
    versions: unique(group.flatMap(({ version }) => version ?? [])),
    repositories: rowsOf(group).map(({ name }) => name),
  }));
  series.sort((a, b) => Number(!a.label) - Number(!b.label) || compareVersions(b.label ?? "", a.label ?? ""));
  return { subject, count: rowsOf(uses).length, series };
}

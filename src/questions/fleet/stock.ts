// Who uses what, without the evidence. The page runs this module too, so it uses nothing of Node's.
import { groupBy, unique } from "../../base/collections.js";
import type { StackReport } from "../stack/report.js";
import type { FleetRow } from "./row.js";

/** What can be used: a technology, or an ecosystem, whose versions are those of its runtime. */
export interface Subject {
  id: string;
  name: string;
  category: string;
}

/** A tuple, because a page holds tens of thousands. A use by the repository as a whole has no folders. */
export type Use = [id: string, version: string | null, folders: string[]];

export interface Repository {
  name: string;
  error?: string;
  ecosystem?: string | null;
  packageManager?: string | null;
  uses: Use[];
}

/** What the page shows when a repository is opened. */
export type Details = Pick<StackReport, "technologies" | "packages" | "diagnostics">;

export interface PageData {
  subjects: Subject[];
  /** `details` is JSON, deflated and in Base64. It is most of the data, and seldom looked at. */
  repositories: (Repository & { details?: string })[];
}

export const ECOSYSTEM = "ecosystem";

export function ecosystemId(name: string): string {
  return `${ECOSYSTEM}:${name}`;
}

/** The row's uses. What they refer to is added to `subjects`. */
export function takeStock(row: FleetRow, subjects: Map<string, Subject>): Repository {
  if (!("report" in row)) return { name: row.repo, error: row.error, uses: [] };
  const { ecosystem, packageManager, technologies, packages } = row.report;
  const analysed = packages.filter((one) => one.technologies !== undefined);
  const ecosystems = unique([...(ecosystem === null ? [] : [ecosystem]), ...analysed.map((one) => one.ecosystem)]);
  const found = [
    ...ecosystems.map((name) => ({ id: ecosystemId(name), name, category: ECOSYSTEM, version: undefined })),
    ...technologies,
  ];
  const inPackages = groupBy(
    analysed.flatMap(({ path, ecosystem, runtimeVersion, technologies = [] }) =>
      [{ id: ecosystemId(ecosystem), version: runtimeVersion }, ...technologies].map(({ id, version }) => ({
        id,
        version,
        path,
      })),
    ),
    ({ id }) => id,
  );

  const uses = found.flatMap(({ id, name, category, version }): Use[] => {
    subjects.set(id, { id, name, category });
    const places = inPackages.get(id);
    if (!places) return [[id, version ?? null, []]];
    const byVersion = groupBy(places, (place) => place.version ?? null);
    // A package that imports what its workspace declares has no version of its own, and is not on an unknown one.
    if (byVersion.size > 1) byVersion.delete(null);
    return [...byVersion].map(([own, group]) => [id, own, unique(group.map(({ path }) => path))]);
  });
  return { name: row.repo, ecosystem, packageManager, uses };
}

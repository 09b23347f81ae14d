// Who uses what, without the evidence.
import { groupBy, unique } from "../../base/collections.js";
import { showVersion } from "../../base/versions.js";
import type { FleetRow } from "./row.js";

/** What can be used: a technology, or an ecosystem, whose versions are those of its runtime. */
export interface Subject {
  id: string;
  name: string;
  category: string;
}

/** A tuple, because a fleet holds tens of thousands. A use by the repository as a whole has no folders. */
export type Use = [id: string, version: string | null, folders: string[], isMinimum?: true];

export interface Repository {
  name: string;
  error?: string;
  ecosystem?: string | null;
  packageManager?: string | null;
  uses: Use[];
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
    ...ecosystems.map((name) => ({
      id: ecosystemId(name),
      name,
      category: ECOSYSTEM,
      version: undefined,
      versionKind: undefined,
    })),
    ...technologies,
  ];
  const inPackages = groupBy(
    analysed.flatMap(({ path, ecosystem, runtimeVersion, runtimeVersionKind, technologies = [] }) =>
      [{ id: ecosystemId(ecosystem), version: runtimeVersion, versionKind: runtimeVersionKind }, ...technologies].map(
        ({ id, version, versionKind }) => ({
          id,
          version,
          versionKind,
          path,
        }),
      ),
    ),
    ({ id }) => id,
  );

  const uses = found.flatMap(({ id, name, category, version, versionKind }): Use[] => {
    subjects.set(id, { id, name, category });
    const places: { version?: string; versionKind?: string; path?: string }[] = inPackages.get(id) ?? [
      { version, versionKind },
    ];
    const byVersion = groupBy(places, (place) => place.version && showVersion(place.version, place.versionKind));
    // A package that imports what its workspace declares has no version of its own, and is not on an unknown one.
    if (byVersion.size > 1) byVersion.delete(undefined);
    return [...byVersion.values()].map((group): Use => {
      const [own, folders] = [group[0]?.version ?? null, unique(group.flatMap(({ path }) => path ?? []))];
      return group[0]?.versionKind === "minimum" ? [id, own, folders, true] : [id, own, folders];
    });
  });
  return { name: row.repo, ecosystem, packageManager, uses };
}

// How one repository changed between two rows.

import { defined } from "../../../base/collections.js";
import type { ListedDependency } from "../../../base/terms.js";
import { builtInCatalog } from "../../../catalog/built-in.js";
import { FIRST_RELEASE_IDS, FIRST_RELEASE_NAMES } from "../../../catalog/first-release.js";
import { diffDependencies } from "../../diff/facts.js";
import { diffStacks, hasChanges } from "../../diff/index.js";
import { isFromFirstRelease } from "../../query/facts.js";
import type { StackReport } from "../../stack/report.js";
import type { ScannedRow } from "../row.js";
import type { ComparedRow } from "./report.js";

const RELEASED = new Set(FIRST_RELEASE_IDS);

export function compareRows(before: ScannedRow, now: ScannedRow): ComparedRow {
  const [base, head] = [comparable(before, now), comparable(now, before)];
  const isTransitive = before.transitive && now.transitive;
  const listed = (all: ListedDependency[]): ListedDependency[] => all.filter(({ direct }) => direct || isTransitive);
  const dependencies =
    before.dependencies && now.dependencies && diffDependencies(listed(before.dependencies), listed(now.dependencies));
  const diff = defined({ ...diffStacks(base, head), dependencies });
  // One side was saved by the first release, which found fewer versions (none in an image's tag, for example). A
  // version that is known on one side only is therefore no change.
  if (!diff.toolchains) {
    diff.changed = diff.changed.filter(({ from, to }) => from !== null && to !== null);
    diff.packages.changed = diff.packages.changed
      .map(({ runtimeVersion, ...rest }) =>
        runtimeVersion?.from && runtimeVersion.to ? { ...rest, runtimeVersion } : rest,
      )
      .filter((change) => "runtimeVersion" in change || change.kind || change.packageManager);
  }

  const wasFiltered = (whole: ScannedRow, part: StackReport): boolean =>
    whole.report.technologies.length > part.technologies.length || whole.report.packages.length > part.packages.length;
  const notRecorded = [
    ...(["toolchains", "services", "dependencies"] as const).filter((part) => !diff[part]),
    ...(wasFiltered(before, base) || wasFiltered(now, head) ? ["technologies that only one scan looked for"] : []),
  ];
  const isChanged = hasChanges(diff) || Object.values(dependencies ?? {}).some((list) => list.length > 0);
  return defined({
    repo: now.repo,
    status: isChanged ? "changed" : "unchanged",
    commit: { from: before.commit ?? null, to: now.commit ?? null },
    diff,
    notRecorded: notRecorded.length > 0 ? notRecorded : undefined,
  });
}

/** The row's report, without the technologies and ecosystems that the other row's scan did not look for. */
function comparable({ report, ownTechnologies = [] }: ScannedRow, other: ScannedRow): StackReport {
  const isOfFirstRelease = isFromFirstRelease(other.report);
  const wasLookedFor = (id: string): boolean =>
    ownTechnologies.includes(id)
      ? other.ownTechnologies?.includes(id) === true
      : !isOfFirstRelease || RELEASED.has(id) || !builtInCatalog().byId(id);
  const packages = report.packages.filter(
    ({ ecosystem }) => !isOfFirstRelease || FIRST_RELEASE_NAMES.includes(ecosystem),
  );
  return { ...report, packages, technologies: report.technologies.filter(({ id }) => wasLookedFor(id)) };
}

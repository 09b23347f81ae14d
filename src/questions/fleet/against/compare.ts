// How one repository changed between two rows.

import { defined, unique } from "../../../base/collections.js";
import type { ListedDependency } from "../../../base/terms.js";
import { firstFew } from "../../../base/words.js";
import { builtInCatalog } from "../../../catalog/built-in.js";
import { FIRST_RELEASE_IDS, FIRST_RELEASE_NAMES } from "../../../catalog/first-release.js";
import { diffDependencies } from "../../diff/facts.js";
import { diffStacks, hasChanges, hasDependencyChanges } from "../../diff/index.js";
import { Blind, newlyUnread } from "../../diff/unread.js";
import { isFromFirstRelease, purlTypeOf, TAGGED_PURL_TYPES } from "../../query/facts.js";
import type { StackReport } from "../../stack/report.js";
import type { ScannedRow } from "../row.js";
import type { ComparedRow } from "./report.js";

const MOST_FILES = 3;
const RELEASED = new Set(FIRST_RELEASE_IDS);

export function compareRows(before: ScannedRow, now: ScannedRow): ComparedRow {
  const [base, head] = [comparable(before, now), comparable(now, before)];
  const blind = new Blind(newlyUnread(base, head));
  const isTransitive = before.transitive && now.transitive;
  const areAllTypesSaved = Boolean(before.stackprint) === Boolean(now.stackprint);
  const listed = (all: ListedDependency[]): ListedDependency[] =>
    all.filter(
      (one) => (one.direct || isTransitive) && (areAllTypesSaved || !TAGGED_PURL_TYPES.includes(purlTypeOf(one))),
    );
  const dependencies =
    before.dependencies &&
    now.dependencies &&
    diffDependencies(listed(before.dependencies), listed(now.dependencies), blind);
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
  const unread = unique((now.unread ?? []).flatMap(({ file = ".", holds }) => (holds.length > 0 ? file : [])));
  const stillUnread = unread.filter((file) => !diff.unread.some((one) => one.file === file));
  const notRecorded = [
    ...(["toolchains", "services", "dependencies"] as const).filter((part) => !diff[part]),
    ...(dependencies && !areAllTypesSaved ? ["actions and base images"] : []),
    ...(stillUnread.length > 0 ? [`what ${firstFew(stillUnread, MOST_FILES).join(", ")} may hold`] : []),
    ...(wasFiltered(before, base) || wasFiltered(now, head) ? ["technologies that only one scan looked for"] : []),
  ];
  const isChanged = hasChanges(diff) || hasDependencyChanges(diff);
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

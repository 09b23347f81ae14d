// Compares two reports. It reads nothing, so saved reports will do.

import { defined } from "../../base/collections.js";
import { meansUnread } from "../../base/diagnostics.js";
import type { Diagnostic, Technology } from "../../base/terms.js";
import type { ShadcnReport } from "../shadcn/report.js";
import type { Package, StackReport } from "../stack/report.js";
import { diffServices, diffToolchains, versionsOf } from "./facts.js";
import { change, match } from "./match.js";
import type { Change, DiffDiagnostic, ListedPackage, PackageChange, StackDiff, VersionChange } from "./report.js";
import { Blind, newlyUnread } from "./unread.js";

export interface DiffOptions {
  /** What `detectShadcn` says of each side. Without it, the result's `shadcn` is null. */
  shadcn?: { base: ShadcnReport; head: ShadcnReport };
}

/** How the stack changed from `base` to `head`. */
export function diffStacks(base: StackReport, head: StackReport, { shadcn }: DiffOptions = {}): StackDiff {
  const technologies = match(base.technologies, head.technologies, ({ id }) => id);
  const packages = match(base.packages, head.packages, ({ path, ecosystem }) => `${path}\0${ecosystem}`);
  const packageManager = change(base.packageManager, head.packageManager);
  const diagnostics = bySide(
    [...base.diagnostics, ...(shadcn?.base.diagnostics ?? [])],
    [...head.diagnostics, ...(shadcn?.head.diagnostics ?? [])],
  );
  const unread = newlyUnread(base, head);
  const blind = new Blind(unread);
  const lead = base.packages.find(({ kind, ecosystem }) => kind === "main" && ecosystem === base.ecosystem);
  const isLeadBlind = lead !== undefined && blind.toPackage(lead);
  return defined({
    schemaVersion: 1,
    certain: !diagnostics.some((diagnostic) => diagnostic.side !== "both" && meansUnread(diagnostic)),
    added: technologies.added,
    removed: technologies.removed.filter((one) => !blind.toTechnology(one)),
    changed: technologies.kept.filter(({ from }) => !blind.toVersionOf(from)).flatMap(versionChange),
    ecosystem: isLeadBlind ? null : (change(base.ecosystem, head.ecosystem) ?? null),
    packageManager: isLeadBlind ? null : (packageManager ?? null),
    shadcn: isLeadBlind ? null : ((shadcn && change(shadcn.base.verdict, shadcn.head.verdict)) ?? null),
    packages: {
      added: packages.added.map(listed),
      removed: packages.removed.filter((one) => !blind.toPackage(one)).map(listed),
      changed: packages.kept
        .filter(({ from }) => !blind.toPackage(from))
        .flatMap((pair) => packageChange(pair, packageManager)),
    },
    toolchains: base.toolchains && head.toolchains && diffToolchains(base.toolchains, head.toolchains, blind),
    services: base.services && head.services && diffServices(base.services, head.services, blind),
    unread: unread.map(({ code, file, message }) => defined({ code, file, message })),
    diagnostics,
  });
}

/** The long list of dependencies is left out: nearly every pull request changes it. */
export function hasChanges({ added, removed, changed, packages, ...diff }: StackDiff): boolean {
  const lists = [
    added,
    removed,
    changed,
    diff.overrides ?? [],
    diff.unread,
    ...[packages, diff.toolchains, diff.services].flatMap((part) => Object.values(part ?? {})),
  ];
  return lists.some((list) => list.length > 0) || Boolean(diff.ecosystem ?? diff.packageManager ?? diff.shadcn);
}

export function hasDependencyChanges({ dependencies }: StackDiff): boolean {
  return Object.values(dependencies ?? {}).some((list) => list.length > 0);
}

function versionChange({ from, to }: Change<Technology>): VersionChange[] {
  const others = { from: from.otherVersions ?? [], to: to.otherVersions ?? [] };
  if (from.version === to.version && others.from.join("\0") === others.to.join("\0")) return [];
  const otherVersions = others.from.length + others.to.length > 0 ? others : undefined;
  return [defined({ id: to.id, name: to.name, ...versionsOf(from, to), otherVersions })];
}

function listed({ path, kind, ecosystem }: Package): ListedPackage {
  return { path, kind, ecosystem };
}

function packageChange({ from, to }: Change<Package>, overall: Change | undefined): PackageChange[] {
  // A package that is only listed, such as an example, has no details to compare.
  const detail = (field: "packageManager" | "runtimeVersion"): Change | undefined =>
    from.technologies && to.technologies && change(from[field] ?? null, to[field] ?? null);
  const manager = detail("packageManager");
  const followsRepository = manager?.from === overall?.from && manager?.to === overall?.to;
  const changes = defined({
    kind: change(from.kind, to.kind),
    packageManager: followsRepository ? undefined : manager,
    runtimeVersion: detail("runtimeVersion"),
  });
  return Object.keys(changes).length > 0 ? [{ path: to.path, ecosystem: to.ecosystem, ...changes }] : [];
}

/** Diagnostics are paired by code and file, not by message: that may hold a line number, which moves. */
function bySide(base: readonly Diagnostic[], head: readonly Diagnostic[]): DiffDiagnostic[] {
  const { added, removed, kept } = match(base, head, ({ code, file }) => `${code}\0${file}`);
  return [
    ...added.map((diagnostic): DiffDiagnostic => ({ side: "head", ...diagnostic })),
    ...removed.map((diagnostic): DiffDiagnostic => ({ side: "base", ...diagnostic })),
    ...kept.map(({ to }): DiffDiagnostic => ({ side: "both", ...to })),
  ];
}

// Compares two reports. It reads nothing, so saved reports will do.
import { defined } from "../../base/collections.js";
import type { Diagnostic, Technology } from "../../base/terms.js";
import type { ShadcnReport } from "../shadcn/report.js";
import type { Package, StackReport } from "../stack/report.js";
import { isLoss } from "./losses.js";
import type { Change, DiffDiagnostic, ListedPackage, PackageChange, StackDiff, VersionChange } from "./report.js";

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
  return {
    schemaVersion: 1,
    certain: !diagnostics.some((diagnostic) => diagnostic.side !== "both" && isLoss(diagnostic)),
    added: technologies.added,
    removed: technologies.removed,
    changed: technologies.kept.flatMap(versionChange),
    ecosystem: change(base.ecosystem, head.ecosystem) ?? null,
    packageManager: packageManager ?? null,
    shadcn: (shadcn && change(shadcn.base.verdict, shadcn.head.verdict)) ?? null,
    packages: {
      added: packages.added.map(listed),
      removed: packages.removed.map(listed),
      changed: packages.kept.flatMap((pair) => packageChange(pair, packageManager)),
    },
    diagnostics,
  };
}

export function hasChanges({ added, removed, changed, packages, ...diff }: StackDiff): boolean {
  const lists = [added, removed, changed, ...Object.values(packages)];
  return lists.some((list) => list.length > 0) || Boolean(diff.ecosystem ?? diff.packageManager ?? diff.shadcn);
}

interface Matched<T> {
  added: T[];
  removed: T[];
  kept: Change<T>[];
}

function match<T>(base: readonly T[], head: readonly T[], keyOf: (item: T) => string): Matched<T> {
  const unmatched = new Map(base.map((item) => [keyOf(item), item]));
  const added: T[] = [];
  const kept: Change<T>[] = [];
  for (const [key, to] of new Map(head.map((item) => [keyOf(item), item]))) {
    const from = unmatched.get(key);
    unmatched.delete(key);
    if (from) kept.push({ from, to });
    else added.push(to);
  }
  return { added, removed: [...unmatched.values()], kept };
}

function change<T>(from: T, to: T): Change<T> | undefined {
  return from === to ? undefined : { from, to };
}

function versionChange({ from, to }: Change<Technology>): VersionChange[] {
  const others = { from: from.otherVersions ?? [], to: to.otherVersions ?? [] };
  if (from.version === to.version && others.from.join("\0") === others.to.join("\0")) return [];
  const otherVersions = others.from.length + others.to.length > 0 ? others : undefined;
  return [defined({ id: to.id, name: to.name, from: from.version ?? null, to: to.version ?? null, otherVersions })];
}

function listed({ path, kind, ecosystem }: Package): ListedPackage {
  return { path, kind, ecosystem };
}

function packageChange({ from, to }: Change<Package>, overall: Change | undefined): PackageChange[] {
  // A package that is only listed, such as an example, has no details to compare.
  const detail = (field: "packageManager" | "runtimeVersion"): Change | undefined =>
    from.technologies && to.technologies && change(from[field] ?? null, to[field] ?? null);
  const manager = detail("packageManager");
  const follows = manager?.from === overall?.from && manager?.to === overall?.to;
  const changes = defined({
    kind: change(from.kind, to.kind),
    packageManager: follows ? undefined : manager,
    runtimeVersion: detail("runtimeVersion"),
  });
  return Object.keys(changes).length > 0 ? [{ path: to.path, ecosystem: to.ecosystem, ...changes }] : [];
}

/** A message may hold a line number, which moves: the same kind of fault in the same file is the same fault. */
function bySide(base: readonly Diagnostic[], head: readonly Diagnostic[]): DiffDiagnostic[] {
  const { added, removed, kept } = match(base, head, ({ code, file }) => `${code}\0${file}`);
  return [
    ...added.map((diagnostic): DiffDiagnostic => ({ side: "head", ...diagnostic })),
    ...removed.map((diagnostic): DiffDiagnostic => ({ side: "base", ...diagnostic })),
    ...kept.map(({ to }): DiffDiagnostic => ({ side: "both", ...to })),
  ];
}

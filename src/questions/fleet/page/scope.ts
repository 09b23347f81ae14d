// A repository as it looks when only the technologies and toolchains of one scope count.
import type { Diagnostic, Scope } from "../../../base/terms.js";
import { fitOf, NOT_SAVED } from "../../query/answer.js";
import type { Answer, Match } from "../../query/index.js";
import type { PageRow } from "../page-data.js";
import type { Repository } from "./repository.js";

export const SCOPES = new Map<string, string>(
  Object.entries({
    product: "Product",
    optional: "Optional",
    support: "Support",
  } satisfies Record<Scope, string>),
);

const NO_SCOPE: Diagnostic = { code: NOT_SAVED, message: "saved without scopes: scan it again" };

export function withinScope(repository: Repository, scope: string): Repository {
  const { row } = repository;
  const isKept = (match: Match): boolean => !hasScope(match) || scopeOf(row, match) === scope;
  const isUnknown = (match: Match): boolean => hasScope(match) && scopeOf(row, match) === undefined;

  function narrow({ matches, possible, unread }: Answer): Answer {
    const kept = {
      matches: matches.filter(isKept),
      possible: possible.filter(isKept),
      unread: [...matches, ...possible].some(isUnknown) ? [...unread, NO_SCOPE] : unread,
    };
    return { ...kept, fit: fitOf(kept) };
  }

  const uses = [...repository.uses].map(([id, all]) => [id, all.filter(isKept)] as const);
  return {
    ...repository,
    hasGaps: repository.hasGaps || [...repository.uses.values()].flat().some(isUnknown),
    uses: new Map(uses.filter(([, kept]) => kept.length > 0)),
    ask: (query) => narrow(repository.ask(query)),
    ended: narrow(repository.ended),
  };
}

/** Dependencies, managers and ecosystems have none, so they count under every scope. */
function hasScope({ kind }: Match): boolean {
  return kind === "technology" || kind === "service" || kind === "toolchain";
}

/** Undefined for a row of an earlier release. */
function scopeOf(
  { report, stackprint }: PageRow,
  { kind, name, package: folder, file, line }: Match,
): Scope | undefined {
  if (stackprint === undefined) return undefined;
  const packages = report.packages.filter(({ path }) => path === folder);
  if (kind === "toolchain") {
    const stated = report.toolchains?.find((one) => one.id === name && one.file === file && one.line === line);
    // A runtime with no stated version is there because of its package.
    return stated ? stated.scope : packages.some((one) => one.kind === "main") ? "product" : "support";
  }
  const found = [...packages.flatMap(({ technologies = [] }) => technologies), ...report.technologies];
  const same = found.filter(({ id }) => id === name);
  // Nothing shows that the product needs a service which is no technology, such as a mail catcher.
  return same.length === 0 ? "support" : same.find((one) => one.scope)?.scope;
}

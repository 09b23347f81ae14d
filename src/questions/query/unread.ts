// Which of the files that a scan could not read could hold a match for a query.
import type { FactKind, Unread } from "../../base/terms.js";
import { fitsStars } from "./dependency-names.js";
import type { Query } from "./parse.js";
import type { Term, Vocabulary } from "./vocabulary.js";

export interface Asked {
  query: Query;
  vocabulary: Vocabulary;
  /** Indirect dependencies count too. */
  isTransitive: boolean;
  /** Some match is only possible, so a lock file could have made it sure. */
  hasOpenVersion: boolean;
}

/** A kind of fact, or all kinds that start with it: "toolchains:" is any toolchain. */
type Wanted = FactKind | `${string}:`;

export function couldHoldMatch({ file = "", holds }: Unread, asked: Asked): boolean {
  const wanted = kindsFor(asked);
  const isWanted = (kind: FactKind): boolean =>
    kind === "anything" || wanted.some((one) => (one.endsWith(":") ? kind.startsWith(one) : kind === one));
  const { query } = asked;
  const name = file.slice(file.lastIndexOf("/") + 1).toLowerCase();
  const isLock = holds.some((kind) => kind.startsWith("indirect:"));
  const holdsSetting =
    query.kind === "term" && !isLock && query.term.shownBy?.files?.some((one) => fitsStars(one, name));
  return holdsSetting || holds.some(isWanted);
}

function kindsFor({ query, vocabulary, isTransitive, hasOpenVersion }: Asked): Wanted[] {
  const ifOpen = (kinds: Wanted[]): Wanted[] => (hasOpenVersion ? kinds : []);
  switch (query.kind) {
    case "dependency":
      return [
        `dependencies:${query.purlType}`,
        ...(isTransitive ? [`indirect:${query.purlType}` as const] : []),
        ...ifOpen([`versions:${query.purlType}`]),
      ];
    case "term":
      return kindsForTerm(query.term, ifOpen);
    case "ecosystem":
      return [`packages:${query.name}`];
    case "manager":
      return [
        vocabulary.terms.some(({ id, isToolchain }) => isToolchain && id === query.name)
          ? `toolchains:${query.name}`
          : "packages:",
      ];
    case "eol":
      return ["technologies:", "toolchains", "toolchains:", "images", ...ifOpen(["versions:"])];
  }
}

function kindsForTerm({ id, isToolchain, shownBy }: Term, ifOpen: (kinds: Wanted[]) => Wanted[]): Wanted[] {
  const inRegistry = (registry: string): Wanted[] => [
    `technologies:${registry}`,
    `imports:${registry}`,
    ...ifOpen([`versions:${registry}`]),
  ];
  // An id that only some repository defines may come from any registry or image.
  if (!shownBy && !isToolchain) return [...inRegistry(""), "images"];
  return [
    ...(isToolchain ? (["toolchains", `toolchains:${id}`] as const) : []),
    ...(shownBy?.registries?.flatMap(inRegistry) ?? []),
    ...(shownBy?.images ? (["images"] as const) : []),
  ];
}

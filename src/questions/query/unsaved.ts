// What a saved row lacks, because an earlier release wrote it, or because its scan was not asked to look.
import { type Facts, isFromFirstRelease, TAGGED_PURL_TYPES } from "./facts.js";
import type { Query } from "./parse.js";
import type { Asked } from "./unread.js";

/** What the query needs and the row lacks, in words that can follow "saved without". Undefined if it has it all. */
export function whatIsUnsaved(
  facts: Facts,
  { query, vocabulary, isTransitive }: Asked,
  lacksVersion: boolean,
): string | undefined {
  const isOfFirstRelease = isFromFirstRelease(facts.report);
  switch (query.kind) {
    case "dependency":
      if (facts.dependencies === undefined) return "dependencies";
      if (TAGGED_PURL_TYPES.includes(query.purlType)) return facts.stackprint ? undefined : "actions and base images";
      return isTransitive && !facts.transitive ? "indirect dependencies" : undefined;
    case "eol":
      if (isOfFirstRelease) return "toolchains and services";
      return !facts.stackprint && isReported(facts, "docker") ? "base images" : undefined;
    case "term":
      return lacksTerm(facts, query, lacksVersion) ? query.term.name : undefined;
    default:
      return isOfFirstRelease && !vocabulary.firstReleaseNames.includes(query.name) ? query.name : undefined;
  }
}

function lacksTerm(facts: Facts, { term }: Query & { kind: "term" }, lacksVersion: boolean): boolean {
  const { id, origin, isToolchain = false } = term;
  if (origin === "team" && !isReported(facts, id)) return !facts.ownTechnologies?.includes(id);
  if (!isFromFirstRelease(facts.report)) return false;
  // The first release read no toolchains, and no version from an image's tag.
  return isToolchain || (origin === "newer" && !isReported(facts, id)) || lacksVersion;
}

function isReported({ report }: Facts, id: string): boolean {
  return report.technologies.some((technology) => technology.id === id);
}

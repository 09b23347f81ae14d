// One repository of a fleet, under the name that it was given by. A line of NDJSON, which users keep.
import { firstOfEach } from "../../base/collections.js";
import type { Diagnostic, ListedDependency, Unread } from "../../base/terms.js";
import type { Findings } from "../check/report.js";
import type { Answer, Fit, Match } from "../query/answer.js";
import type { PackageFiles, TaggedImage } from "../query/facts.js";
import type { StackReport } from "../stack/report.js";

export type FleetRow = ScannedRow | { repo: string; error: string };

/** A row that an earlier release saved has only `repo` and `report`. */
export interface ScannedRow {
  repo: string;
  /** The version of stackprint that wrote it. The first two releases did not say. */
  stackprint?: string;
  /** The commit that was read, or that the work tree stood at. Null outside git. */
  commit?: string | null;
  report: StackReport;
  dependencies?: ListedDependency[];
  /** Set if `dependencies` has all that the lock files hold. */
  transitive?: boolean;
  /** What could not be read, and the kinds of fact that each could hold. */
  unread?: Unread[];
  manifests?: PackageFiles[];
  images?: TaggedImage[];
  /** The ids of a team's own technologies that the scan looked for. */
  ownTechnologies?: string[];
  /** With --uses: how well the repository fits all the queries. */
  fit?: Exclude<Fit, "no">;
  /** With --uses: the answer to each query. */
  uses?: QueryAnswer[];
  /** With --policy: where it breaks the rules. */
  check?: Findings;
}

export interface QueryAnswer extends Omit<Answer, "unread">, Partial<Pick<Answer, "unread">> {
  query: string;
}

/** What the queries of --uses could not see into, each once. */
export function unreadBy({ uses = [] }: Pick<ScannedRow, "uses">): Diagnostic[] {
  return firstOfEach(
    uses.flatMap(({ unread = [] }) => unread),
    ({ file, message }) => file ?? message,
  );
}

/** For each query of --uses, the places that surely fit, or else those that possibly do. */
export function strongestMatches({ uses = [] }: Pick<ScannedRow, "uses">): Match[][] {
  return uses.map(({ matches, possible }) => (matches.length > 0 ? matches : possible));
}

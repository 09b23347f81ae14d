// One repository of a fleet, under the name that it was given by. A line of NDJSON, which users keep.
import type { ListedDependency } from "../../base/terms.js";
import type { Fit, Match } from "../query/answer.js";
import type { PackageFiles, TaggedImage } from "../query/facts.js";
import type { StackReport } from "../stack/report.js";

export type FleetRow = ScannedRow | { repo: string; error: string };

/** A row that an earlier release saved has only `repo` and `report`. */
export interface ScannedRow {
  repo: string;
  /** The commit that was read, or that the work tree stood at. Null outside git. */
  commit?: string | null;
  report: StackReport;
  dependencies?: ListedDependency[];
  /** Set if `dependencies` has all that the lock files hold. */
  transitive?: boolean;
  manifests?: PackageFiles[];
  images?: TaggedImage[];
  /** The ids of a team's own technologies that the scan looked for. */
  ownTechnologies?: string[];
  /** With --uses: how well the repository fits all the queries. */
  fit?: Exclude<Fit, "no">;
  /** With --uses: the answer to each query. */
  uses?: QueryAnswer[];
}

export interface QueryAnswer {
  query: string;
  fit: Fit;
  matches: Match[];
  possible: Match[];
}

/** For each query of --uses, the places that surely fit, or else those that possibly do. */
export function strongestMatches({ uses = [] }: Pick<ScannedRow, "uses">): Match[][] {
  return uses.map(({ matches, possible }) => (matches.length > 0 ? matches : possible));
}

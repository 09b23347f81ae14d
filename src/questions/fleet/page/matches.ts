// Matches as lines: a tag with the name and version, and the places that have it.
import { groupBy, unique } from "../../../base/collections.js";
import type { Location } from "../../../base/terms.js";
import { compareVersions } from "../../../base/versions.js";
import { describeMatch, type Match } from "../../query/index.js";
import { type Child, element, shortened, span } from "./dom.js";
import type { Fleet } from "./fleet.js";
import { endOfLifeMarkOf, type Repository } from "./repository.js";

const FIRST_PLACES = 3;

/** The oldest version of each name comes first, and what is left out opens on request. */
export function matchLines(fleet: Fleet, repository: Repository, matches: readonly Match[], most: number): Child[] {
  const ordered = [...groupBy(matches, ({ name }) => name).values()].flatMap((same) =>
    same.toSorted((a, b) => compareVersions(a.version ?? "", b.version ?? "")),
  );
  const groups = [...groupBy(ordered, (match) => labelOf(fleet, match)).values()];
  return shortened(groups, most, (group) => {
    const places = shortened(unique(group.map(placeOf)), FIRST_PLACES, (place) => span("place path quiet", place));
    return span("line", group[0] && tag(fleet, repository, group[0]), places);
  });
}

export function tag(fleet: Fleet, repository: Repository, match: Match): HTMLElement {
  const isMinimum = match.versionKind === "minimum";
  const end = endOfLifeMarkOf(repository, match);
  const doubt = match.note && !end?.isSure && span("quiet", ` ${match.note}`);
  const title = [isMinimum && "A lower bound: the version in use may be newer.", end && `It ${end.note}.`];
  return element(
    "span",
    { class: isMinimum ? "tag bound" : "tag", title: title.filter(Boolean).join(" ") || undefined },
    labelOf(fleet, match),
    end?.isSure && [" ", span("badge error", "end of life")],
    doubt,
  );
}

export function placeOf({ file, line }: Location): string {
  return line === undefined ? folderLabel(file) : `${file}:${line}`;
}

export function folderLabel(path: string): string {
  return path === "." ? "(root)" : path;
}

function labelOf(fleet: Fleet, match: Match): string {
  const hasId = ["technology", "service", "toolchain"].includes(match.kind);
  const name = hasId ? fleet.subject(match.name).name : match.name;
  return match.version === undefined && match.declared === undefined
    ? name
    : describeMatch({ ...match, name, note: undefined });
}

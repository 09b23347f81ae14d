// What stands above the results: why a search found nothing, what to try, and what the answer leaves out.

import { counted, DIRECT_ONLY_NOTE, endOfLifeNote } from "../labels.js";
import { type Child, element } from "./dom.js";
import type { Fleet } from "./fleet.js";
import type { Repository } from "./repository.js";
import { READ_IN_PART, type Selection } from "./selection.js";
import { linkTo, type View } from "./view.js";

const EXAMPLES = ["react 17", "node<20", "npm:axios<1.8", "manager:yarn", "eol"];

export function notesOn(fleet: Fleet, selection: Selection, view: View): HTMLElement[] {
  const { readings, isUnderstood, found } = selection;
  const hints = readings.flatMap(({ hint, condition }) =>
    hint && (isUnderstood || !condition)
      ? note(
          condition ? "quiet" : "hint",
          hint.message,
          hint.search && [condition ? " Or try " : " Try ", searchLink(hint.search)],
        )
      : [],
  );
  if (!isUnderstood) {
    const examples = EXAMPLES.flatMap((example) => [searchLink(example), ", "]);
    const help = note("quiet", "Search for ", examples, "or a part of a name.");
    const mayBeLeftOut = readings.some(({ isUnknownName }) => isUnknownName);
    return [...hints, ...(mayBeLeftOut ? leftOutNotes(fleet.repositories) : []), help];
  }
  const isEmpty = found.no.length === fleet.repositories.length;
  const kinds = readings.map(({ query }) => query?.kind);
  const isDirectOnly =
    kinds.includes("dependency") && fleet.repositories.some(({ row, error }) => !row.transitive && !error);
  const remarks = [
    isDirectOnly && DIRECT_ONLY_NOTE,
    readings.some(({ asksEndOfLife }) => asksEndOfLife) && endOfLifeNote(fleet.context.endOfLife),
  ];
  // A search for a repository's name alone asks nothing of its files.
  const isAsked = readings.some(({ asksOfFiles }) => asksOfFiles) || view.technology !== undefined;
  return [
    ...(isEmpty ? [note("hint", whyEmpty(fleet, selection, view))] : []),
    ...hints,
    ...remarks.flatMap((remark) => (remark ? note("quiet", remark) : [])),
    ...(isAsked && !view.only ? [...unreadNotes(selection), ...leftOutNotes(fleet.repositories)] : []),
  ];
}

export function note(className: string, ...children: (Child | Child[] | "")[]): HTMLElement {
  return element("p", { class: `note ${className}` }, ...children);
}

function whyEmpty({ repositories }: Fleet, { readings }: Selection, { technology, only, scope }: View): string {
  const counts = readings.map(({ text, condition }) => ({
    text,
    count: repositories.filter((one) => condition?.fit(one) !== "no").length,
  }));
  const lacking = counts.find(({ count }) => count === 0);
  if (lacking) return `No repository has “${lacking.text}”${scope ? " in this scope" : ""}.`;
  if (counts.length === 0) return "Nothing matches.";
  const each = counts.map(({ text, count }) => `“${text}” alone finds ${count.toLocaleString("en")}`).join(", ");
  return `No repository fits all of this${technology || only ? " and the filter" : ""}: ${each}.`;
}

/** A repository that was not read, or only in part, may fit although nothing was found in it. */
function unreadNotes({ found, unread }: Selection): HTMLElement[] {
  const failed = found.no.filter(({ error }) => error !== undefined).length;
  const listed = [...found.sure, ...found.possible, ...found["not recorded"]];
  const partly = listed.filter((one) => READ_IN_PART.has(one, unread(one))).length;
  const links = [
    failed > 0 && element("a", { href: "#only=unread" }, `${counted(failed, "repository")} not read`),
    failed > 0 && partly > 0 && " and ",
    partly > 0 && element("a", { href: linkTo({ only: "partly" }) }, `${counted(partly, "repository")} read in part`),
  ];
  return failed + partly > 0 ? [note("quiet", "There may be more in ", links, ".")] : [];
}

/** Without --all, a scan only lists these packages, so no search finds what they use. */
function leftOutNotes(repositories: readonly Repository[]): HTMLElement[] {
  const count = repositories.filter(({ row }) => row.report.packages.some(({ technologies }) => !technologies)).length;
  const leftOut = `Docs and examples were left out of ${counted(count, "repository")}. To include them, use `;
  return count > 0 ? [note("quiet", leftOut, element("code", {}, "fleet --all"), ".")] : [];
}

function searchLink(search: string): HTMLElement {
  return element("a", { href: linkTo({ search }) }, search);
}

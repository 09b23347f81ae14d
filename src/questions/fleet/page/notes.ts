// What stands above the results: why a search found nothing, what to try, and what the answer leaves out.

import { meansUnread } from "../../../base/diagnostics.js";
import { counted, DIRECT_ONLY_NOTE, endOfLifeNote } from "../labels.js";
import { type Child, element } from "./dom.js";
import type { Fleet } from "./fleet.js";
import type { Selection } from "./selection.js";
import { linkTo, type View } from "./view.js";

const EXAMPLES = ["react 17", "node<20", "npm:axios<1.8", "manager:yarn", "eol"];

export function notesOn(fleet: Fleet, selection: Selection, view: View): HTMLElement[] {
  const { readings, isUnderstood, found } = selection;
  const hints = readings.flatMap(({ hint, condition }) =>
    hint && (isUnderstood || !condition)
      ? note(condition ? "quiet" : "hint", hint.message, hint.search && [" Try ", searchLink(hint.search)])
      : [],
  );
  if (!isUnderstood) {
    const examples = EXAMPLES.flatMap((example) => [searchLink(example), ", "]);
    const help = note("quiet", "Search for ", examples, "or a part of a name.");
    return [...hints, help];
  }
  const isEmpty = found.no.length === fleet.repositories.length;
  const kinds = readings.map(({ query }) => query?.kind);
  const isDirectOnly =
    kinds.includes("dependency") && fleet.repositories.some(({ row, error }) => !row.transitive && !error);
  const remarks = [isDirectOnly && DIRECT_ONLY_NOTE, kinds.includes("eol") && endOfLifeNote(fleet.context.endOfLife)];
  const isAsked = kinds.some(Boolean) || view.technology !== undefined;
  return [
    ...(isEmpty ? [note("hint", whyEmpty(fleet, selection, view))] : []),
    ...hints,
    ...remarks.flatMap((remark) => (remark ? note("quiet", remark) : [])),
    ...(isAsked && !view.only ? unreadNotes(selection) : []),
  ];
}

export function note(className: string, ...children: (Child | Child[] | "")[]): HTMLElement {
  return element("p", { class: `note ${className}` }, ...children);
}

function whyEmpty({ repositories }: Fleet, { readings }: Selection, { technology, only }: View): string {
  const counts = readings.map(({ text, condition }) => ({
    text,
    count: repositories.filter((one) => condition?.fit(one) !== "no").length,
  }));
  const lacking = counts.find(({ count }) => count === 0);
  if (lacking) return `No repository has “${lacking.text}”.`;
  if (counts.length === 0) return "Nothing matches.";
  const each = counts.map(({ text, count }) => `“${text}” alone finds ${count.toLocaleString("en")}`).join(", ");
  return `No repository fits all of this${technology || only ? " and the filter" : ""}: ${each}.`;
}

/** A repository that was not read, or only in part, may fit although nothing was found in it. */
function unreadNotes({ found }: Selection): HTMLElement[] {
  const unread = found.no.filter(({ error }) => error !== undefined).length;
  const partly = found.no.filter(({ row }) => row.report.diagnostics.some(meansUnread)).length;
  const links = [
    unread > 0 && element("a", { href: "#only=unread" }, `${counted(unread, "repository")} not read`),
    unread > 0 && partly > 0 && " and ",
    partly > 0 && element("a", { href: "#only=diagnostics" }, `${counted(partly, "repository")} read in part`),
  ];
  return unread + partly > 0 ? [note("quiet", "There may be more in ", links, ".")] : [];
}

function searchLink(search: string): HTMLElement {
  return element("a", { href: linkTo({ search }) }, search);
}

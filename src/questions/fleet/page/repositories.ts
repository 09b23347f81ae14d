// The list of repositories. Each shows where it has what was asked for, or else its frameworks.
import type { Diagnostic } from "../../../base/terms.js";
import { counted } from "../labels.js";
import { type Child, disclosure, element, pagedList, shortened, span } from "./dom.js";
import type { Fleet } from "./fleet.js";
import { matchLines, tag } from "./matches.js";
import type { Repository } from "./repository.js";
import type { Selection } from "./selection.js";
import { linkTo } from "./view.js";

/** How many are listed before "Show more": about two screens. More would slow down typing in the search box. */
const FIRST = { sure: 20, others: 10, lines: 4, unread: 1 };

const FRAMEWORKS = ["frontend", "meta-framework", "backend", "mobile", "desktop", "orm", "database", "data"];

const EXPLANATIONS = {
  possible: "The version in use is not known well enough: a lower bound, or none, that may or may not fit.",
  "not recorded":
    "A file that could hold a match was not read, or the row was saved without the facts that this needs.",
} as const;

export function repositoryLists(fleet: Fleet, selection: Selection): Child[] {
  const { found } = selection;
  const list = (repositories: Repository[], size: number): HTMLElement =>
    pagedList(repositories, size, (repository) => entry(fleet, repository, selection));
  const unsure = (["possible", "not recorded"] as const).map((fit) => {
    if (found[fit].length === 0) return undefined;
    const summary = [
      element("b", {}, `${found[fit].length.toLocaleString("en")} ${fit}`),
      " ",
      span("quiet", EXPLANATIONS[fit]),
    ];
    const group = disclosure(summary, () => list(found[fit], FIRST.others), true);
    group.className = "doubt";
    group.dataset.fit = fit;
    return group;
  });
  return [found.sure.length > 0 && element("div", { "data-fit": "sure" }, list(found.sure, FIRST.sure)), ...unsure];
}

export function describe({ row: { report }, error }: Repository): string {
  if (error !== undefined) return "not read";
  return [report.ecosystem ?? "no ecosystem", report.packageManager].filter(Boolean).join(" · ");
}

function entry(fleet: Fleet, repository: Repository, selection: Selection): HTMLElement {
  const { name, copy, error, row, ended } = repository;
  const href = linkTo({ repository: name, copy: copy > 1 ? String(copy) : undefined });
  const matches = selection.matches(repository);
  const faults = row.report.diagnostics.length;
  const badges = [
    matches.length === 0 && ended.fit === "sure" && span("badge error", "end of life"),
    faults > 0 && span("badge warning", counted(faults, "diagnostic")),
  ];
  const link = element("a", { id: `repository-${copy}-${name}`, href }, name);
  return element(
    "div",
    { class: "repository" },
    span("title", link, badges, span("quiet", describe(repository))),
    error !== undefined && span("error", error),
    matches.length > 0 ? matchLines(fleet, repository, matches, FIRST.lines) : frameworks(fleet, repository),
    shortened(selection.unread(repository), FIRST.unread, unreadLine),
  );
}

function unreadLine({ file, message }: Diagnostic): HTMLElement {
  return span("unread quiet", file !== undefined && span("path", `${file}: `), message);
}

function frameworks(fleet: Fleet, repository: Repository): Child {
  const tags = repository.row.report.technologies
    .filter(({ category, scope = "product" }) => FRAMEWORKS.includes(category) && scope === "product")
    .slice(0, FIRST.lines)
    .flatMap(({ id, version }) => {
      const uses = repository.uses.get(id) ?? [];
      const use = uses.find((one) => one.version === version) ?? uses[0];
      return use ? tag(fleet, repository, use) : [];
    });
  return tags.length > 0 && span("line", tags);
}

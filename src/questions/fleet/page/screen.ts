// Lays the page out, and draws whatever view its address names.
import { counted } from "../labels.js";
import { legend, technologyChart, versionChart } from "./charts.js";
import { categoryMenu, heading, scopeMenu, searchBox } from "./controls.js";
import { RepositoryDialog } from "./dialog.js";
import { button, type Child, element, span } from "./dom.js";
import { exportButtons } from "./export.js";
import type { Fleet } from "./fleet.js";
import { notesOn } from "./notes.js";
import { repositoryLists } from "./repositories.js";
import { SCOPES } from "./scope.js";
import { MARKS, READ_IN_PART, type Selection, select } from "./selection.js";
import { CLOSED, currentView, linkTo, type View } from "./view.js";

export function showScreen(whole: Fleet, theme: HTMLElement): void {
  /** As the chosen scope shows it. */
  let fleet = whole;
  /** The address that the charts and the list were drawn for. Opening a repository leaves them as they are. */
  let drawn: string | undefined;
  let selection: Selection;
  /**
   * While this is true, a key replaces the last history entry, so that Back undoes the whole search and not one letter.
   */
  let isTyping = false;

  const status = element("h2", { id: "status", tabindex: "-1", "aria-live": "polite" });
  const search = searchBox(onTyped, () => status.focus());
  const categories = categoryMenu(fleet, (category) => go({ category }));
  const scopes = scopeMenu((scope) => go({ scope }));
  const dialog = new RepositoryDialog(() => go(CLOSED));
  const reset = element("a", { href: "#" }, "Clear filters");
  const [technologies, notes, lists] = [element("div"), element("div", { role: "status" }), element("div")];
  const exported = element("div", { role: "status" });
  const exports = span(
    "actions",
    exportButtons(
      () => selection,
      (node) => exported.replaceChildren(node),
    ),
  );
  const versions = element("section", { "aria-label": "Versions" });
  const listHeader = element("header", {}, status, span("actions", reset, exports));
  const repositories = element("section", { "aria-label": "Repositories" }, listHeader, exported, notes, lists);
  const results = element("div", { class: "results" }, versions, repositories);
  const chartHeader = element("header", {}, element("h2", {}, "Technologies"), span("actions", scopes, categories));
  const chart = element("section", { "aria-label": "Technologies" }, chartHeader, legend(), technologies);
  const main = element("main", {}, chart, results);

  function go(changes: View, isStep = true): void {
    const address = linkTo(changes);
    if (address === linkTo({})) return;
    history[isStep ? "pushState" : "replaceState"](null, "", address);
    draw();
  }

  function onTyped(text: string): void {
    go({ search: text }, !isTyping);
    isTyping = true;
  }

  function draw(): void {
    isTyping = false;
    const view = currentView();
    const address = linkTo(CLOSED);
    if (address !== drawn) {
      drawn = address;
      const focused = document.activeElement;
      fleet = view.scope && SCOPES.has(view.scope) ? whole.withinScope(view.scope) : whole;
      selection = select(fleet, view);
      drawCharts(view);
      drawResults(view);
      if (focused && !focused.isConnected)
        (document.getElementById(focused.id) ?? status).focus({ preventScroll: true });
    }
    dialog.show(fleet, view, selection);
  }

  function drawCharts(view: View): void {
    const { focus } = selection;
    const tallies = selection.tallies.filter(({ subject }) => !view.category || subject.category === view.category);
    if (search.value !== (view.search ?? "")) search.value = view.search ?? "";
    scopes.value = fleet === whole ? "" : (view.scope ?? "");
    categories.value = view.category ?? "";
    main.classList.toggle("searching", view.search !== undefined);
    const shown = technologies.querySelectorAll("li").length;
    const none = element("p", { class: "empty" }, "Nothing matches.");
    technologies.replaceChildren(tallies.length > 0 ? technologyChart(tallies, view, shown) : none);
    versions.hidden = !focus;
    const title = focus && element("header", {}, element("h2", {}, `${focus.subject.name} by version`));
    versions.replaceChildren(...(focus && title ? [title, versionChart(focus, view)] : []));
  }

  function drawResults(view: View): void {
    reset.hidden = drawn === "#";
    exports.hidden = selection.found.no.length === fleet.repositories.length;
    status.replaceChildren(span("", headline(fleet, selection, view)));
    exported.replaceChildren();
    notes.replaceChildren(...notesOn(fleet, selection, view));
    lists.replaceChildren(element("div", {}, repositoryLists(fleet, selection)));
    repositories.scrollTo(0, 0);
  }

  document.body.append(
    button("Skip to the repositories", () => status.focus(), { class: "skip" }),
    element("header", {}, heading(whole), element("div", { class: "tools" }, search, theme)),
    main,
    dialog.node,
  );
  // The link hides itself, so the focus needs somewhere to go.
  reset.addEventListener("click", () => status.focus());
  search.addEventListener("change", () => {
    isTyping = false;
  });
  // On a narrow screen the results lie below the chart, so a click on a bar scrolls to them. On a wide one they are in
  // view already.
  main.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    if (ctrlKey || metaKey || shiftKey || !(target instanceof Element) || !target.closest(".row")) return;
    const next = versions.contains(target) ? repositories : results;
    addEventListener("hashchange", () => next.scrollIntoView(), { once: true });
  });
  addEventListener("hashchange", draw);
  draw();
}

function headline(fleet: Fleet, { found, isUnderstood }: Selection, { technology, major, only = "" }: View): Child[] {
  if (!isUnderstood) return ["Search not understood"];
  if (only === "partly") {
    const count = fleet.repositories.length - found.no.length;
    return [counted(count, "repository"), span("quiet", ` ${READ_IN_PART.label}`)];
  }
  const name = technology && fleet.subject(technology).name;
  const filters = [name && (major === undefined ? `with ${name}` : `on ${name} ${major}`), MARKS.get(only)?.label];
  const doubts = (["possible", "not recorded"] as const).map(
    (fit) => found[fit].length > 0 && `· ${found[fit].length.toLocaleString("en")} ${fit}`,
  );
  const rest = [...filters, ...doubts].filter(Boolean).join(" ");
  return [counted(found.sure.length, "repository"), rest && span("quiet", ` ${rest}`)];
}

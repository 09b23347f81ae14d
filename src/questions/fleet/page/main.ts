// The inventory page: lays itself out, and draws whatever view its address names.
import { counted } from "../labels.js";
import { legend, majorLabel, technologyChart, versionChart } from "./charts.js";
import { categoryMenu, heading, searchBox, themeButton } from "./controls.js";
import { RepositoryDialog } from "./dialog.js";
import { button, type Child, element, span } from "./dom.js";
import { Fleet, type Selection } from "./fleet.js";
import { repositoryList } from "./repositories.js";
import { currentView, linkTo, type View } from "./view.js";

const fleet = new Fleet(JSON.parse(document.getElementById("data")?.textContent ?? ""));

const search = searchBox((text) => change({ search: text }));
const categories = categoryMenu(fleet, (category) => change({ category }));
const dialog = new RepositoryDialog(() => change({ repository: undefined }));
const technologies = element("div");
const versions = element("section", { "aria-label": "Versions" });
const status = element("h2", { tabindex: "-1", "aria-live": "polite" });
const reset = element("a", { href: "#" }, "Clear filters");
const repositories = element("div");

/** The address that the charts and the list were drawn for. Opening a repository leaves them as they are. */
let drawn: string | undefined;

/** Changes the view, without a step in the history. */
function change(changes: View): void {
  history.replaceState(null, "", linkTo(changes));
  draw();
}

function draw(): void {
  const view = currentView();
  const selection = fleet.select(view);
  const address = linkTo({ repository: undefined });
  if (address !== drawn) {
    drawn = address;
    const focused = document.activeElement?.id;
    drawSelection(view, selection);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
  void dialog.show(fleet.repositories[Number(view.repository)], selection);
}

function drawSelection(view: View, selection: Selection): void {
  const { focus } = selection;
  const tallies = selection.tallies.filter(({ subject }) => !view.category || subject.category === view.category);
  const orNone = (items: unknown[], list: HTMLElement): HTMLElement =>
    items.length > 0 ? list : element("p", { class: "empty" }, "Nothing matches.");

  search.value = view.search ?? "";
  categories.value = view.category ?? "";
  reset.hidden = drawn === "#";
  const shown = technologies.querySelectorAll("li").length;
  technologies.replaceChildren(orNone(tallies, technologyChart(fleet, tallies, view, shown)));
  versions.hidden = !focus;
  if (focus) {
    const title = element("header", {}, element("h2", {}, `${focus.subject.name} by version`));
    versions.replaceChildren(title, versionChart(fleet, focus, view));
  }
  status.replaceChildren(counted(selection.repositories.length, "repository"), describeFilter(view) || "");
  repositories.replaceChildren(orNone(selection.repositories, repositoryList(fleet, selection)));
  repositories.closest("section")?.scrollTo(0, 0);
}

function describeFilter({ technology, major, unread }: View): Child {
  if (unread) return span("quiet", " not read");
  if (technology === undefined) return undefined;
  const name = fleet.subject(technology)?.name ?? technology;
  return span("quiet", major === undefined ? ` with ${name}` : ` on ${name} ${majorLabel(major)}`);
}

document.body.append(
  element("header", {}, heading(fleet), element("div", { class: "tools" }, search, themeButton())),
  element(
    "main",
    {},
    element(
      "section",
      { "aria-label": "Technologies" },
      button("Skip to the repositories", () => status.focus(), { class: "skip" }),
      element("header", {}, element("h2", {}, "Technologies"), categories),
      legend(),
      technologies,
    ),
    element(
      "div",
      { class: "results" },
      versions,
      element("section", { "aria-label": "Repositories" }, element("header", {}, status, reset), repositories),
    ),
  ),
  dialog.node,
);
// The link hides itself, so the focus needs somewhere to go.
reset.addEventListener("click", () => status.focus());
addEventListener("hashchange", draw);
draw();

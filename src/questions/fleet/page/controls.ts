// The parts of the page that are made once.
import { compareText, unique } from "../../../base/collections.js";
import { categoryLabel, counted } from "../labels.js";
import { ECOSYSTEM } from "../stock.js";
import { button, element, span } from "./dom.js";
import type { Fleet } from "./fleet.js";

export function heading({ repositories, tallies }: Fleet): HTMLElement {
  const failed = repositories.filter(({ error }) => error !== undefined).length;
  const technologies = tallies.filter(({ subject }) => subject.category !== ECOSYSTEM).length;
  const totals = `${counted(repositories.length, "repository")} · ${counted(technologies, "technology")}`;
  const failures =
    failed > 0 && span("", " · ", element("a", { class: "error", href: "#unread=1" }, `${failed} not read`));
  return element("div", {}, element("h1", {}, "Stack inventory"), element("p", { class: "quiet" }, totals, failures));
}

/** The slash key moves here from anywhere. */
export function searchBox(onInput: (search: string) => void): HTMLInputElement {
  const box = element("input", {
    type: "search",
    spellcheck: "false",
    "aria-label": "Search",
    "aria-keyshortcuts": "/",
    placeholder: "Search: a repository, a folder, or “react 17”",
  });
  box.addEventListener("input", () => onInput(box.value));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === box) return;
    event.preventDefault();
    box.focus();
    box.select();
  });
  return box;
}

export function categoryMenu({ tallies }: Fleet, onChange: (category: string) => void): HTMLSelectElement {
  const options = unique(tallies.map(({ subject }) => subject.category))
    .sort(compareText)
    .map((value) => element("option", { value }, categoryLabel(value)));
  const all = element("option", { value: "" }, "All categories");
  const menu = element("select", { "aria-label": "Category" }, all, options);
  menu.addEventListener("change", () => onChange(menu.value));
  return menu;
}

/** The page follows the system's theme until this is pressed. */
export function themeButton(): HTMLButtonElement {
  let isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const label = (): string => (isDark ? "Light theme" : "Dark theme");
  const node = button(label(), () => {
    isDark = !isDark;
    document.documentElement.style.colorScheme = isDark ? "dark" : "light";
    node.textContent = label();
  });
  return node;
}

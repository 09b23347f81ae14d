// The parts of the page that are made once.
import { compareText, unique } from "../../../base/collections.js";
import { categoryLabel, counted } from "../labels.js";
import { type Child, element } from "./dom.js";
import type { Fleet } from "./fleet.js";
import { MARKS } from "./selection.js";

export function heading({ repositories, queries }: Fleet): HTMLElement {
  const link = (count: number, label: string, href: string, className?: string): Child =>
    count > 0 && element("a", { href, class: className }, `${count.toLocaleString("en")} ${label}`);
  const ended = repositories.filter((one) => one.ended.fit === "sure").length;
  const totals = element(
    "p",
    { class: "totals quiet" },
    element(
      "span",
      {},
      counted(repositories.length, "repository"),
      queries.length > 0 && ` chosen by ${queries.join(" and ")}`,
    ),
    link(ended, "past end of life", "#search=eol"),
    [...MARKS].map(([only, { label, has }]) =>
      link(repositories.filter(has).length, label, `#only=${only}`, only === "unread" ? "error" : undefined),
    ),
  );
  return element("div", {}, element("h1", {}, "Stack inventory"), totals);
}

/** The slash key moves here from anywhere. */
export function searchBox(onInput: (search: string) => void, onEnter: () => void): HTMLInputElement {
  const box = element("input", {
    type: "search",
    spellcheck: "false",
    autocapitalize: "none",
    "aria-label": "Search",
    "aria-keyshortcuts": "/",
    placeholder: "react 17, node<20, npm:axios<1.8, eol, a name",
  });
  box.addEventListener("input", () => onInput(box.value));
  box.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && onEnter());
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

// The parts of the page that are made once.
import { compareText, unique } from "../../../base/collections.js";
import { categoryLabel, counted } from "../labels.js";
import { type Child, element } from "./dom.js";
import type { Fleet } from "./fleet.js";
import { SCOPES } from "./scope.js";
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
      link(
        repositories.filter((one) => has(one, one.row.unread ?? [])).length,
        label,
        `#only=${only}`,
        only === "unread" ? "error" : undefined,
      ),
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
  const categories = unique(tallies.map(({ subject }) => subject.category)).sort(compareText);
  return menu("Category", [["", "All categories"], ...categories.map((one) => [one, categoryLabel(one)])], onChange);
}

export function scopeMenu(onChange: (scope: string) => void): HTMLSelectElement {
  return menu("Scope", [["", "All scopes"], ...SCOPES], onChange);
}

/** Each option is a value and its label. */
function menu(label: string, options: string[][], onChange: (value: string) => void): HTMLSelectElement {
  const node = element(
    "select",
    { "aria-label": label },
    options.map(([value, text]) => element("option", { value }, text)),
  );
  node.addEventListener("change", () => onChange(node.value));
  return node;
}

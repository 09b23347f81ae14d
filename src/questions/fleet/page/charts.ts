// Bar charts, as lists of links. Each chart is one stop for the Tab key, and the arrow keys move within it.
import { categoryLabel, counted } from "../labels.js";
import { element, pagedList, span } from "./dom.js";
import type { Series, Tally } from "./series.js";
import { linkTo, type View } from "./view.js";

const FIRST_BARS = 30;

const LEGEND = {
  ended: "past end of life",
  older: "older",
  second: "second newest",
  newest: "newest in use",
  "unknown minimum": "lower bound (18+)",
  unknown: "no version",
};

/**
 * A bar for each technology, divided by series. `shown` is how many bars the previous chart had: this one starts with
 * no fewer, so that the page does not jump.
 */
export function technologyChart(tallies: readonly Tally[], view: View, shown: number): HTMLElement {
  const longest = tallies.reduce((most, { count }) => Math.max(most, count), 0);
  const picked = tallies.findIndex(({ subject }) => subject.id === view.technology);
  const chart = pagedList(tallies, Math.max(FIRST_BARS, shown, picked + 1), ({ subject, count, bars }) => {
    const { id, name, category } = subject;
    const isPicked = id === view.technology;
    const parts = bars.map(({ series, count }) => {
      // The "v" keeps a version from being read as a count.
      const part = span(colourOf(series), series.kind !== "unknown" && span("label", `v${series.label}`));
      part.style.flexGrow = String(count);
      part.title = describeBar(name, series, count);
      return part;
    });
    return row(
      { id: `technology-${id}`, isPicked, label: `${name}, ${counted(count, "repository")}` },
      { technology: isPicked ? undefined : id, major: undefined },
      [
        element("span", { class: "name", title: `${name} (${categoryLabel(category)})` }, name),
        bar(count / longest, parts),
      ],
      count,
    );
  });
  return withArrowKeys(chart);
}

/** A bar for every series of one technology, the oldest first. */
export function versionChart({ subject: { id, name }, bars }: Tally, view: View): HTMLElement {
  const longest = bars.reduce((most, { count }) => Math.max(most, count), 0);
  const rows = bars.map(({ series, count }) => {
    const isPicked = id === view.technology && series.label === view.major;
    const remark = series.age === "ended" ? span("badge error", "end of life") : span("quiet", rangeOf(series));
    const link = row(
      { id: `major-${series.label}`, isPicked, label: describeBar(name, series, count) },
      { technology: id, major: isPicked ? undefined : series.label },
      [span("name", element("b", {}, series.label), " ", remark), bar(count / longest, [span(colourOf(series))])],
      count,
    );
    return element("li", {}, link);
  });
  return withArrowKeys(element("ul", {}, rows));
}

export function legend(): HTMLElement {
  const items = Object.entries(LEGEND).map(([colour, label]) => span("key", span(colour), label));
  return element("p", { class: "legend quiet", "aria-hidden": true }, items);
}

function describeBar(name: string, { label, kind, age }: Series, count: number): string {
  const remarks = [kind === "minimum" && "a lower bound", age === "ended" && "past its end of life"];
  return [`${name} ${label}`, ...remarks.filter(Boolean), counted(count, "repository")].join(", ");
}

function colourOf({ age, kind }: Series): string {
  return kind === "minimum" ? `${age} minimum` : age;
}

function rangeOf({ label, kind, versions }: Series): string {
  if (kind === "minimum") return "lower bound";
  if (versions.length > 1) return `${versions[0]} to ${versions.at(-1)}`;
  return versions[0] === label ? "" : (versions[0] ?? "");
}

function row(
  { id, isPicked, label }: { id: string; isPicked: boolean; label: string },
  changes: View,
  cells: HTMLElement[],
  count: number,
): HTMLElement {
  const attributes = { class: "row", id, href: linkTo(changes), tabindex: "-1", "aria-current": isPicked };
  return element("a", { ...attributes, "aria-label": label }, cells, span("count", String(count)));
}

function bar(share: number, parts: HTMLElement[]): HTMLElement {
  const filled = span("bar", parts);
  filled.style.width = `${share * 100}%`;
  return span("track", filled);
}

function withArrowKeys(chart: HTMLElement): HTMLElement {
  const rows = (): HTMLElement[] => [...chart.querySelectorAll<HTMLElement>(".row")];
  const stopAt = (chosen: unknown): void => {
    for (const one of rows()) one.tabIndex = one === chosen ? 0 : -1;
  };
  stopAt(chart.querySelector("[aria-current]") ?? rows()[0]);
  chart.addEventListener("focusin", ({ target }) => target instanceof HTMLAnchorElement && stopAt(target));
  chart.addEventListener("keydown", (event) => {
    const all = rows();
    const at = all.indexOf(event.target as HTMLElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 }[event.key];
    if (at < 0 || next === undefined) return;
    event.preventDefault();
    all[next]?.focus();
  });
  return chart;
}

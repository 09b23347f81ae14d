// Bar charts, as lists of links: a screen reader and a keyboard need nothing more.
import { categoryLabel, counted } from "../labels.js";
import { type Major, NO_VERSION, type Tally } from "../tally.js";
import { element, pagedList, span } from "./dom.js";
import type { Fleet } from "./fleet.js";
import { linkTo, type View } from "./view.js";

const FIRST_BARS = { technologies: 30, versions: 8 };

/** A part of a bar that is narrower than this share of the chart, for each character, has no room for its label. */
const SHARE_PER_CHARACTER = 0.028;

export function majorLabel(major: string): string {
  return major === NO_VERSION ? "no version" : major;
}

/** A bar for each technology, divided by major version. The `shown` bars of the chart before it stay in sight. */
export function technologyChart(fleet: Fleet, tallies: readonly Tally[], view: View, shown: number): HTMLElement {
  const longest = tallies.reduce((most, { count }) => Math.max(most, count), 0);
  const picked = tallies.findIndex(({ subject }) => subject.id === view.technology);
  return pagedList(
    tallies,
    Math.max(FIRST_BARS.technologies, shown, picked + 1),
    ({ subject: { id, name, category }, count, majors }) => {
      const isPicked = id === view.technology;
      const parts = majors.map(({ major, repositories: { length } }) => {
        // The "v" keeps a version from being read as a count.
        const label = `v${major}`;
        const fits = major !== NO_VERSION && length / longest > label.length * SHARE_PER_CHARACTER;
        const part = span(fleet.ageOf(id, major), fits && label);
        part.style.flexGrow = String(length);
        part.title = `${name} ${majorLabel(major)}: ${counted(length, "repository")}`;
        return part;
      });
      return element(
        "a",
        {
          class: "row",
          id: `technology-${id}`,
          href: linkTo({ technology: isPicked ? undefined : id, major: undefined }),
          "aria-current": isPicked,
          "aria-label": `${name}, ${counted(count, "repository")}`,
        },
        element("span", { class: "name", title: `${name} (${categoryLabel(category)})` }, name),
        bar(count / longest, parts),
        span("count", String(count)),
      );
    },
  );
}

/** A bar for each major version of one technology. */
export function versionChart(fleet: Fleet, { subject: { id, name }, majors }: Tally, view: View): HTMLElement {
  const longest = majors.reduce((most, { repositories }) => Math.max(most, repositories.length), 0);
  const picked = majors.findIndex(({ major }) => major === view.major);
  return pagedList(majors, Math.max(FIRST_BARS.versions, picked + 1), (one) => {
    const { major, repositories } = one;
    const isPicked = major === view.major;
    return element(
      "a",
      {
        class: "row",
        id: `major-${major}`,
        href: linkTo({ technology: id, major: isPicked ? undefined : major }),
        "aria-current": isPicked,
        "aria-label": `${name} ${majorLabel(major)}, ${counted(repositories.length, "repository")}`,
      },
      span("name", element("b", {}, majorLabel(major)), " ", span("quiet", range(one))),
      bar(repositories.length / longest, [span(fleet.ageOf(id, major))]),
      span("count", String(repositories.length)),
    );
  });
}

export function legend(): HTMLElement {
  const keys = {
    newest: "newest major in use",
    second: "second",
    third: "third",
    older: "older",
    unknown: "no version",
  };
  const items = Object.entries(keys).map(([age, label]) => span("key", span(age), label));
  return element("p", { class: "legend quiet", "aria-hidden": true }, items);
}

function range({ major, versions }: Major): string {
  if (versions.length > 1) return `${versions.at(-1)} to ${versions[0]}`;
  return versions[0] === major ? "" : (versions[0] ?? "");
}

function bar(share: number, parts: HTMLElement[]): HTMLElement {
  const filled = span("bar", parts);
  filled.style.width = `${share * 100}%`;
  return span("track", filled);
}

// The sections of a repository's panel that say how to work in it, and what it depends on.
import { groupBy } from "../../../base/collections.js";
import type { Commands, ListedDependency, Location, Task } from "../../../base/terms.js";
import { showVersion } from "../../../base/versions.js";
import type { Match } from "../../query/index.js";
import { counted } from "../labels.js";
import { type Child, disclosure, element, pagedList, span } from "./dom.js";
import type { Fleet } from "./fleet.js";
import { folderLabel, matchLines, placeOf } from "./matches.js";
import type { Repository } from "./repository.js";

export const FIRST_ITEMS = 40;
export const FIRST_LINES = 10;

/** `items` is missing where the row did not record them, which is not the same as having none. */
export function section<T>(
  title: string,
  items: readonly T[] | undefined,
  content: (items: readonly T[]) => Child | Child[],
): Child {
  if (items?.length === 0) return undefined;
  const heading = element(
    "h3",
    {},
    title,
    " ",
    span("quiet", items ? items.length.toLocaleString("en") : "not recorded"),
  );
  return element("div", { role: "group", "aria-label": title }, heading, items && content(items));
}

export function workSections(fleet: Fleet, repository: Repository): Child[] {
  const { toolchains, services, setup, tasks, commands } = repository.row.report;
  const lines = (matches: readonly Match[]): Child => matchBlock(fleet, repository, matches);
  const ofToolchains = toolchains?.map(
    ({ id, kind, ...stated }): Match => ({
      kind: "toolchain",
      name: id,
      versionKind: kind === "minimum" ? kind : "pinned",
      ...stated,
    }),
  );
  const ofServices = services?.map(({ id, ...stated }): Match => ({ kind: "service", name: id, ...stated }));
  return [
    section("Toolchains", ofToolchains, lines),
    section("Services", ofServices, lines),
    section("Setup", setup, (steps) => steps.map((step) => fact(step.kind, element("code", {}, step.command), step))),
    tasks
      ? section("Commands", tasks, () => tasks.map(taskItem))
      : section("Commands", Object.keys(commands ?? {}), () => commandList(commands)),
  ];
}

export function matchBlock(fleet: Fleet, repository: Repository, matches: readonly Match[]): HTMLElement {
  return element("div", { class: "lines" }, matchLines(fleet, repository, matches, FIRST_LINES));
}

function taskItem(task: Task): Child {
  const notes = task.notes?.flatMap((note) => [" ", span("badge warning", note)]) ?? [];
  return fact(task.job, [element("code", {}, task.command), ...notes], task);
}

export function commandList(commands: Commands = {}): HTMLElement {
  const items = Object.entries(commands).map(([job, command]) =>
    element("li", {}, fact(job, element("code", {}, String(command)))),
  );
  return element("ul", {}, items);
}

export function dependencySection({ row }: Repository): Child {
  return section("Dependencies", row.dependencies, (dependencies) => {
    const groups = [...groupBy(dependencies, (one) => one.package)];
    return pagedList(groups, FIRST_ITEMS, ([folder, own]) => {
      const summary = [
        element("b", { class: "path" }, folderLabel(folder)),
        " ",
        span("quiet", counted(own.length, "dependency")),
      ];
      return disclosure(summary, () => pagedList(own, FIRST_ITEMS, dependencyItem), groups.length === 1);
    });
  });
}

function dependencyItem(dependency: ListedDependency): Child {
  const { name, version, versionKind, declared, scope, direct } = dependency;
  const shown = version === undefined ? declared : showVersion(version, versionKind);
  return fact(direct ? scope : "transitive", [name, " ", span("path quiet", shown)], dependency);
}

function fact(kind: string, what: Child | Child[], place?: Location): HTMLElement {
  return element(
    "p",
    { class: "fact" },
    span("quiet", kind),
    span("", what),
    place && span("path quiet", placeOf(place)),
  );
}

// The list of repositories. Each shows where it has what was asked for, or else its frameworks.

import { counted } from "../labels.js";
import type { Use } from "../stock.js";
import { majorOf } from "../tally.js";
import { type Child, element, pagedList, span } from "./dom.js";
import type { Fleet, Listed, Selection } from "./fleet.js";
import { linkTo } from "./view.js";

const MOST = { repositories: 50, uses: 4, folders: 4 };

const FRAMEWORKS = ["frontend", "meta-framework", "backend", "mobile", "desktop", "orm", "database", "data"];

export function repositoryList(fleet: Fleet, { repositories, isWanted }: Selection): HTMLElement {
  return pagedList(repositories, MOST.repositories, (repository) => {
    const place = String(fleet.repositories.indexOf(repository));
    const wanted = repository.uses.filter(isWanted);
    return element(
      "a",
      { class: "repository", id: `repository-${place}`, href: linkTo({ repository: place }) },
      span("title", element("b", {}, repository.name), span("quiet", describe(repository))),
      repository.error !== undefined && span("error", repository.error),
      wanted.length > 0 ? places(fleet, wanted) : frameworks(fleet, repository),
    );
  });
}

export function describe({ ecosystem, packageManager, error }: Listed): string {
  if (error !== undefined) return "not read";
  return [ecosystem ?? "no ecosystem", packageManager].filter(Boolean).join(" · ");
}

function places(fleet: Fleet, uses: Use[]): Child[] {
  const lines = uses.slice(0, MOST.uses).map((use) => {
    const folders = use[2].slice(0, MOST.folders).map(folderLabel);
    const more = use[2].length - folders.length;
    const where = folders.join(", ") + (more > 0 ? ` and ${counted(more, "other")}` : "");
    return span("line", tag(fleet, use), span("path quiet", where));
  });
  return [...lines, uses.length > MOST.uses && span("line quiet", `and ${uses.length - MOST.uses} more`)];
}

function frameworks(fleet: Fleet, { uses }: Listed): Child {
  const shown = uses.filter(([id]) => FRAMEWORKS.includes(fleet.subject(id)?.category ?? "")).slice(0, MOST.uses);
  const tags = shown.map((use) => tag(fleet, use));
  return tags.length > 0 && span("line", tags);
}

function tag(fleet: Fleet, use: Use): HTMLElement {
  const [id, version] = use;
  return span("tag", span(fleet.ageOf(id, majorOf(use))), fleet.subject(id)?.name, version && ` ${version}`);
}

export function folderLabel(path: string): string {
  return path === "." ? "(root)" : path;
}

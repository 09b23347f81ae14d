// One repository: what the view asks about, how to work in it, and its packages with the evidence for each technology.
import type { Diagnostic, Evidence, Technology } from "../../../base/terms.js";
import { showVersion } from "../../../base/versions.js";
import type { Match } from "../../query/index.js";
import type { Package } from "../../stack/report.js";
import { counted } from "../labels.js";
import { type Child, disclosure, element, pagedList, span } from "./dom.js";
import type { Fleet } from "./fleet.js";
import { folderLabel, placeOf } from "./matches.js";
import { note } from "./notes.js";
import type { Repository } from "./repository.js";
import {
  commandList,
  dependencySection,
  FIRST_ITEMS,
  FIRST_LINES,
  matchBlock,
  section,
  workSections,
} from "./sections.js";

type IsWanted = (technology: Technology) => boolean;

export function repositoryDetails(fleet: Fleet, repository: Repository, matches: readonly Match[]): Child[] {
  const { packages, technologies, diagnostics } = repository.row.report;
  const ids = new Set(matches.flatMap(({ kind, name }) => (kind === "dependency" ? [] : name)));
  const wantedIn =
    (path: string): IsWanted =>
    ({ id }) =>
      ids.has(id) && matches.some((match) => match.name === id && match.package === path);
  const hasWanted = ({ path, technologies = [] }: Package): boolean => technologies.some(wantedIn(path));
  const rank = (one: Package): number => (hasWanted(one) ? 0 : one.technologies ? 1 : 2);
  const packageItem = (one: Package): Child => {
    if (!one.technologies) return element("p", { class: "package" }, packageTitle(one));
    const content = (): Child =>
      element(
        "div",
        {},
        list(one.technologies ?? [], wantedIn(one.path)),
        packages.length > 1 && commandList(one.commands),
      );
    return disclosure([span("package", packageTitle(one))], content, hasWanted(one));
  };
  const lines = (some: readonly Match[]): Child => matchBlock(fleet, repository, some);
  const ended = repository.ended.matches.filter((match) => !matches.includes(match));
  return [
    repository.isOld && note("hint", "An earlier release saved this row. Scan it again for what is not recorded."),
    section("Matches", matches, lines),
    section("Past end of life", ended, lines),
    section("Diagnostics", diagnostics, () => pagedList(diagnostics, FIRST_LINES, diagnosticItem)),
    ...workSections(fleet, repository),
    section("Packages", packages, () =>
      pagedList(
        packages.toSorted((a, b) => rank(a) - rank(b)),
        FIRST_ITEMS,
        packageItem,
      ),
    ),
    section("Technologies of the whole repository", technologies, () => list(technologies, ({ id }) => ids.has(id))),
    dependencySection(repository),
    packages.length + technologies.length === 0 &&
      element("p", { class: "empty" }, "No package or technology was found here."),
  ];
}

function packageTitle(pkg: Package): Child[] {
  const { path, name, kind, ecosystem, runtimeVersion, runtimeVersionKind, packageManager, technologies } = pkg;
  const facts = [
    name,
    kind !== "main" && kind,
    runtimeVersion ? `${ecosystem} ${showVersion(runtimeVersion, runtimeVersionKind)}` : ecosystem,
    packageManager,
    technologies ? counted(technologies.length, "technology") : "not counted",
  ];
  return [element("b", { class: "path" }, folderLabel(path)), " ", span("quiet", facts.filter(Boolean).join(" · "))];
}

function list(technologies: readonly Technology[], isWanted: IsWanted): HTMLElement {
  const ordered = technologies.toSorted((a, b) => Number(isWanted(b)) - Number(isWanted(a)));
  const items = ordered.map((technology) => {
    const {
      name,
      version,
      versionKind,
      otherVersions = [],
      otherVersionKinds = [],
      variant,
      scope,
      confidence,
      evidence,
    } = technology;
    const versions = [
      version && showVersion(version, versionKind),
      ...otherVersions.map((other, i) => showVersion(other, otherVersionKinds[i])),
    ];
    const summary = [
      span("technology", isWanted(technology) ? element("mark", {}, name) : name),
      " ",
      span("version path", versions.filter(Boolean).join(", ")),
      " ",
      span(
        "quiet",
        [variant, scope !== "product" && scope, `${confidence.toLowerCase()} confidence`].filter(Boolean).join(" · "),
      ),
    ];
    const content = (): Child => element("ul", { class: "evidence" }, evidence.map(evidenceItem));
    return element("li", {}, disclosure(summary, content, isWanted(technology)));
  });
  return element("ul", { class: "technologies" }, items);
}

function evidenceItem(evidence: Evidence): Child {
  const where = span("path", placeOf(evidence));
  return element("li", {}, span("quiet", evidence.kind), span("", where, " ", span("quiet", evidence.detail)));
}

function diagnosticItem({ file, message }: Diagnostic): Child {
  return element("p", { class: "diagnostic" }, file !== undefined && span("path", `${file}: `), message);
}

// One repository: its packages, and the evidence for each technology.

import type { Diagnostic, Evidence, Technology } from "../../../base/terms.js";
import type { Package } from "../../stack/report.js";
import { counted } from "../labels.js";
import { type Details, ecosystemId } from "../stock.js";
import { type Child, disclosure, element, pagedList, span } from "./dom.js";
import type { Selection } from "./fleet.js";
import { folderLabel } from "./repositories.js";

type IsWanted = Selection["isWanted"];

const FIRST_ITEMS = 40;

/** What the view asks about comes first, and is open. */
export function repositoryDetails({ packages, technologies, diagnostics }: Details, isWanted: IsWanted): Child[] {
  const hasWanted = ({ ecosystem, runtimeVersion, technologies }: Package): boolean =>
    technologies !== undefined &&
    [{ id: ecosystemId(ecosystem), version: runtimeVersion }, ...technologies].some((one) => wants(isWanted, one));
  const rank = (one: Package): number => (hasWanted(one) ? 0 : one.technologies ? 1 : 2);
  const ordered = packages.toSorted((a, b) => rank(a) - rank(b));
  const packageItem = (one: Package): Child => {
    if (!one.technologies?.length) return element("p", { class: "package" }, packageTitle(one));
    const isOpen = hasWanted(one) || packages.length === 1;
    return disclosure([span("package", packageTitle(one))], () => list(one.technologies ?? [], isWanted), isOpen);
  };
  return [
    ...section("Packages", packages, () => pagedList(ordered, FIRST_ITEMS, packageItem)),
    ...section("Technologies of the whole repository", technologies, () => list(technologies, isWanted)),
    ...section("Diagnostics", diagnostics, () => pagedList(diagnostics, FIRST_ITEMS, diagnosticItem)),
    packages.length + technologies.length === 0 && element("p", { class: "empty" }, "Nothing was found here."),
  ];
}

function section(title: string, items: readonly unknown[], content: () => Child): Child[] {
  return items.length === 0 ? [] : [element("h3", {}, title, " ", span("quiet", String(items.length))), content()];
}

function wants(isWanted: IsWanted, { id, version }: Pick<Technology, "id" | "version">): boolean {
  return isWanted([id, version ?? null, []]);
}

function packageTitle({ path, name, kind, ecosystem, runtimeVersion, packageManager, technologies }: Package): Child[] {
  const facts = [
    name,
    kind !== "main" && kind,
    runtimeVersion ? `${ecosystem} ${runtimeVersion}` : ecosystem,
    packageManager,
    technologies ? counted(technologies.length, "technology") : "not counted",
  ];
  return [element("b", { class: "path" }, folderLabel(path)), " ", span("quiet", facts.filter(Boolean).join(" · "))];
}

function list(technologies: readonly Technology[], isWanted: IsWanted): HTMLElement {
  const ordered = technologies.toSorted((a, b) => Number(wants(isWanted, b)) - Number(wants(isWanted, a)));
  const items = ordered.map((technology) => {
    const { name, version, otherVersions = [], variant, confidence, evidence } = technology;
    const summary = [
      span("technology", wants(isWanted, technology) ? element("mark", {}, name) : name),
      " ",
      span("version path", [version, ...otherVersions].join(", ")),
      " ",
      span("quiet", [variant, `${confidence.toLowerCase()} confidence`].filter(Boolean).join(" · ")),
    ];
    const content = (): Child => element("ul", { class: "evidence" }, evidence.map(evidenceItem));
    return element("li", {}, disclosure(summary, content, wants(isWanted, technology)));
  });
  return element("ul", { class: "technologies" }, items);
}

function evidenceItem({ kind, file, line, detail }: Evidence): Child {
  const where = span("path", line === undefined ? file : `${file}:${line}`);
  return element("li", {}, span("quiet", kind), span("", where, " ", span("quiet", detail)));
}

function diagnosticItem({ file, message }: Diagnostic): Child {
  return element("p", { class: "diagnostic" }, file !== undefined && span("path", `${file}: `), message);
}

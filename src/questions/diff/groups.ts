// What a diff says, as titled lists. The terminal and Markdown differ only in how they quote a repository's text.

import { unique } from "../../base/collections.js";
import { meansUnread } from "../../base/diagnostics.js";
import type { ListedDependency, Technology, ToolchainVersion } from "../../base/terms.js";
import { showVersion } from "../../base/versions.js";
import { firstFew } from "../../base/words.js";
import { toolchainName } from "../../readers/ecosystems/names.js";
import { describeDiagnostic } from "../../text/terminal.js";
import type {
  Change,
  Changes,
  KindedChange,
  ListedPackage,
  PackageChange,
  StackDiff,
  VersionChange,
} from "./report.js";

/** How a format keeps a repository's text as text. */
interface Quoting {
  code(text: string): string;
  version(text: string): string;
}

interface Group {
  title: string;
  colour: "green" | "red" | "yellow";
  items: string[];
}

const MOST = { packages: 20, diagnostics: 8, places: 30, dependencies: 100 };
const SIDES = { base: "before", head: "after", both: "before and after" };

export function changeGroups(diff: StackDiff, quote: Quoting): Group[] {
  const technology = ({ name, version, versionKind }: Technology): string =>
    withVersion(name, version, versionKind, quote);
  const packages = (list: ListedPackage[]): string[] =>
    firstFew(
      list.map(
        ({ path, ecosystem, kind }) => `${quote.code(path)} (${ecosystem}${kind === "main" ? "" : `, ${kind}`})`,
      ),
      MOST.packages,
    );
  const wasUnread = diff.diagnostics.some((one) => one.side === "base" && meansUnread(one));
  const orUnread = wasUnread ? ", or unreadable before" : "";
  const changed = [
    ...labelled("Main ecosystem", diff.ecosystem),
    ...labelled("Package manager", diff.packageManager),
    ...labelled("shadcn/ui base", diff.shadcn),
    ...diff.changed.map((change) => describeVersionChange(change, quote)),
  ];
  const changedPackages = diff.packages.changed.map((change) => describePackageChange(change, quote));
  const unread = diff.unread.map((one) => quote.code(describeDiagnostic(one)));
  const diagnostics = diff.diagnostics
    .filter(({ side, file }) => side !== "head" || !diff.unread.some((one) => one.file === file))
    .map((one) => `${SIDES[one.side]}: ${quote.code(describeDiagnostic(one))}`);
  return [
    { title: "Cannot be read now", colour: "red", items: firstFew(unread, MOST.places) },
    { title: `Added${orUnread}`, colour: "green", items: diff.added.map(technology) },
    { title: "Removed", colour: "red", items: diff.removed.map(technology) },
    { title: "Changed", colour: "yellow", items: changed },
    { title: `Packages added${orUnread}`, colour: "green", items: packages(diff.packages.added) },
    { title: "Packages removed", colour: "red", items: packages(diff.packages.removed) },
    { title: "Packages changed", colour: "yellow", items: firstFew(changedPackages, MOST.packages) },
    ...factGroups(diff, quote),
    { title: "Diagnostics", colour: "yellow", items: firstFew(diagnostics, MOST.diagnostics) },
  ];
}

function labelled(label: string, change: Change | null | undefined, show: (text: string) => string = String): string[] {
  const side = (value: string | null): string => (value === null ? "none" : show(value));
  return change ? [`${label}: ${side(change.from)} → ${side(change.to)}`] : [];
}

function describeVersionChange(change: VersionChange, quote: Quoting): string {
  const side = (key: keyof Change): string => {
    const main = change[key];
    const others = firstFew(change.otherVersions?.[key].map(quote.version) ?? [], MOST.packages);
    const also = others.length > 0 ? ` (also ${others.join(", ")})` : "";
    return (main === null ? "unknown" : quote.version(showVersion(main, change[`${key}Kind`]))) + also;
  };
  return `${change.name}: ${side("from")} → ${side("to")}`;
}

function describePackageChange(change: PackageChange, quote: Quoting): string {
  const details = [
    ...labelled("kind", change.kind),
    ...labelled("manager", change.packageManager),
    ...labelled("runtime", change.runtimeVersion, quote.version),
  ];
  return `${quote.code(change.path)} (${change.ecosystem}), ${details.join(", ")}`;
}

function withVersion(name: string, version: string | undefined, kind: string | undefined, quote: Quoting): string {
  return version ? `${name} ${quote.version(showVersion(version, kind))}` : name;
}

function fromTo({ from, to, fromKind, toKind }: KindedChange, quote: Quoting): string {
  const side = (version: string | null, kind?: string): string =>
    version === null ? "unknown" : quote.version(showVersion(version, kind));
  return `${side(from, fromKind)} → ${side(to, toKind)}`;
}

function factGroups({ toolchains, services, dependencies, overrides = [] }: StackDiff, quote: Quoting): Group[] {
  const at = (place: string, text: string): string => (place === "." ? text : `${text} (${quote.code(place)})`);
  const toolchain = ({ id, version, kind, file }: ToolchainVersion): string =>
    at(file, withVersion(toolchainName(id), version, kind, quote));
  const dependency = (one: ListedDependency): string =>
    at(one.package, withVersion(quote.code(one.name), one.version, one.versionKind, quote));
  const toolchainLines = linesOf(toolchains, toolchain, (one) =>
    at(one.file, `${toolchainName(one.id)}: ${fromTo(one, quote)}`),
  );
  const serviceLines = linesOf(
    services,
    ({ id, version, file }) => at(file, withVersion(quote.code(id), version, "pinned", quote)),
    (one) => at(one.file, `${quote.code(one.id)}: ${fromTo(one, quote)}`),
  );
  const dependencyLines = linesOf(dependencies, dependency, (one) =>
    at(one.package, `${quote.code(one.name)}: ${fromTo(one, quote)}`),
  );
  return [
    { title: "Toolchains", colour: "yellow", items: firstFew(toolchainLines, MOST.places) },
    { title: "Services", colour: "yellow", items: firstFew(serviceLines, MOST.places) },
    { title: "stackprint.json changed", colour: "yellow", items: overrides.map(quote.code) },
    { title: "Dependencies", colour: "yellow", items: firstFew(dependencyLines, MOST.dependencies) },
  ];
}

function linesOf<Item, Changed>(
  changes: Changes<Item, Changed> | undefined,
  item: (one: Item) => string,
  changed: (one: Changed) => string,
): string[] {
  const { added = [], removed = [] } = changes ?? {};
  return unique([
    ...(changes?.changed.map(changed) ?? []),
    ...added.map((one) => `added ${item(one)}`),
    ...removed.map((one) => `removed ${item(one)}`),
  ]);
}

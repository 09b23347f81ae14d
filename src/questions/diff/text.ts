// A diff for a terminal and for a pull request. Both say the same things, and differ in how they quote them.

import type { Technology } from "../../base/terms.js";
import { firstFew } from "../../base/words.js";
import { code, listSection, version } from "../../text/markdown.js";
import { safe, section, type Terminal } from "../../text/terminal.js";
import { hasChanges } from "./index.js";
import { isLoss } from "./losses.js";
import type { Change, DiffDiagnostic, ListedPackage, PackageChange, StackDiff, VersionChange } from "./report.js";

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

const MOST = { packages: 20, diagnostics: 8 };
const UNCHANGED = "The stack is unchanged.";
const DOUBT = "Some files could be read on one side only, so this comparison may be wrong.";
const SIDES = { base: "before", head: "after", both: "before and after" };

export function renderDiff(diff: StackDiff, terminal: Terminal): string {
  const { paint } = terminal;
  const lines = [
    ...(hasChanges(diff) ? [] : [UNCHANGED]),
    ...(diff.certain ? [] : [paint.yellow(DOUBT)]),
    ...groups(diff, { code: safe, version: safe }).flatMap(({ title, colour, items }) =>
      section(
        title,
        items.map((item) => `  ${paint[colour](item)}`),
        terminal,
      ),
    ),
  ];
  return `${lines.join("\n").trimStart()}\n`;
}

export function renderDiffMarkdown(diff: StackDiff): string {
  const lines = [
    "## Stack changes",
    ...(hasChanges(diff) ? [] : ["", UNCHANGED]),
    ...(diff.certain ? [] : ["", `> **${DOUBT}**`]),
    ...groups(diff, { code, version }).flatMap(({ title, items }) => listSection(title, items)),
  ];
  return `${lines.join("\n")}\n`;
}

function groups(diff: StackDiff, quote: Quoting): Group[] {
  const technology = ({ name, version }: Technology): string => (version ? `${name} ${quote.version(version)}` : name);
  const packages = (list: ListedPackage[]): string[] =>
    firstFew(
      list.map(
        ({ path, ecosystem, kind }) => `${quote.code(path)} (${ecosystem}${kind === "main" ? "" : `, ${kind}`})`,
      ),
      MOST.packages,
    );
  const unread = (side: DiffDiagnostic["side"]): string =>
    diff.diagnostics.some((one) => one.side === side && isLoss(one)) ? `, or unreadable ${SIDES[side]}` : "";
  const changed = [
    ...labelled("Main ecosystem", diff.ecosystem),
    ...labelled("Package manager", diff.packageManager),
    ...labelled("shadcn/ui base", diff.shadcn),
    ...diff.changed.map((change) => versions(change, quote)),
  ];
  const changedPackages = diff.packages.changed.map((change) => packageChange(change, quote));
  const diagnostics = diff.diagnostics.map(
    ({ side, file, message }) => `${SIDES[side]}: ${quote.code(file === undefined ? message : `${file}: ${message}`)}`,
  );
  return [
    { title: `Added${unread("base")}`, colour: "green", items: diff.added.map(technology) },
    { title: `Removed${unread("head")}`, colour: "red", items: diff.removed.map(technology) },
    { title: "Changed", colour: "yellow", items: changed },
    { title: `Packages added${unread("base")}`, colour: "green", items: packages(diff.packages.added) },
    { title: `Packages removed${unread("head")}`, colour: "red", items: packages(diff.packages.removed) },
    { title: "Packages changed", colour: "yellow", items: firstFew(changedPackages, MOST.packages) },
    { title: "Diagnostics", colour: "yellow", items: firstFew(diagnostics, MOST.diagnostics) },
  ];
}

function labelled(label: string, change: Change | null | undefined, show: (text: string) => string = String): string[] {
  const side = (value: string | null): string => (value === null ? "none" : show(value));
  return change ? [`${label}: ${side(change.from)} → ${side(change.to)}`] : [];
}

function versions(change: VersionChange, quote: Quoting): string {
  const side = (key: keyof Change): string => {
    const main = change[key];
    const others = firstFew(change.otherVersions?.[key].map(quote.version) ?? [], MOST.packages);
    const also = others.length > 0 ? ` (also ${others.join(", ")})` : "";
    return (main === null ? "unknown" : quote.version(main)) + also;
  };
  return `${change.name}: ${side("from")} → ${side("to")}`;
}

function packageChange(change: PackageChange, quote: Quoting): string {
  const details = [
    ...labelled("kind", change.kind),
    ...labelled("manager", change.packageManager),
    ...labelled("runtime", change.runtimeVersion, quote.version),
  ];
  return `${quote.code(change.path)} (${change.ecosystem}), ${details.join(", ")}`;
}

// Words and names that the text formats and the page share.

import type { EndOfLife } from "../query/end-of-life.js";

export const DIRECT_ONLY_NOTE = "Direct dependencies only: a scan with --transitive takes in the lock files.";

export function endOfLifeNote({ on, data }: EndOfLife): string {
  return `End of life on ${on}, by the dates of ${data.source} as of ${data.date}.`;
}

const CATEGORY_LABELS = new Map([
  ["ecosystem", "Ecosystem and runtime"],
  ["toolchain", "Toolchain and manager"],
  ["frontend", "Front end"],
  ["backend", "Back end"],
  ...["ai", "api", "ci", "cms", "orm"].map((category) => [category, category.toUpperCase()] as const),
]);

export function categoryLabel(category: string): string {
  return CATEGORY_LABELS.get(category) ?? category.charAt(0).toUpperCase() + category.slice(1);
}

/** "1 repository", "1,200 repositories". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : `${noun.replace(/y$/, "ie")}s`}`;
}

/** What makes two names one repository: "./repos/a", "repos/a/" and "repos\\a" all give "repos/a". */
export function repositoryKey(name: string): string {
  const path = name.replaceAll("\\", "/");
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && (parts.at(-1) ?? "..") !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return (path.startsWith("/") ? "/" : "") + parts.join("/") || ".";
}

// What formats/html.ts writes into the inventory page, and the page reads.
import type { EndOfLifeData, Vocabulary } from "../query/index.js";
import type { StackReport } from "../stack/report.js";
import type { ScannedRow } from "./row.js";

/** What a chart or a summary counts: a technology, a service, a toolchain or an ecosystem. */
export interface Subject {
  id: string;
  name: string;
  category: string;
}

export interface PageData {
  /** The technologies that some repository has. */
  subjects: Subject[];
  vocabulary: Vocabulary;
  dates: EndOfLifeData;
  /** The day of --on. Without it, the page asks about the day on which it is opened. */
  on?: string;
  /** The queries of --uses, which chose the repositories. */
  queries: string[];
  /** `packed` is a PageRow as JSON, deflated and in Base64. */
  repositories: ({ name: string; packed: string } | { name: string; error: string })[];
}

export const REPORT_FIELDS = [
  "ecosystem",
  "packageManager",
  "technologies",
  "packages",
  "languages",
  "diagnostics",
  "toolchains",
  "services",
  "setup",
  "tasks",
  "commands",
] as const;

export interface PageRow extends Omit<ScannedRow, "repo" | "report"> {
  report: Pick<StackReport, (typeof REPORT_FIELDS)[number]>;
}

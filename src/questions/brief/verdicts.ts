// One line of the brief for each verdict. The shadcn report's own advice is not used: it counts files, so the brief
// would go stale with every edit.

import { code } from "../../text/markdown.js";
import type { LanguageReport } from "../lang/report.js";
import { TRAITS } from "../shadcn/bases.js";
import { isMixedByNeed } from "../shadcn/migration/progress.js";
import type { ShadcnReport } from "../shadcn/report.js";

const LANGUAGES = { python: "Python", r: "R", both: "both Python and R" };

export function languageVerdict({ primary, secondary, likely }: LanguageReport): string {
  if (primary === "unknown") return "Analysis language: mostly SAS or Stata";
  if (primary === "both" && (likely === "python" || likely === "r")) {
    return `Analysis language: ${LANGUAGES.both}, though nearly all of its own code is in ${LANGUAGES[likely]}`;
  }
  const also = secondary === null || primary === "both" ? "" : `, with some ${LANGUAGES[secondary]}`;
  return `Analysis language: ${LANGUAGES[primary]}${also}`;
}

export function shadcnVerdict({ verdict, certain, port, projects = [], migration, runner }: ShadcnReport): string {
  const advice = "Run `stackprint shadcn` before any component work.";
  if (port) return `shadcn/ui: shadcn-${port}, not the React original. ${cliOf(runner, `shadcn-${port}`)}`;
  if (verdict === "none") return `shadcn/ui base: unknown. ${advice}`;
  if (migration && isMixedByNeed(migration)) {
    const { name, composition } = TRAITS[migration.target];
    return `shadcn/ui base: ${name}, mixed by need with primitives that it lacks. Compose with ${composition}. ${advice}`;
  }
  if (verdict === "mixed") {
    const noProjectMixes = projects.length > 1 && projects.every((project) => project.verdict !== "mixed");
    return `shadcn/ui base: mixed, ${noProjectMixes ? "as each project has its own" : "and needs a migration"}. ${advice}`;
  }
  const { name, composition } = TRAITS[verdict];
  return `shadcn/ui base: ${certain ? "" : "probably "}${name}. Compose with ${composition}. ${cliOf(runner, "shadcn")}`;
}

function cliOf(runner: string, name: string): string {
  return `Its CLI is ${code(`${runner} ${name}@latest`)}.`;
}

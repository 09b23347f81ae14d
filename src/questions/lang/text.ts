import { diagnosticsSection, location, type Terminal, table } from "../../text/terminal.js";
import type { LanguageReport } from "./report.js";
import { dominantLanguage } from "./rules.js";

const NAMES = { python: "Python", r: "R", both: "both Python and R" } as const;

/** The two lines that other tools parse. */
export function renderEnvelope({ primary, secondary, source }: LanguageReport): string {
  const fields = `primary=${primary} secondary=${secondary} source=${source}`;
  return `__CE_LANG__ ${fields}\n[method-language-detect] ${fields}\n`;
}

/** The reasons, for a person. */
export function renderLanguageNotes(report: LanguageReport, terminal: Terminal): string {
  const { paint } = terminal;
  const scores = (["python", "r"] as const).flatMap((language) => {
    const rows = report.evidence
      .filter((evidence) => evidence.language === language)
      .map((evidence) => [`+${evidence.points}`, location(evidence), paint.dim(evidence.detail)]);
    return rows.length === 0 ? [] : [paint.bold(`${NAMES[language]} ${report.scores[language]}/8`), ...table(rows)];
  });
  const notes = [
    report.likely && `likely=${report.likely}: ${reasonForLikely(report, report.likely)}.`,
    report.recommend && `recommend=${report.recommend}: SAS and Stata files outnumber those in Python and R.`,
    report.source === "cached" && "The language is the one saved in .ce-datascience/config.local.yaml.",
    report.note,
  ].filter((note) => typeof note === "string");
  return [...scores, ...notes, ...diagnosticsSection(report.diagnostics, terminal)].map((line) => `${line}\n`).join("");
}

function reasonForLikely({ primary, activeFiles }: LanguageReport, likely: keyof typeof NAMES): string {
  if (primary !== "both") return `too few signs to decide, but the scripts are in ${NAMES[likely]}`;
  return dominantLanguage(activeFiles) === likely
    ? `both languages score, but the active files are ${activeFiles.python} in Python and ${activeFiles.r} in R`
    : `both languages have templates, but the code outside code/templates/ is in ${NAMES[likely]}`;
}

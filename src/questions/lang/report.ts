// What `detectLanguage` returns and `stackprint lang --json` prints. Every field here is kept for good.
import type { Diagnostic, Evidence } from "../../base/terms.js";

export type AnalysisLanguage = "python" | "r";

/** One row of the scoring table, with the first file that fits it. */
export interface LanguageEvidence extends Evidence {
  language: AnalysisLanguage;
  points: number;
}

export interface LanguageReport {
  primary: AnalysisLanguage | "both" | "unknown";
  secondary: AnalysisLanguage | null;
  source: "auto" | "cached" | "manual";
  /** Each from 0 to 8. Both are 0 where nothing was scanned. */
  scores: Record<AnalysisLanguage, number>;
  /** How many scripts and notebooks of active code are in each. One that holds both counts for both. */
  activeFiles: Record<AnalysisLanguage, number>;
  /** What the files suggest, where `primary` is unknown, or is "both" although nearly all are in one language. */
  likely: AnalysisLanguage | "both" | null;
  /** The skill to use instead, where SAS or Stata dominates. */
  recommend: "method-sas-stata" | null;
  evidence: LanguageEvidence[];
  diagnostics: Diagnostic[];
  /** In a subfolder that gives "unknown": what the repository's root gives. */
  note?: string;
}

/** The report where nothing was found. */
export function unknownLanguage(): LanguageReport {
  return {
    primary: "unknown",
    secondary: null,
    source: "auto",
    scores: { python: 0, r: 0 },
    activeFiles: { python: 0, r: 0 },
    likely: null,
    recommend: null,
    evidence: [],
    diagnostics: [],
  };
}

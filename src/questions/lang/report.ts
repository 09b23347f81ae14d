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
  /** What loose scripts suggest, where the scores leave `primary` unknown. */
  likely: AnalysisLanguage | "both" | null;
  /** The skill to use instead, where SAS or Stata dominates. */
  recommend: "method-sas-stata" | null;
  evidence: LanguageEvidence[];
  diagnostics: Diagnostic[];
}

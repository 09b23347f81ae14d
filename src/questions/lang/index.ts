// Python, R or both: the hand-off that other tools act on.
import { Diagnostics } from "../../base/diagnostics.js";
import { UsageError } from "../../base/errors.js";
import { at, textAt } from "../../formats/values.js";
import { withRepository } from "../../inventory/open.js";
import { locateFolder, readLanguageCache } from "../../tree/language-cache.js";
import type { AnalysisLanguage, LanguageReport } from "./report.js";

const CHOICES = ["python", "r", "both"] as const;

export interface LanguageOptions {
  /** Forces the answer. Nothing is scanned. */
  language?: AnalysisLanguage | "both";
  /** Skips the scan, and answers with the saved language if there is one. */
  off?: boolean;
}

interface Findings {
  found: Partial<LanguageReport>;
  diagnostics: Diagnostics;
}

/** Whether the analysis at `path` is in Python, R or both. Rejects if there is no such folder or language. */
export async function detectLanguage(path = ".", { language, off }: LanguageOptions = {}): Promise<LanguageReport> {
  if (language !== undefined && !CHOICES.includes(language)) {
    throw new UsageError(`the language must be python, r or both, not "${language}"`);
  }
  const { folder, isReadable } = locateFolder(path);
  if (language) return reportOf({ found: { primary: language, source: "manual" }, diagnostics: new Diagnostics() });
  const { found, diagnostics }: Findings =
    isReadable && !off ? await scan(folder) : { found: {}, diagnostics: new Diagnostics() };
  if (!isReadable) diagnostics.add("unreadable-file", ".", "not scanned: permission denied");
  if (found.primary || found.recommend) return reportOf({ found, diagnostics });
  const saved = savedLanguage(await readLanguageCache(folder, diagnostics));
  return reportOf({ found: saved ? { ...found, primary: saved, source: "cached", likely: null } : found, diagnostics });
}

function scan(folder: string): Promise<Findings> {
  return withRepository(folder, {}, async (files) => ({
    found: await (await import("./scan.js")).scanLanguages(files),
    diagnostics: files.diagnostics,
  }));
}

function reportOf({ found, diagnostics }: Findings): LanguageReport {
  return {
    primary: "unknown",
    secondary: null,
    source: "auto",
    scores: { python: 0, r: 0 },
    likely: null,
    recommend: null,
    evidence: [],
    ...found,
    diagnostics: diagnostics.sorted(),
  };
}

/** The user's own choice, else an inference that was made with high confidence. */
function savedLanguage(cache: unknown): LanguageOptions["language"] {
  const chosen = textAt(cache, "stack_profile", "language")?.replace(/^(?:null|~)$/i, "");
  const inference = at(cache, "stack_profile", "inference", "language");
  const inferred = textAt(inference, "confidence")?.toLowerCase() === "high" ? textAt(inference, "value") : undefined;
  return CHOICES.find((choice) => choice === (chosen || inferred)?.toLowerCase());
}

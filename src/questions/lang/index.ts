// Python, R or both: the hand-off that other tools act on.
import { Diagnostics } from "../../base/diagnostics.js";
import { UsageError } from "../../base/errors.js";
import { at, textAt } from "../../formats/values.js";
import { gitRootAbove, locateFolder, readLanguageCache } from "../../tree/language-cache.js";
import { withInventory } from "../open.js";
import { type AnalysisLanguage, type LanguageReport, unknownLanguage } from "./report.js";

const CHOICES = ["python", "r", "both"] as const;

export interface LanguageOptions {
  /** Forces the answer. Nothing is scanned. */
  language?: AnalysisLanguage | "both";
  /** Skips the scan, and answers with the saved language if there is one. */
  off?: boolean;
}

/** Whether the analysis at `path` is in Python, R or both. Rejects if there is no such folder or language. */
export async function detectLanguage(path = ".", { language, off }: LanguageOptions = {}): Promise<LanguageReport> {
  if (language !== undefined && !CHOICES.includes(language)) {
    throw new UsageError(`the language must be python, r or both, not "${language}"`);
  }
  const { folder, isReadable } = locateFolder(path);
  if (language) return { ...unknownLanguage(), primary: language, source: "manual" };
  const isScanned = isReadable && !off;
  const scanned = isScanned ? await scan(folder) : unknownLanguage();
  if (scanned.primary !== "unknown") return scanned;
  const report = scanned.recommend ? scanned : await withSavedLanguage(scanned, folder, isReadable);
  const root = isScanned && report.primary === "unknown" ? gitRootAbove(folder) : undefined;
  return root === undefined ? report : { ...report, note: noteOnRoot(await scan(root)) };
}

function scan(folder: string): Promise<LanguageReport> {
  return withInventory(folder, {}, async (inventory) => (await import("./examine.js")).examineLanguage(inventory));
}

async function withSavedLanguage(report: LanguageReport, folder: string, isReadable: boolean): Promise<LanguageReport> {
  const faults = new Diagnostics();
  if (!isReadable) faults.add("unreadable-file", ".", "not scanned: permission denied");
  const saved = savedLanguage(await readLanguageCache(folder, faults));
  const diagnostics = [...faults.sorted(), ...report.diagnostics];
  return { ...report, ...(saved && { primary: saved, source: "cached", likely: null }), diagnostics };
}

/** The user's own choice, else an inference that was made with high confidence. */
function savedLanguage(cache: unknown): LanguageOptions["language"] {
  const chosen = textAt(cache, "stack_profile", "language")?.replace(/^(?:null|~)$/i, "");
  const inference = at(cache, "stack_profile", "inference", "language");
  const inferred = textAt(inference, "confidence")?.toLowerCase() === "high" ? textAt(inference, "value") : undefined;
  return CHOICES.find((choice) => choice === (chosen || inferred)?.toLowerCase());
}

function noteOnRoot({ primary, secondary, likely, recommend }: LanguageReport): string {
  const fields = Object.entries({ primary, secondary, likely, recommend }).filter(([, value]) => value !== null);
  return `This is a subfolder. The repository's root gives ${fields.map((field) => field.join("=")).join(" ")}.`;
}

import type { Diagnostic } from "../../base/terms.js";
import type { Inventory } from "../../inventory/inventory.js";
import { ActiveCode } from "./active-code.js";
import { type LanguageEvidence, type LanguageReport, unknownLanguage } from "./report.js";
import { decide } from "./rules.js";
import { score } from "./score.js";

/** What the repository's own files say. The saved language is one person's, so only `detectLanguage` reads it. */
export async function examineLanguage(inventory: Inventory): Promise<LanguageReport> {
  const code = new ActiveCode(inventory.files);
  const [python, r] = [await score(code, "python"), await score(code, "r")];
  const scores = { python: total(python), r: total(r) };
  const activeFiles = await code.count();
  return {
    ...unknownLanguage(),
    scores,
    activeFiles,
    evidence: [...python, ...r],
    ...(await decide(code, { scores, activeFiles })),
    diagnostics: relevantDiagnostics(inventory),
  };
}

function total(rows: LanguageEvidence[]): number {
  return rows.reduce((sum, { points }) => sum + points, 0);
}

/**
 * Only those of files whose content matters here. A broken pyproject.toml still scores by its name, and a broken
 * package.json is of no interest.
 */
function relevantDiagnostics({ files }: Inventory): Diagnostic[] {
  const isRead = (file = ""): boolean =>
    /\.(?:py|ipynb|r|rmd|qmd|ya?ml)$|(?:^|\/)(?:description|stackprint\.json)$/i.test(file);
  return files.diagnostics
    .sorted()
    .filter(({ code }) => code !== "rival-lock-files" && code !== "manager-mismatch")
    .filter(({ file }) => file === undefined || isRead(file) || files.kindOf(file) !== "file");
}

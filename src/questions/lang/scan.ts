import type { Files } from "../../tree/files.js";
import { ActiveCode } from "./active-code.js";
import type { LanguageEvidence, LanguageReport } from "./report.js";
import { decide } from "./rules.js";
import { score } from "./score.js";

/** The scores with their evidence, and whatever the rules make of them. */
export async function scanLanguages(files: Files): Promise<Partial<LanguageReport>> {
  const code = new ActiveCode(files);
  const [python, r] = [await score(code, "python"), await score(code, "r")];
  const scores = { python: total(python), r: total(r) };
  return { scores, evidence: [...python, ...r], ...(await decide(code, scores)) };
}

function total(rows: LanguageEvidence[]): number {
  return rows.reduce((sum, { points }) => sum + points, 0);
}

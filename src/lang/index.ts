// Python, R or both: the hand-off that other tools act on.
import { Diagnostics } from "../diagnostics.js";
import { UsageError } from "../errors.js";
import { at, textAt } from "../formats/values.js";
import { Files } from "../tree/files.js";
import { existingFolder, readLanguageCache } from "../tree/language-cache.js";
import { openTree, realFolder } from "../tree/open.js";
import { ActiveCode } from "./active-code.js";
import type { AnalysisLanguage, LanguageReport } from "./report.js";
import { decide } from "./rules.js";
import { score } from "./score.js";

export const LANGUAGE_CHOICES = ["python", "r", "both"] as const;

export interface LanguageOptions {
  /** Forces the answer. Nothing is scanned. */
  language?: AnalysisLanguage | "both";
  /** Skips the scan, and answers from the saved language if there is one. */
  off?: boolean;
}

interface Findings {
  found: Partial<LanguageReport>;
  diagnostics: Diagnostics;
}

/** Says whether the analysis in a folder is done in Python, R or both. Rejects only a wrong call. */
export async function detectLanguage(path = ".", { language, off }: LanguageOptions = {}): Promise<LanguageReport> {
  if (language !== undefined && !LANGUAGE_CHOICES.includes(language)) {
    throw new UsageError(`language must be python, r or both, not ${language}`);
  }
  const folder = existingFolder(path) ?? realFolder(path);
  const skipped: Findings = {
    found: language ? { primary: language, source: "manual" } : {},
    diagnostics: new Diagnostics(),
  };
  const { found, diagnostics } = language || off ? skipped : await scan(folder);
  const saved =
    found.primary || found.recommend ? undefined : savedLanguage(await readLanguageCache(folder, diagnostics));
  return {
    primary: "unknown",
    secondary: null,
    source: "auto",
    scores: { python: 0, r: 0 },
    likely: null,
    recommend: null,
    evidence: [],
    ...found,
    ...(saved && { primary: saved, source: "cached", likely: null }),
    diagnostics: diagnostics.sorted(),
  };
}

async function scan(folder: string): Promise<Findings> {
  const tree = await openTree(folder).catch((error) => {
    if (!(error instanceof UsageError)) throw error;
  });
  if (!tree) {
    const diagnostics = new Diagnostics();
    diagnostics.add("unreadable-file", ".", "not scanned: the folder's files cannot be read");
    return { found: {}, diagnostics };
  }
  try {
    const code = new ActiveCode(new Files(tree));
    const [python, r] = [await score(code, "python"), await score(code, "r")];
    const total = (rows: typeof r): number => rows.reduce((sum, { points }) => sum + points, 0);
    const scores = { python: total(python), r: total(r) };
    const found = { scores, evidence: [...python, ...r], ...(await decide(code, scores)) };
    return { found, diagnostics: code.files.diagnostics };
  } finally {
    tree.close();
  }
}

/** The user's own choice, else an inference that was made with high confidence. */
function savedLanguage(cache: unknown): LanguageOptions["language"] {
  const chosen = textAt(cache, "stack_profile", "language")?.replace(/^(?:null|~)$/i, "");
  const inference = at(cache, "stack_profile", "inference", "language");
  const inferred = textAt(inference, "confidence")?.toLowerCase() === "high" ? textAt(inference, "value") : undefined;
  return LANGUAGE_CHOICES.find((choice) => choice === (chosen || inferred)?.toLowerCase());
}

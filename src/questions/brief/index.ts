import { otherCommands } from "../../decisions/commands/other-commands.js";
import { detectLanguage } from "../lang/index.js";
import type { LanguageReport } from "../lang/report.js";
import { withInventory } from "../open.js";
import { detectShadcn } from "../shadcn/index.js";
import type { ShadcnReport } from "../shadcn/report.js";
import { reportOn } from "../stack/index.js";
import type { StackReport } from "../stack/report.js";

/** What a brief is made from. A verdict is there only where it applies. */
export interface Brief {
  stack: StackReport;
  /** The scripts and tasks at the top that are no job's command. */
  otherCommands: string[];
  shadcn?: ShadcnReport;
  language?: LanguageReport;
}

export async function gatherBrief(path: string, catalog?: string): Promise<Brief> {
  const [{ stack, others }, shadcn, language] = await Promise.all([
    withInventory(path, { catalog }, async (inventory) => ({
      stack: await reportOn(inventory),
      others: await otherCommands(inventory),
    })),
    detectShadcn(path),
    detectLanguage(path),
  ]);
  return {
    stack,
    otherCommands: others,
    shadcn: usesShadcn(stack, shadcn) ? shadcn : undefined,
    language: isAnalysis(stack, language) ? language : undefined,
  };
}

function usesShadcn({ technologies }: StackReport, { configuredBase }: ShadcnReport): boolean {
  return configuredBase !== null || technologies.some(({ id }) => id === "shadcn-ui");
}

/**
 * Whether the brief names the analysis language. A plain Python web service needs no such line. A saved language is
 * left out too: it is one person's, and would make the brief stale for everyone else.
 */
function isAnalysis({ technologies }: StackReport, { primary, secondary, source, recommend }: LanguageReport): boolean {
  if (recommend) return true;
  if (primary === "unknown" || source !== "auto") return false;
  return primary !== "python" || secondary !== null || technologies.some(({ category }) => category === "data");
}

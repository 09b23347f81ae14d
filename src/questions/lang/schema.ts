import * as z from "zod";
import { exactly } from "../exactly.js";
import { diagnosticSchema, evidenceSchema } from "../stack/schema.js";
import type { LanguageReport } from "./report.js";

const language = z.enum(["python", "r"]);
const points = z.int().min(0).max(8);

export const languageSchema = exactly<LanguageReport>()(
  z.object({
    primary: z.enum(["python", "r", "both", "unknown"]),
    secondary: language.nullable(),
    source: z.enum(["auto", "cached", "manual"]),
    scores: z.object({ python: points, r: points }),
    activeFiles: z.object({ python: z.int().min(0), r: z.int().min(0) }),
    likely: z
      .enum(["python", "r", "both"])
      .nullable()
      .describe("What the files suggest, where primary is unknown, or is both although nearly all are in one language"),
    recommend: z.literal("method-sas-stata").nullable().describe("The skill to use where SAS or Stata dominates"),
    evidence: z.array(evidenceSchema.extend({ language, points })),
    diagnostics: z.array(diagnosticSchema),
    note: z.string().optional().describe("In a subfolder that gives unknown: what the repository's root gives"),
  }),
);

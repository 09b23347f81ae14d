import * as z from "zod";
import { exactly } from "../exactly.js";
import { diagnosticSchema, locationShape } from "../stack/schema.js";
import type { CheckReport } from "./report.js";

const findingSchema = z.object({
  rule: z.string().describe("Such as: forbid npm:moment"),
  ...locationShape,
  message: z.string(),
  reason: z.string().optional(),
});

export const checkSchema = exactly<CheckReport>()(
  z.object({
    schemaVersion: z.literal(1),
    rules: z.array(z.string()).describe("The rules that were checked"),
    violations: z.array(findingSchema),
    possible: z.array(findingSchema).describe("Where what is stated may or may not break a rule"),
    earlierViolations: z.int().min(0).optional().describe("With --since: how many were there at the merge base"),
    endOfLifeData: z.object({ source: z.string(), date: z.string() }).optional(),
    diagnostics: z.array(diagnosticSchema),
  }),
);

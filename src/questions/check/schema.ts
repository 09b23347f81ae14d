import * as z from "zod";
import { exactly } from "../exactly.js";
import { diagnosticSchema, locationShape } from "../stack/schema.js";
import type { CheckReport } from "./report.js";

const findingSchema = z.object({
  rule: z.string().describe("Such as: forbid npm:moment"),
  ...locationShape,
  message: z.string(),
  reason: z.string().optional(),
  via: z.array(z.string()).optional().describe("The way to an indirect dependency, from a direct one down"),
  until: z.string().optional().describe("In excused: the last day on which the exception holds"),
});

export const findingsShape = {
  violations: z.array(findingSchema),
  warnings: z.array(findingSchema).describe("The findings of rules whose level is warning"),
  possible: z.array(findingSchema).describe("Where what is stated may or may not break a rule"),
  unread: z.array(findingSchema).describe("Files that were not read, and could break a rule"),
  excused: z.array(findingSchema).describe("What an exception excuses"),
};

export const checkSchema = exactly<CheckReport>()(
  z.object({
    schemaVersion: z.literal(1),
    rules: z.array(z.string()).describe("The rules that were checked"),
    ...findingsShape,
    earlierViolations: z.int().min(0).optional().describe("With --since: how many were there at the merge base"),
    endOfLifeData: z.object({ source: z.string(), date: z.string() }).optional(),
    diagnostics: z.array(diagnosticSchema),
  }),
);

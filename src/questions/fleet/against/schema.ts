import * as z from "zod";
import { diffSchema } from "../../diff/schema.js";
import { exactly } from "../../exactly.js";
import { fitSchema } from "../../query/schema.js";
import type { ComparedRow } from "./report.js";

export const comparedRowSchema = exactly<ComparedRow>()(
  z.object({
    repo: z.string(),
    status: z.enum(["changed", "unchanged", "added", "removed", "not read"]),
    error: z.string().optional(),
    commit: z.object({ from: z.string().nullable(), to: z.string().nullable() }).optional(),
    diff: diffSchema.optional(),
    notRecorded: z.array(z.string()).optional().describe("What could not be compared, because one side lacks it"),
    fit: z.object({ from: fitSchema.optional(), to: fitSchema.optional() }).optional(),
  }),
);

// The outputs of `list` and `explain`.

import * as z from "zod";
import type { Technology } from "../../base/terms.js";
import { exactly } from "../exactly.js";
import {
  confidenceSchema,
  diagnosticSchema,
  evidenceSchema,
  locationShape,
  scopeSchema,
  technologySchema,
  versionKindSchema,
} from "../stack/schema.js";
import type { DecisionExplanation } from "./decision.js";
import type { Explanation } from "./index.js";

export const listSchema = exactly<Pick<Technology, "id" | "name" | "category">[]>()(
  z.array(technologySchema.pick({ id: true, name: true, category: true })),
);

const scopeReasonSchema = z.object({
  rule: z.string(),
  message: z.string(),
  file: z.string().optional(),
  line: z.int().min(1).optional(),
});

export const explanationSchema = exactly<Explanation>()(
  z.object({
    schemaVersion: z.literal(1),
    id: z.string(),
    name: z.string(),
    reported: z.boolean(),
    version: z.string().optional(),
    versionKind: versionKindSchema.optional(),
    confidence: confidenceSchema.optional(),
    scope: scopeSchema.optional(),
    because: z.array(scopeReasonSchema).optional().describe("The rule that gave the scope"),
    rejected: z
      .array(scopeReasonSchema.extend({ value: scopeSchema }))
      .optional()
      .describe("The weaker scopes that some of its evidence has"),
    evidence: z.array(evidenceSchema),
    setAside: z.array(evidenceSchema.extend({ reason: z.string() })),
    lookedFor: z.array(z.string()),
    diagnostics: z.array(diagnosticSchema),
  }),
);

const reasonSchema = z.object({ rule: z.string(), message: z.string(), ...locationShape }).partial({ file: true });

export const decisionSchema = exactly<DecisionExplanation>()(
  z.object({
    schemaVersion: z.literal(1),
    subject: z.string(),
    value: z.string().nullable().describe("The command, the ecosystem or the kind"),
    because: z.array(reasonSchema),
    rejected: z
      .array(reasonSchema.extend({ value: z.string() }))
      .describe("Every other candidate, with the rule that it lost by"),
    override: z.string().optional().describe("What to put in stackprint.json to overrule it"),
    diagnostics: z.array(diagnosticSchema),
  }),
);

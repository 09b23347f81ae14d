// The outputs of `list` and `explain`.

import * as z from "zod";
import type { Technology } from "../../base/terms.js";
import { exactly } from "../exactly.js";
import {
  confidenceSchema,
  diagnosticSchema,
  evidenceSchema,
  technologySchema,
  versionKindSchema,
} from "../stack/schema.js";
import type { Explanation } from "./index.js";

export const listSchema = exactly<Pick<Technology, "id" | "name" | "category">[]>()(
  z.array(technologySchema.pick({ id: true, name: true, category: true })),
);

export const explanationSchema = exactly<Explanation>()(
  z.object({
    schemaVersion: z.literal(1),
    id: z.string(),
    name: z.string(),
    reported: z.boolean(),
    version: z.string().optional(),
    versionKind: versionKindSchema.optional(),
    confidence: confidenceSchema.optional(),
    evidence: z.array(evidenceSchema),
    setAside: z.array(evidenceSchema.extend({ reason: z.string() })),
    lookedFor: z.array(z.string()),
    diagnostics: z.array(diagnosticSchema),
  }),
);

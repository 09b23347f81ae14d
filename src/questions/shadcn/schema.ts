import * as z from "zod";
import { exactly } from "../exactly.js";
import { diagnosticSchema, evidenceSchema } from "../stack/schema.js";
import type { ShadcnReport } from "./report.js";

export const verdictSchema = z.enum(["base", "radix", "aria", "mixed", "none"]);

export const baseSchema = z.enum(["base", "radix", "aria"]);
const points = z.int().min(0).max(100);
const style = z.string().nullable();

const callSite = z.object({ file: z.string(), line: z.int().min(1), component: z.string(), change: z.string() });

const migration = z.object({
  target: baseSchema,
  done: z.int().min(0),
  remaining: z.int().min(0),
  files: z.array(
    z.object({
      file: z.string(),
      line: z.int().min(1),
      base: baseSchema,
      primitives: z.array(
        z.object({
          name: z.string(),
          becomes: z.string().optional(),
          parts: z.array(z.string()).optional(),
          behaviour: z.array(z.string()).optional().describe("What changes although the new code type-checks"),
          stays: z.literal(true).optional(),
        }),
      ),
    }),
  ),
  edits: z.array(callSite).describe("Props to change inside those files, on the primitives themselves"),
  callSites: z.array(callSite).describe("Elements that use a moving wrapper in a way that the target lacks"),
  unresolved: z.array(callSite).describe("Places that may need a change but could not be followed"),
  stays: z.array(z.string()).describe("Primitives that the target has no counterpart for"),
  remove: z.array(z.string()).describe("Packages that nothing will import once the files have moved"),
});

export const shadcnSchema = exactly<ShadcnReport>()(
  z.object({
    schemaVersion: z.literal(1),
    verdict: verdictSchema,
    certain: z.boolean().describe("False for a single base that scores 50 or less"),
    scores: z.object({ base: points, radix: points, aria: points }),
    configuredBase: z.string().nullable().describe("What shadcn's CLI reports; null without a components.json"),
    style,
    port: z.enum(["vue", "svelte"]).optional(),
    packageManager: z.string().nullable(),
    runner: z.string(),
    evidence: z.array(
      evidenceSchema.extend({ kind: z.enum(["dependency", "style", "import", "attribute"]), base: baseSchema, points }),
    ),
    advice: z.array(z.string()),
    migration: migration.optional(),
    projects: z.array(z.object({ path: z.string(), verdict: verdictSchema, style })).optional(),
    probe: z.object({ style, components: z.array(z.string()), links: z.record(z.string(), z.string()) }).optional(),
    diagnostics: z.array(diagnosticSchema),
  }),
);

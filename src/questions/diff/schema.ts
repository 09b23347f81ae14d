import * as z from "zod";
import { exactly } from "../exactly.js";
import { verdictSchema } from "../shadcn/schema.js";
import { diagnosticSchema, packageKindSchema, packageSchema, technologySchema } from "../stack/schema.js";
import type { StackDiff } from "./report.js";

function changeOf<Value extends z.ZodType>(value: Value): z.ZodObject<{ from: Value; to: Value }> {
  return z.object({ from: value, to: value });
}

const change = changeOf(z.string().nullable());
const packages = z.array(packageSchema.pick({ path: true, kind: true, ecosystem: true }));

const versionChange = z.object({
  id: z.string(),
  name: z.string(),
  ...change.shape,
  otherVersions: changeOf(z.array(z.string())).optional(),
});

const packageChange = z.object({
  path: z.string(),
  ecosystem: z.string(),
  kind: changeOf(packageKindSchema).optional(),
  packageManager: change.optional(),
  runtimeVersion: change.optional(),
});

export const diffSchema = exactly<StackDiff>()(
  z.object({
    schemaVersion: z.literal(1),
    certain: z.boolean().describe("False if a file could be read on one side only"),
    added: z.array(technologySchema),
    removed: z.array(technologySchema),
    changed: z.array(versionChange),
    ecosystem: change.nullable(),
    packageManager: change.nullable(),
    shadcn: changeOf(verdictSchema).nullable(),
    packages: z.object({ added: packages, removed: packages, changed: z.array(packageChange) }),
    diagnostics: z.array(diagnosticSchema.extend({ side: z.enum(["base", "head", "both"]) })),
  }),
);

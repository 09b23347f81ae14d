import * as z from "zod";
import { dependencySchema } from "../deps/schema.js";
import { exactly } from "../exactly.js";
import { verdictSchema } from "../shadcn/schema.js";
import {
  diagnosticSchema,
  locationShape,
  packageKindSchema,
  packageSchema,
  serviceSchema,
  technologySchema,
  toolchainSchema,
  versionKindSchema,
} from "../stack/schema.js";
import type { StackDiff } from "./report.js";

function changeOf<Value extends z.ZodType>(value: Value): z.ZodObject<{ from: Value; to: Value }> {
  return z.object({ from: value, to: value });
}

const change = changeOf(z.string().nullable());

const kindedChange = change.extend({ fromKind: versionKindSchema.optional(), toKind: versionKindSchema.optional() });
const placedChange = kindedChange.extend({ id: z.string(), ...locationShape });

function changesOf<Item extends z.ZodType, Changed extends z.ZodType>(
  item: Item,
  changed: Changed,
): z.ZodObject<{ added: z.ZodArray<Item>; removed: z.ZodArray<Item>; changed: z.ZodArray<Changed> }> {
  return z.object({ added: z.array(item), removed: z.array(item), changed: z.array(changed) });
}

const versionChange = z.object({
  id: z.string(),
  name: z.string(),
  ...kindedChange.shape,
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
    packages: changesOf(packageSchema.pick({ path: true, kind: true, ecosystem: true }), packageChange),
    toolchains: changesOf(toolchainSchema, placedChange).optional(),
    services: changesOf(serviceSchema, placedChange).optional(),
    dependencies: changesOf(
      dependencySchema,
      kindedChange.extend({ name: z.string(), package: z.string() }),
    ).optional(),
    overrides: z.array(z.string()).optional().describe("The keys of stackprint.json whose values changed"),
    unread: z.array(diagnosticSchema).describe("Files that can no longer be read; what they held is not removed"),
    diagnostics: z.array(diagnosticSchema.extend({ side: z.enum(["base", "head", "both"]) })),
  }),
);

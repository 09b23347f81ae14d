import * as z from "zod";
import { exactly } from "../exactly.js";
import { diagnosticSchema, locationShape, versionKindSchema } from "../stack/schema.js";
import type { DependencyList } from "./index.js";

export const dependencySchema = z.object({
  name: z.string(),
  purl: z.string().describe("It has a version only where that is locked or pinned"),
  package: z.string().describe("The folder of the package that needs it"),
  declared: z.string().optional().describe("The version or range as the manifest writes it"),
  version: z.string().optional(),
  versionKind: versionKindSchema.optional(),
  scope: z.enum(["runtime", "development"]),
  direct: z.boolean(),
  via: z
    .array(z.string())
    .optional()
    .describe("The names on a shortest way to it, from a direct dependency down to its parent"),
  ...locationShape,
});

export const dependencyListSchema = exactly<DependencyList>()(
  z.object({
    schemaVersion: z.literal(1),
    dependencies: z.array(dependencySchema),
    diagnostics: z.array(diagnosticSchema),
  }),
);

import * as z from "zod";
import type { FactKind } from "../../base/terms.js";
import { findingsShape } from "../check/schema.js";
import { dependencySchema } from "../deps/schema.js";
import { exactly } from "../exactly.js";
import { answerShape, fitSchema } from "../query/schema.js";
import { diagnosticSchema, serviceSchema, stackSchema } from "../stack/schema.js";
import type { FleetRow } from "./row.js";

export const scannedRowSchema = z.object({
  repo: z.string(),
  stackprint: z.string().optional().describe("The version of stackprint that wrote the row"),
  commit: z.string().nullable().optional().describe("The commit that was read, or that the work tree stood at"),
  report: stackSchema,
  dependencies: z.array(dependencySchema).optional(),
  transitive: z.boolean().optional().describe("Set if the dependencies are all that the lock files hold"),
  unread: z
    .array(diagnosticSchema.extend({ holds: z.array(z.string() as z.ZodType<FactKind>) }))
    .optional()
    .describe("What could not be read, and the kinds of fact that each could hold, such as dependencies:npm"),
  manifests: z
    .array(z.object({ package: z.string(), ecosystem: z.string(), file: z.string(), lockFile: z.string().optional() }))
    .optional()
    .describe("The files that show each package's ecosystem and manager"),
  images: z
    .array(serviceSchema.omit({ image: true }))
    .optional()
    .describe("The versions that image tags give outside the services, as in Kubernetes manifests"),
  ownTechnologies: z.array(z.string()).optional().describe("The ids of a team's own technologies that were looked for"),
  fit: fitSchema.exclude(["no"]).optional().describe("With --uses: how well the repository fits all the queries"),
  uses: z
    .array(z.object({ query: z.string(), ...answerShape, unread: answerShape.unread.optional() }))
    .optional()
    .describe("With --uses: the answer to each query"),
  check: z.object(findingsShape).optional().describe("With --policy: where the repository breaks the rules"),
});

export const fleetRowSchema = exactly<FleetRow>()(
  z.union([scannedRowSchema, z.object({ repo: z.string(), error: z.string() })]),
);

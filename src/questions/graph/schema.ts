import * as z from "zod";
import { exactly } from "../exactly.js";
import { diagnosticSchema, packageSchema } from "../stack/schema.js";
import type { PackageGraph } from "./index.js";

const node = packageSchema
  .pick({ path: true, ecosystem: true, name: true, dependsOn: true })
  .required({ dependsOn: true });

export const graphSchema = exactly<PackageGraph>()(
  z.object({ schemaVersion: z.literal(1), packages: z.array(node), diagnostics: z.array(diagnosticSchema) }),
);

import * as z from "zod";
import { exactly } from "../exactly.js";
import { commandsSchema, diagnosticSchema } from "../stack/schema.js";
import type { FileCommands } from "./index.js";

const commands = commandsSchema.describe("To be run from the repository's root");

export const fileCommandsSchema = exactly<FileCommands>()(
  z.object({
    schemaVersion: z.literal(1),
    files: z.array(z.object({ path: z.string(), package: z.string().nullable(), commands })),
    affected: z
      .array(z.object({ path: z.string(), ecosystem: z.string(), commands }))
      .describe("The owners and all that depend on them, dependencies first"),
    diagnostics: z.array(diagnosticSchema),
  }),
);

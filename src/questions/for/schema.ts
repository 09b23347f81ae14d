import * as z from "zod";
import { exactly } from "../exactly.js";
import { commandsSchema, diagnosticSchema } from "../stack/schema.js";
import type { FileCommands } from "./report.js";

const commands = commandsSchema.describe("To be run from the repository's root");
const related = z
  .object({ tests: z.array(z.string()), command: z.string() })
  .describe("The tests that import the file or are named after it, and a command for just those");

export const fileCommandsSchema = exactly<FileCommands>()(
  z.object({
    schemaVersion: z.literal(1),
    files: z.array(
      z.object({ path: z.string(), package: z.string().nullable(), commands, related: related.optional() }),
    ),
    affected: z
      .array(z.object({ path: z.string(), ecosystem: z.string(), commands }))
      .describe("The owners and all that depend on them, dependencies first"),
    diagnostics: z.array(diagnosticSchema),
  }),
);

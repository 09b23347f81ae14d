// Whether a saved line is a row. Only what the outputs rely on is checked, so the files of other releases open too.
import * as z from "zod";
import { stackSchema } from "../stack/schema.js";
import { scannedRowSchema } from "./schema.js";

const failedSchema = z.object({ repo: z.string(), error: z.string() });

const scannedSchema = z.object({
  repo: z.string(),
  report: stackSchema.pick({
    schemaVersion: true,
    ecosystem: true,
    packageManager: true,
    technologies: true,
    packages: true,
    diagnostics: true,
    toolchains: true,
    services: true,
    setup: true,
    tasks: true,
  }),
  ...scannedRowSchema.pick({
    stackprint: true,
    unread: true,
    commit: true,
    dependencies: true,
    manifests: true,
    images: true,
    ownTechnologies: true,
  }).shape,
});

/** The first thing that keeps `value` from being a row. */
export function whyNotARow(value: unknown): string | undefined {
  const schema = value instanceof Object && "report" in value ? scannedSchema : failedSchema;
  // A later release may have more roles or kinds of package. They are only shown as text, so they are accepted.
  const issue = schema
    .safeParse(value, { reportInput: true })
    .error?.issues.find(({ code, input }) => !(code === "invalid_value" && typeof input === "string"));
  return issue && `${issue.path.join(".") || "the row"}: ${issue.message}`;
}

import * as z from "zod";
import { JOBS, type OwnTechnology, type PackageKind } from "../base/terms.js";
import { OWN_ID } from "../catalog/own.js";
import { CATEGORIES, type Category } from "../catalog/signature.js";
import type { Overrides } from "../readers/overrides.js";
import { exactly } from "./exactly.js";
import { daySchema } from "./query/schema.js";
import { packageKindSchema, roleSchema } from "./stack/schema.js";

interface RuleSettings {
  reason?: string;
  level?: "error" | "warning";
  except?: { path: string; until?: string; reason?: string }[];
}

/** stackprint.json as it is written, where `Overrides` is what was read from it. */
type OverridesFile = Partial<
  Pick<Overrides, "exclude" | "ignore" | "ecosystem"> & {
    commands: Partial<Record<(typeof JOBS)[number], string | null>>;
    $schema: string;
    kinds: Record<string, PackageKind>;
    rules: (({ forbid: string } & RuleSettings) | ({ require: string } & RuleSettings))[];
    technologies: (Omit<OwnTechnology, "category"> & { category: Category })[];
  }
>;

const texts = z.array(z.string().min(1));

const query = z.string().min(1).describe("Such as react@17, node<20, npm:axios<1.8, manager:yarn or eol");
const reason = z.string().optional();
const exception = z.object({
  path: z.string().min(1).describe("A glob of the files and folders that are excused"),
  until: daySchema.optional().describe("The last day on which they are"),
  reason,
});
const ruleSettings = {
  reason,
  level: z.enum(["error", "warning"]).optional().describe("A warning never fails a check"),
  except: z.array(exception).optional(),
};

const technology = z.object({
  id: z.string().regex(OWN_ID),
  name: z.string().min(1),
  category: z.enum(CATEGORIES),
  role: roleSchema.optional(),
  packages: z
    .record(z.string(), texts)
    .optional()
    .describe("By registry, such as npm: names, or prefixes such as @acme/*"),
  config: texts.optional().describe("Names of files that configure it, each with at most one star"),
  images: texts.optional().describe("Container images, without a tag"),
  implies: texts.optional().describe("Ids of what it is always built on"),
});

export const overridesSchema = exactly<OverridesFile>()(
  z
    .object({
      $schema: z.string(),
      exclude: texts.describe("Globs of files and folders to leave out"),
      kinds: z.record(z.string(), packageKindSchema).describe("The kind of the packages whose folders match each glob"),
      ignore: texts.describe("Ids of technologies never to report, as in `stackprint list`"),
      ecosystem: z.string().min(1).describe("The main ecosystem, such as Python"),
      commands: z
        .partialRecord(z.enum(JOBS), z.string().min(1).nullable())
        .describe("A job's command, or null for none"),
      rules: z
        .array(z.union([z.object({ forbid: query, ...ruleSettings }), z.object({ require: query, ...ruleSettings })]))
        .describe("What `stackprint check` checks"),
      technologies: z.array(technology).describe("A team's own technologies"),
    })
    .partial(),
);

import * as z from "zod";
import { exactly } from "../exactly.js";
import { diagnosticSchema, locationShape, versionKindSchema } from "../stack/schema.js";
import { FITS, type Match } from "./answer.js";
import type { EndOfLifeData } from "./end-of-life.js";

export const fitSchema = z.enum(FITS);

const matchSchema = exactly<Match>()(
  z.object({
    kind: z.enum(["technology", "service", "toolchain", "dependency", "manager", "ecosystem"]),
    name: z.string().describe("An id, or the name of a dependency, a manager or an ecosystem"),
    version: z.string().optional(),
    versionKind: versionKindSchema.optional(),
    declared: z.string().optional().describe("The version or range as the manifest writes it"),
    package: z.string().optional().describe("The folder of the package that it belongs to"),
    transitive: z.boolean().optional(),
    via: z.array(z.string()).optional().describe("The way to an indirect dependency, from a direct one down"),
    ...locationShape,
    endOfLife: z.string().optional().describe("For eol: the day on which support ended"),
    note: z.string().optional().describe("For eol: why it fits"),
  }),
);

export const answerShape = {
  fit: fitSchema,
  matches: z.array(matchSchema),
  possible: z.array(matchSchema).describe("Where a range or a missing version may or may not fit"),
  unread: z.array(diagnosticSchema).describe("What could hold a match, and was not read or not saved"),
};

// A pattern, since validators know the format "date" only through a plug-in.
export const daySchema = z.string().regex(z.regexes.date, "expected a day as YYYY-MM-DD");

export const endOfLifeSchema = exactly<EndOfLifeData>()(
  z.object({
    source: z.string(),
    licence: z.string().optional(),
    date: daySchema.describe("The day on which the source had these dates"),
    products: z
      .record(
        z.string(),
        z.record(
          z.string().regex(/^\d+(?:\.\d+)*$/),
          z.union([daySchema, z.boolean()], "expected a date as YYYY-MM-DD, true or false"),
        ),
      )
      .describe("By id and then by series, the day on which support ends; or whether it has, where no day is known"),
  }),
);

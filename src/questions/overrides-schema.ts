import * as z from "zod";
import type { PackageKind } from "../base/terms.js";
import type { Overrides } from "../readers/overrides.js";
import { exactly } from "./exactly.js";
import { packageKindSchema } from "./stack/schema.js";

/** stackprint.json as it is written, where `Overrides` is what was read from it. */
type OverridesFile = Partial<Omit<Overrides, "kinds"> & { $schema: string; kinds: Record<string, PackageKind> }>;

const texts = z.array(z.string().min(1));

export const overridesSchema = exactly<OverridesFile>()(
  z
    .object({
      $schema: z.string(),
      exclude: texts.describe("Globs of files and folders to leave out"),
      kinds: z.record(z.string(), packageKindSchema).describe("The kind of the packages whose folders match each glob"),
      ignore: texts.describe("Ids of technologies never to report, as in `stackprint list`"),
    })
    .partial(),
);

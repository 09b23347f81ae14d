// What the build publishes. Users refer to these files by name, so the names are kept for good.

import * as z from "zod";
import { checkSchema } from "./check/schema.js";
import { dependencyListSchema } from "./deps/schema.js";
import { diffSchema } from "./diff/schema.js";
import { decisionSchema, explanationSchema, listSchema } from "./explain/schema.js";
import { comparedRowSchema } from "./fleet/against/schema.js";
import { fleetRowSchema } from "./fleet/schema.js";
import { fileCommandsSchema } from "./for/schema.js";
import { graphSchema } from "./graph/schema.js";
import { languageSchema } from "./lang/schema.js";
import { overridesSchema } from "./overrides-schema.js";
import { endOfLifeSchema } from "./query/schema.js";
import { shadcnSchema } from "./shadcn/schema.js";
import { stackSchema } from "./stack/schema.js";

const PUBLISHED: Record<string, [title: string, schema: z.ZodType]> = {
  stack: ["stackprint scan --json", stackSchema],
  explain: ["stackprint explain --json", explanationSchema],
  decision: ["stackprint explain --json, for a job, the ecosystem or a package", decisionSchema],
  list: ["stackprint list --json", listSchema],
  for: ["stackprint for --json", fileCommandsSchema],
  graph: ["stackprint graph --json", graphSchema],
  deps: ["stackprint deps --json", dependencyListSchema],
  lang: ["stackprint lang --json", languageSchema],
  shadcn: ["stackprint shadcn --json", shadcnSchema],
  diff: ["stackprint diff --json", diffSchema],
  "fleet-row": ["One line of stackprint fleet --format ndjson", fleetRowSchema],
  "fleet-change": ["One line of stackprint fleet --against FILE --format ndjson", comparedRowSchema],
  check: ["stackprint check --json", checkSchema],
  config: ["stackprint.json, or a file for --policy or --catalog", overridesSchema],
  "end-of-life": ["A file for --eol-data", endOfLifeSchema],
};

/** As input, an object may have other fields too: those that later releases add. */
export function jsonSchemas(): [name: string, schema: object][] {
  return Object.entries(PUBLISHED).map(([name, [title, schema]]) => [
    name,
    z.toJSONSchema(schema.meta({ title }), { io: "input", target: "draft-7" }),
  ]);
}

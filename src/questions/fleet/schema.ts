import * as z from "zod";
import { exactly } from "../exactly.js";
import { stackSchema } from "../stack/schema.js";
import type { FleetRow } from "./row.js";

export const fleetRowSchema = exactly<FleetRow>()(
  z.union([z.object({ repo: z.string(), report: stackSchema }), z.object({ repo: z.string(), error: z.string() })]),
);

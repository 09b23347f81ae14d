import * as z from "zod";
import type { FleetRow } from "../fleet/row.js";
import { exactly } from "./exactly.js";
import { stackSchema } from "./stack.js";

export const fleetRowSchema = exactly<FleetRow>()(
  z.union([z.object({ repo: z.string(), report: stackSchema }), z.object({ repo: z.string(), error: z.string() })]),
);

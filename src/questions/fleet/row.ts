import type { StackReport } from "../stack/report.js";

/** One repository of a fleet, under the name that it was given by. A line of NDJSON, which users keep. */
export type FleetRow = { repo: string; report: StackReport } | { repo: string; error: string };

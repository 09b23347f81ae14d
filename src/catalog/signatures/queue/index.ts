import type { Signature } from "../../signature.js";
import { BROKERS } from "./brokers.js";
import { JOBS } from "./jobs.js";

export const QUEUE: readonly Signature[] = [...JOBS, ...BROKERS];

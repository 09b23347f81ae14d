import type { EndOfLifeData } from "./end-of-life.js";
import data from "./end-of-life.json" with { type: "json" };

/** scripts/end-of-life.js writes the file. */
export const SHIPPED_DATES: EndOfLifeData = data;

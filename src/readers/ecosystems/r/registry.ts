import type { Registry } from "../registry.js";

export const CRAN: Registry = { id: "cran", purlType: "cran" };

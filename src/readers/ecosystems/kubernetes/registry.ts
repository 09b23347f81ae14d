import type { Registry } from "../registry.js";

export const CHARTS: Registry = { id: "helm", purlType: "helm" };

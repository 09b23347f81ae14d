import type { Registry } from "../registry.js";

export const RUBYGEMS: Registry = { id: "gem", purlType: "gem" };

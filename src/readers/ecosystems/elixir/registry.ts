import type { Registry } from "../registry.js";

export const HEX: Registry = { id: "hex", purlType: "hex" };

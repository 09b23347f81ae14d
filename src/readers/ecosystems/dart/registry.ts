import type { Registry } from "../registry.js";

export const PUB: Registry = { id: "pub", purlType: "pub" };

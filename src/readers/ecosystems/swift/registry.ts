import { lowerCase, type Registry } from "../registry.js";

export const SWIFT_PACKAGES: Registry = { id: "swift", purlType: "swift", canonicalName: lowerCase };

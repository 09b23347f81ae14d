import { lowerCase, type Registry } from "../registry.js";

export const CPP_LIBRARIES: Registry = { id: "cpp", purlType: "generic", canonicalName: lowerCase };

import { lowerCase, type Registry } from "../registry.js";

export const CONTRACT_LIBRARIES: Registry = { id: "solidity", purlType: "generic", canonicalName: lowerCase };

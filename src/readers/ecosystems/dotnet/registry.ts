import { lowerCase, type Registry } from "../registry.js";

export const NUGET: Registry = { id: "nuget", purlType: "nuget", canonicalName: lowerCase };

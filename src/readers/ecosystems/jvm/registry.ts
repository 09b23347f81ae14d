import type { Registry } from "../registry.js";

export const MAVEN: Registry = { id: "maven", purlType: "maven", purlPath: (name) => name.replace(":", "/") };

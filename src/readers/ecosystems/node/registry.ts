import type { Registry } from "../registry.js";

export const NPM: Registry = { id: "npm", purlType: "npm", isForBrowsers: true };

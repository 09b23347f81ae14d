import type { Registry } from "../registry.js";

export const NPM: Registry = { id: "npm", purlType: "npm", isForBrowsers: true };

/** The catalogue lists its packages among npm's. */
export const JSR: Registry = { ...NPM, purlType: "jsr" };

import type { Registry } from "../registry.js";

/** Manifests name modules, and package URLs name distributions. Most are called after their main module. */
export const CPAN: Registry = { id: "cpan", purlType: "cpan", purlPath: (name) => name.replaceAll("::", "-") };

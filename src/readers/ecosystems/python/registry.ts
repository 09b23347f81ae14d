import type { Registry } from "../registry.js";

export const PYPI: Registry = {
  id: "pypi",
  purlType: "pypi",
  canonicalName: (name) => name.toLowerCase().replace(/[-_.]+/g, "-"),
};

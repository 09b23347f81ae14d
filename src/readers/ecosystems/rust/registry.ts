import type { Registry } from "../registry.js";

export const CRATES: Registry = {
  id: "cargo",
  purlType: "cargo",
  canonicalName: (name) => name.toLowerCase().replaceAll("_", "-"),
};

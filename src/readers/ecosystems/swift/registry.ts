import type { Registry } from "../registry.js";

/** A Swift package is named by its address, as its purl is, and SwiftPM compares only the last part of that. */
function canonicalName(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1).toLowerCase();
}

export const SWIFT_PACKAGES: Registry = { id: "swift", purlType: "swift", canonicalName };

export const PODS: Registry = { id: "swift", purlType: "cocoapods", canonicalName };

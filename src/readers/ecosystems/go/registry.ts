import type { Registry } from "../registry.js";

export const GO_MODULES: Registry = {
  id: "go",
  purlType: "golang",
  // Each major version of a module has a path of its own, which ends in "/v2" or ".v2".
  canonicalName: (name) => name.toLowerCase().replace(/[/.]v\d+(?=\/|$)/, ""),
  purlVersion: (version) => `v${version}`,
};

/** For a release from before its module had a go.mod. Reports show its version without the suffix. */
export const INCOMPATIBLE_MODULES: Registry = { ...GO_MODULES, purlVersion: (version) => `v${version}+incompatible` };

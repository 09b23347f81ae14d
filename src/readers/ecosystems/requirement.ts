import { plainVersion } from "../../base/versions.js";
import type { Requirement } from "./facts.js";

/** `exact` matches the texts that allow one version only. That differs by ecosystem: "1.2.3" is a range to Cargo. */
export function requirementOf(declared: string | undefined, exact: RegExp): Requirement {
  if (declared === undefined) return {};
  const version = plainVersion(declared);
  return version === undefined
    ? { declared }
    : { declared, version, versionKind: exact.test(declared) ? "pinned" : "minimum" };
}

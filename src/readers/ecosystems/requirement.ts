import { rangeAllows } from "../../base/ranges.js";
import { compareNumbers, numbersOf } from "../../base/spans.js";
import { dottedPerlVersion, plainVersion } from "../../base/versions.js";
import type { Requirement } from "./facts.js";

/** `exact` matches the texts that allow one version only. That differs by ecosystem: "1.2.3" is a range to Cargo. */
export function requirementOf(declared: string | undefined, exact: RegExp): Requirement {
  if (declared === undefined) return {};
  const version = plainVersion(declared);
  return version === undefined
    ? { declared }
    : { declared, version, versionKind: exact.test(declared) ? "pinned" : "minimum" };
}

/** Whether a version may meet a requirement. It is false only where that is sure. */
export function mayMeet(found: string, requirement: Requirement, purlType: string): boolean {
  const { declared = "", range = declared, versionKind } = requirement;
  const plain = (text: string): string =>
    (purlType === "cpan" ? dottedPerlVersion(text) : text).replace(/^v|\+.*/g, "");
  const [version, floor] = [plain(found), requirement.version && plain(requirement.version)];
  if (version === floor || !/^\d/.test(version)) return true;
  // Perl's bounds are decimals too, and hardly any is an upper one.
  if (versionKind !== "pinned" || !floor)
    return rangeAllows(purlType === "cpan" ? "" : range, floor, version, purlType);
  // conda's "=1.1.1" takes 1.1.1w, and LuaRocks adds a revision.
  if (["conda", "luarocks"].includes(purlType) && version.startsWith(floor)) return true;
  return compareNumbers(numbersOf(version), numbersOf(floor)) === 0 && suffixOf(version) === suffixOf(floor);
}

/** What follows the release's numbers, without its spelling: "-beta.1" and "b1" both give "b1". */
function suffixOf(version: string): string {
  return version.toLowerCase().replace(/^[\d.]+|(?<=[a-z])[a-z]+|[-_.]/g, "");
}

import { majorOf, showVersion } from "../../base/versions.js";
import { version as quoted } from "../../text/markdown.js";

/** A version without the numbers that a patch release changes, as Markdown: "19", "0.44", "3.12+". */
export function series(version: string, kind?: string, hasMinorReleases = false): string {
  return quoted(showVersion(majorOf(version, hasMinorReleases), kind));
}

// The XML parser keeps no positions, so a file is searched once more for where things are written.
import { keyFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";

const TAG = /<([\w.-]+)(\s[^<>]*)?/g;
const NAMING_ATTRIBUTE = /\s(?:Include|Sdk|Name|id)\s*=\s*(?:"([^"]*)"|'([^']*)')/gi;

/** Finds an element by its tag, or by what it names: a package, a project's path or an SDK. */
export function msbuildLines(text: string): (name: string) => number | undefined {
  const find = keyFinder(text, keysIn);
  return (name) => find(name.toLowerCase());
}

function* keysIn(text: string): Iterable<[string, number]> {
  for (const { 1: tag = "", 2: attributes = "", index } of blankComments(text, SYNTAX.markup).matchAll(TAG)) {
    if (tag === "PackageVersion") continue;
    yield [`<${tag.toLowerCase()}>`, index];
    for (const [, doubleQuoted, singleQuoted = ""] of attributes.matchAll(NAMING_ATTRIBUTE)) {
      for (const name of namesIn(doubleQuoted ?? singleQuoted)) yield [name.toLowerCase(), index];
    }
  }
}

/** An attribute may list several names: "Serilog;Polly". */
export function namesIn(list: string | undefined): string[] {
  return (list ?? "").split(";").flatMap((name) => name.trim() || []);
}

import { plainVersion } from "../../../base/versions.js";

interface Specified {
  name: string;
  version?: string;
}

// A CDN's path may start with its own build ("v135/"), and esm.sh marks a package with "*" to leave its imports bare.
const PACKAGE =
  /^(?:(?:npm|jsr):\/?|https:\/\/(?:esm\.sh|esm\.run|cdn\.skypack\.dev|unpkg\.com|cdn\.jsdelivr\.net\/npm)\/(?:(?:v\d+|stable|jsr)\/)?\*?(?!gh\/))((?:@[\w.-]+\/)?[\w.-]+)(?:@([^/?&]*))?/;
const DENO_LAND = /^https:\/\/(deno\.land\/(?:std\b|x\/\w+))(?:@([^/?]*))?/;

/** The package that an import specifier names. A path, or a URL of any other host, names none. */
export function parseSpecifier(specifier: string): Specified | undefined {
  const [, name, range] = PACKAGE.exec(specifier) ?? DENO_LAND.exec(specifier) ?? [];
  return name === undefined ? undefined : { name, version: plainVersion(range) };
}

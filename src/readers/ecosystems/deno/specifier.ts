import type { Requirement } from "../facts.js";
import { requirementIn } from "../node/ranges.js";
import { JSR, NPM } from "../node/registry.js";
import type { Registry } from "../registry.js";

/** Package URLs have no type for deno.land. The catalogue lists its modules among npm's packages. */
const DENO_LAND: Registry = { ...NPM, purlType: "generic" };

interface Specified extends Requirement {
  name: string;
  registry: Registry;
}

// A CDN's path may start with its own build ("v135/"), and esm.sh marks a package with "*" to leave its imports bare.
const PACKAGE =
  /^(?:(?:npm|jsr):\/?|https:\/\/(?:esm\.sh|esm\.run|cdn\.skypack\.dev|unpkg\.com|cdn\.jsdelivr\.net\/npm)\/(?:(?:v\d+|stable|jsr)\/)?\*?(?!gh\/))((?:@[\w.-]+\/)?[\w.-]+)(?:@([^/?&]*))?/;
const ON_JSR = /^(?:jsr:|https:\/\/esm\.sh\/jsr\/)/;
const ON_DENO_LAND = /^https:\/\/(deno\.land\/(?:std\b|x\/\w+))(?:@([^/?]*))?/;

/** The package that an import specifier names. A path, or a URL of any other host, names none. */
export function parseSpecifier(specifier: string): Specified | undefined {
  const [, name, range] = PACKAGE.exec(specifier) ?? ON_DENO_LAND.exec(specifier) ?? [];
  if (name === undefined) return undefined;
  const registry = ON_JSR.test(specifier) ? JSR : name.startsWith("deno.land/") ? DENO_LAND : NPM;
  return { name, registry, ...(range && { declared: range, ...requirementIn(range) }) };
}

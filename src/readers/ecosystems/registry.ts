/** A space of package names. Node.js and Deno share one, and so do Python's managers. */
export interface Registry {
  /** Its key in the catalogue's signatures. */
  id: string;
  /** The type of its package URLs: "golang" in pkg:golang/github.com/gin-gonic/gin. */
  purlType: string;
  /** Where the registry takes several spellings for one name. The catalogue uses the spelling that this gives. */
  canonicalName?(name: string): string;
  /** The package URL's path, where that is not the name: "org.slf4j/slf4j-api" for "org.slf4j:slf4j-api". */
  purlPath?(name: string): string;
  /** Its version as package URLs spell it, where that is not bare: "v1.2.3" in Go. */
  purlVersion?(version: string): string;
  /** Browsers run its packages, so copies of them lie in folders such as static/, and servers have them as front ends. */
  isForBrowsers?: true;
}

export function canonicalName(registry: Registry, name: string): string {
  return registry.canonicalName?.(name) ?? name;
}

/** What tells a package from the registry's own of that name, as package URLs write it: `{ channel: "stable" }`. */
export type Qualifiers = Readonly<Record<string, string | undefined>>;

/**
 * Written here because packageurl-js refuses a CRAN or Swift package without a version, and a dependency with a range
 * is listed without one. The tests compare the result with that library's.
 */
export function purlOf(registry: Registry, name: string, version?: string, qualifiers: Qualifiers = {}): string {
  const path = (registry.purlPath?.(name) ?? name).split("/").map(percentEncoded).join("/");
  const suffix = version === undefined ? "" : `@${percentEncoded(registry.purlVersion?.(version) ?? version)}`;
  const pairs = Object.entries(qualifiers).flatMap(([key, value]) => (value ? `${key}=${percentEncoded(value)}` : []));
  return `pkg:${registry.purlType}/${path}${suffix}${pairs.length > 0 ? `?${pairs.sort().join("&")}` : ""}`;
}

/** The same for a release's purls from a manifest and from its lock file, which may differ in case and qualifiers. */
export function releaseKeyOf(purl: string): string {
  return purl.replace(/\?.*/, "").toLowerCase();
}

/** The same for all releases of a package. */
export function packageKeyOf(purl: string): string {
  return releaseKeyOf(purl).replace(/@.*/, "");
}

/** `encodeURIComponent` throws on half of a surrogate pair, which the buffer replaces. A purl's colons stay bare. */
function percentEncoded(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString()).replaceAll("%3A", ":");
}

export function lowerCase(name: string): string {
  return name.toLowerCase();
}

/** A space of package names. Node.js and Deno share one, and so do Python's managers. */
export type Registry =
  "npm" | "pypi" | "cran" | "cargo" | "go" | "gem" | "composer" | "maven" | "nuget" | "pub" | "hex" | "swift" | "cpp";

/** A name as its registry compares it. The catalogue spells every name this way. */
export function canonicalName(registry: Registry, name: string): string {
  switch (registry) {
    case "pypi":
      return name.toLowerCase().replace(/[-_.]+/g, "-");
    case "cargo":
      return name.toLowerCase().replaceAll("_", "-");
    case "go":
      return name.toLowerCase().replace(/[/.]v\d+(?=\/|$)/, "");
    case "composer":
    case "nuget":
    case "swift":
    case "cpp":
      return name.toLowerCase();
    default:
      return name;
  }
}

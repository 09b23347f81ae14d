// The dependencies as a CycloneDX 1.6 bill of materials. It has no serial number, and no time unless one is given, so one
// tree gives the same bytes.

import { compareText, groupBy, unique } from "../../base/collections.js";
import { VERSION } from "../../base/release.js";
import type { ListedDependency } from "../../base/terms.js";
import { lockedOf } from "../../inventory/dependencies/locked.js";
import type { Inventory } from "../../inventory/inventory.js";
import { describeDiagnostic } from "../../text/terminal.js";
import type { DependencyList } from "./index.js";

/** The reference of the repository itself. It is no purl, so it cannot clash with a component's. */
const ROOT = "repository";

/** The schema's limit. */
const LONGEST_VERSION = 1024;

/** What a bill of materials needs beside the list of dependencies. */
export interface BomFacts {
  /** The root package's. The folder's name would differ from one clone to the next. */
  name: string;
  version?: string;
  /** By purl, the purls that it needs. Undefined if only the direct dependencies are listed. */
  edges?: ReadonlyMap<string, ReadonlySet<string>>;
}

export async function bomFactsOf(inventory: Inventory, transitive = false): Promise<BomFacts> {
  const { name = ROOT, version } =
    inventory.analysed.find(({ path, facts }) => path === "." && facts.name)?.facts ?? {};
  return { name, version, edges: transitive ? (await lockedOf(inventory)).edges : undefined };
}

export function cycloneDxOf(
  { dependencies, diagnostics }: DependencyList,
  { name, version, edges }: BomFacts,
  timestamp?: string,
): object {
  const groups = [...groupBy(dependencies, ({ purl }) => purl)].sort(([a], [b]) => compareText(a, b));
  const direct = groups.filter(([, same]) => same.some((one) => one.direct)).map(([purl]) => purl);
  const faults = diagnostics.map(describeDiagnostic);
  const purls = groups.map(([purl]) => purl);
  const unknown = purls.filter((purl) => !edges?.has(purl));
  return {
    $schema: "http://cyclonedx.org/schema/bom-1.6.schema.json",
    bomFormat: "CycloneDX",
    specVersion: "1.6",
    version: 1,
    metadata: {
      timestamp,
      // It is made from manifests and lock files, not from what a build put out.
      lifecycles: [{ phase: "pre-build" }],
      tools: { components: [{ type: "application", name: "stackprint", version: VERSION }] },
      authors: [{ name: "stackprint" }],
      component: { type: "application", "bom-ref": ROOT, name, version: version?.slice(0, LONGEST_VERSION) },
      properties: faults.length > 0 ? propertiesOf("diagnostic", faults) : undefined,
    },
    components: groups.map(([purl, same]) => componentOf(purl, same)),
    // In CycloneDX, a component with no entry here has unknown dependencies, and one with an empty entry has none.
    dependencies: [
      { ref: ROOT, dependsOn: direct },
      ...purls.flatMap((ref) => {
        const needs = edges?.get(ref);
        return needs ? { ref, dependsOn: [...needs].filter((purl) => purl !== ref).sort(compareText) } : [];
      }),
    ],
    compositions: unknown.length > 0 ? [{ aggregate: "unknown", dependencies: unknown }] : undefined,
  };
}

/** `same` are all the entries with this purl. */
function componentOf(purl: string, same: readonly ListedDependency[]): object {
  // A range's floor is not what is installed, and a scanner would report that version's faults.
  const version = same.find(({ versionKind }) => versionKind !== "minimum")?.version;
  const places = new Map(same.map(({ file, line }) => [`${file}:${line}`, { location: file, line }]));
  const supplier = supplierOf(purl);
  return {
    type: purl.startsWith("pkg:docker/") ? "container" : "library",
    "bom-ref": purl,
    supplier: supplier && { name: supplier },
    ...namesOf(purl, same[0]?.name ?? purl),
    version: version?.slice(0, LONGEST_VERSION),
    // CycloneDX's word for what is there only to test or build.
    scope: same.some(({ scope }) => scope === "runtime") ? "required" : "excluded",
    purl,
    properties: (["package", "declared", "versionKind"] as const).flatMap((field) =>
      propertiesOf(
        field,
        same.map((one) => one[field]),
      ),
    ),
    evidence: { occurrences: [...places.values()] },
  };
}

/** The owner that the name itself shows: "@angular", "org.slf4j", "github.com/gin-gonic". A bare name shows none. */
function supplierOf(purl: string): string | undefined {
  const [type, ...parts] = purl
    .replace(/[@?#].*/, "")
    .split("/")
    .map(decodeURIComponent);
  if (type === "pkg:generic" || parts.length < 2) return undefined;
  // An address starts with its host, and on a host that many share, the owner follows that.
  return parts
    .slice(0, /^(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)$/.test(parts[0] ?? "") ? 2 : 1)
    .join("/");
}

/** An npm scope, a Maven group and a Composer vendor are CycloneDX's `group`. */
function namesOf(purl: string, written: string): { group?: string; name: string } {
  const [, group, name] = /^pkg:(?:npm|maven|composer)\//.test(purl) ? (/^([^/:]+)[/:](.+)$/.exec(written) ?? []) : [];
  return { group, name: name ?? written };
}

function propertiesOf(name: string, values: readonly (string | undefined)[]): object[] {
  return unique(values.flatMap((value) => value ?? [])).map((value) => ({ name: `stackprint:${name}`, value }));
}

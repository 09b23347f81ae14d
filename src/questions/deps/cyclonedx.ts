// The dependencies as a CycloneDX 1.6 bill of materials. It has no time and no serial number: one tree gives the same bytes.

import { compareText, groupBy, unique } from "../../base/collections.js";
import { VERSION } from "../../base/release.js";
import type { ListedDependency } from "../../base/terms.js";
import type { Inventory } from "../../inventory/inventory.js";
import { describeDiagnostic } from "../../text/terminal.js";
import type { DependencyList } from "./index.js";

/** The reference of the repository itself. It is no purl, so it cannot clash with a component's. */
const ROOT = "repository";

/** The schema's limit. */
const LONGEST_VERSION = 1024;

/** The root package's name. The folder's name would differ from one clone to the next. */
export function subjectNameOf({ analysed }: Inventory): string {
  return analysed.find(({ path, facts }) => path === "." && facts.name)?.facts.name ?? ROOT;
}

export function cycloneDxOf({ dependencies, diagnostics }: DependencyList, name: string): object {
  const groups = [...groupBy(dependencies, ({ purl }) => purl)].sort(([a], [b]) => compareText(a, b));
  const direct = groups.filter(([, same]) => same.some((one) => one.direct)).map(([purl]) => purl);
  const faults = diagnostics.map(describeDiagnostic);
  return {
    $schema: "http://cyclonedx.org/schema/bom-1.6.schema.json",
    bomFormat: "CycloneDX",
    specVersion: "1.6",
    version: 1,
    metadata: {
      // It is made from manifests and lock files, not from what a build put out.
      lifecycles: [{ phase: "pre-build" }],
      tools: { components: [{ type: "application", name: "stackprint", version: VERSION }] },
      component: { type: "application", "bom-ref": ROOT, name },
      properties: faults.length > 0 ? propertiesOf("diagnostic", faults) : undefined,
    },
    components: groups.map(([purl, same]) => componentOf(purl, same)),
    // The dependencies of each component are not read. In CycloneDX, a component with no entry here has unknown
    // dependencies, while an empty entry would say that it has none.
    dependencies: [{ ref: ROOT, dependsOn: direct }],
  };
}

/** `same` are all the entries with this purl. */
function componentOf(purl: string, same: readonly ListedDependency[]): object {
  // A range's floor is not what is installed, and a scanner would report that version's faults.
  const version = same.find(({ versionKind }) => versionKind !== "minimum")?.version;
  const places = new Map(same.map(({ file, line }) => [`${file}:${line}`, { location: file, line }]));
  return {
    type: "library",
    "bom-ref": purl,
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

/** An npm scope, a Maven group and a Composer vendor are CycloneDX's `group`. */
function namesOf(purl: string, written: string): { group?: string; name: string } {
  const [, group, name] = /^pkg:(?:npm|maven|composer)\//.test(purl) ? (/^([^/:]+)[/:](.+)$/.exec(written) ?? []) : [];
  return { group, name: name ?? written };
}

function propertiesOf(name: string, values: readonly (string | undefined)[]): object[] {
  return unique(values.flatMap((value) => value ?? [])).map((value) => ({ name: `stackprint:${name}`, value }));
}

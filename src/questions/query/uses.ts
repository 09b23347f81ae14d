// A repository's facts as one flat list of uses, each with its own version and place.
import { groupBy } from "../../base/collections.js";
import type { Location, Technology, ToolchainVersion, VersionKind } from "../../base/terms.js";
import type { Facts, StatedDependency } from "./facts.js";
import type { Vocabulary } from "./vocabulary.js";

export interface Use extends Location {
  kind: "technology" | "service" | "toolchain" | "dependency" | "manager" | "ecosystem";
  /** An id, or the name of a dependency, a manager or an ecosystem. */
  name: string;
  version?: string;
  versionKind?: VersionKind;
  /** The range as the manifest writes it. */
  declared?: string;
  /** The folder of the package that it belongs to. */
  package?: string;
  /** It says how the versions are ordered. */
  purlType?: string;
  /** The version is an image's tag or a toolchain's, where "13" means any 13.x. */
  isTag?: boolean;
  /** Another use gives the version, as a database's image does for its driver. */
  isVersionElsewhere?: boolean;
  isTransitive?: boolean;
}

/** All but the dependencies, which are many, and which `useOfDependency` turns into uses once they match. */
export function usesIn(facts: Facts, vocabulary: Vocabulary): Use[] {
  const { toolchains = [], services = [] } = facts.report;
  const stated: Use[] = [
    ...toolchains.map((toolchain) => useOfToolchain(toolchain, toolchains)),
    ...services.map(
      ({ id, version, file, line }): Use => ({
        kind: "service",
        name: id,
        ...(version !== undefined && { version, versionKind: "pinned", isTag: true }),
        file,
        line,
      }),
    ),
  ];
  const technologies = usesOfTechnologies(facts, vocabulary, stated);
  return [...stated, ...technologies, ...usesOfPackages(facts, vocabulary, [...stated, ...technologies])];
}

export function useOfDependency(dependency: StatedDependency): Use {
  const { name, version, versionKind, declared, package: folder, direct, file, line } = dependency;
  const place = { package: folder, file, line, isTransitive: !direct };
  return { kind: "dependency", name, version, versionKind, declared, purlType: purlTypeOf(dependency), ...place };
}

export function purlTypeOf({ purl }: StatedDependency): string {
  return purl.slice("pkg:".length, purl.indexOf("/"));
}

/** A range, such as `engines`, says nothing more where a version file in its folder or above pins the toolchain. */
function useOfToolchain({ id, version, kind, file, line }: ToolchainVersion, all: readonly ToolchainVersion[]): Use {
  const covers = (pin: ToolchainVersion): boolean =>
    pin.id === id &&
    pin.kind === "pinned" &&
    (pin.file.startsWith("../") || file.startsWith(pin.file.slice(0, pin.file.lastIndexOf("/") + 1)));
  const use: Use = { kind: "toolchain", name: id, version, file, line, purlType: id === "python" ? "pypi" : undefined };
  if (kind === "minimum") return { ...use, versionKind: "minimum", isVersionElsewhere: all.some(covers) };
  return { ...use, versionKind: "pinned", isTag: true };
}

/** Each package's own version, and then what only the repository as a whole has. */
function usesOfTechnologies({ report, dependencies = [] }: Facts, vocabulary: Vocabulary, stated: Use[]): Use[] {
  const declaredIn = groupBy(dependencies, (dependency) => dependency.package);
  const byId = groupBy(stated, ({ name }) => name);
  const uses: Use[] = [];

  function add(technology: Technology, pkg?: Facts["report"]["packages"][number]): void {
    const { id, evidence } = technology;
    const declaration = evidence.find(({ kind }) => kind === "dependency");
    const others = byId.get(id) ?? [];
    byId.set(id, others);
    for (const { version, versionKind } of versionsOf(technology)) {
      const isSame = (use: Use): boolean => version === undefined || use.version === version;
      if (!pkg && others.some(isSame)) continue;
      const dependency = declaredIn
        .get(pkg?.path ?? ".")
        ?.find((one) => one.version === version && one.name === declaration?.detail.split(" ")[0]);
      const image = evidence.find(({ detail }) => detail.startsWith("container image"));
      const isTag = version !== undefined && image !== undefined && !dependency && versionKind === "pinned";
      const { file = pkg?.path ?? ".", line } = (isTag ? image : evidence[0]) ?? {};
      // A service has this use already, with the line of its own tag.
      if (
        others.some(
          (use) => use.kind === "service" && isSame(use) && (isTag || (use.file === file && use.line === line)),
        )
      )
        continue;
      const ecosystem = vocabulary.ecosystems.find(({ name }) => name === pkg?.ecosystem);
      const purlType = dependency ? purlTypeOf(dependency) : ecosystem?.purlType;
      const stating = { version, versionKind, declared: dependency?.declared, purlType, isTag };
      const use: Use = { kind: "technology", name: id, ...stating, package: pkg?.path, file, line };
      // The report gives a version as soon as any package or image does, so it tells whether there is one elsewhere.
      const overall = report.technologies.find((one) => one.id === id);
      const isTagged = others.some((one) => one.kind !== "technology" && one.version !== undefined);
      use.isVersionElsewhere = version === undefined && (isTagged || (overall?.version !== undefined && !dependency));
      uses.push(use);
      others.push(use);
    }
  }

  for (const pkg of report.packages) for (const technology of pkg.technologies ?? []) add(technology, pkg);
  for (const technology of report.technologies) add(technology);
  return uses;
}

function versionsOf(technology: Technology): Pick<Use, "version" | "versionKind">[] {
  const { version, versionKind, otherVersions = [], otherVersionKinds = [] } = technology;
  const others = otherVersions.map((other, i) => ({ version: other, versionKind: otherVersionKinds[i] }));
  return [{ version, versionKind }, ...others];
}

/** Each package's ecosystem and manager. Its runtime and its manager are toolchains too, even with no version stated. */
function usesOfPackages({ report, manifests = [] }: Facts, vocabulary: Vocabulary, found: readonly Use[]): Use[] {
  const filesOf = new Map(manifests.map((one) => [`${one.ecosystem} ${one.package}`, one]));
  const named = new Set(found.map(({ name }) => name));
  const uses: Use[] = [];
  const analysed = report.packages.filter(({ technologies }) => technologies !== undefined);
  // Loose scripts have an ecosystem, and no package.
  const isLoose = report.ecosystem !== null && !analysed.some(({ ecosystem }) => ecosystem === report.ecosystem);
  const loose = isLoose ? [{ path: ".", ecosystem: String(report.ecosystem), packageManager: null }] : [];
  for (const { path, ecosystem, packageManager } of [...analysed, ...loose]) {
    const { file = path, lockFile = file } = filesOf.get(`${ecosystem} ${path}`) ?? {};
    uses.push({ kind: "ecosystem", name: ecosystem, package: path, file });
    if (packageManager) uses.push({ kind: "manager", name: packageManager, package: path, file: lockFile });
    const runtime = vocabulary.ecosystems.find(({ name }) => name === ecosystem)?.runtime;
    for (const name of [runtime, packageManager]) {
      if (!name || named.has(name)) continue;
      named.add(name);
      uses.push({ kind: "toolchain", name, package: path, file: name === runtime ? file : lockFile });
    }
  }
  return uses;
}

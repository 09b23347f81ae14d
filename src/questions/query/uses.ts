// A repository's facts as one flat list of uses, each with its own version and place.
import type { ToolchainVersion } from "../../base/terms.js";
import { type Facts, purlTypeOf, type StatedDependency, type TaggedImage } from "./facts.js";
import { usesOfTechnologies } from "./technology-uses.js";
import type { Use } from "./use.js";
import type { Vocabulary } from "./vocabulary.js";

/** All but the dependencies, which are many, and which `useOfDependency` turns into uses once they match. */
export function usesIn(facts: Facts, vocabulary: Vocabulary): Use[] {
  const { toolchains = [], services = [] } = facts.report;
  const stated: Use[] = [
    ...toolchains.map((toolchain) => useOfToolchain(toolchain, toolchains)),
    ...services.map((service) => useOfImage("service", service)),
    ...(facts.images ?? []).map((image) => useOfImage("technology", image)),
  ];
  const technologies = usesOfTechnologies(facts, vocabulary, stated);
  return [...stated, ...technologies, ...usesOfPackages(facts, vocabulary, [...stated, ...technologies])];
}

export function useOfDependency(dependency: StatedDependency): Use {
  const { name, version, versionKind, declared, package: folder, direct, via, file, line } = dependency;
  const place = { package: folder, file, line, isTransitive: !direct, via };
  return { kind: "dependency", name, version, versionKind, declared, purlType: purlTypeOf(dependency), ...place };
}

function useOfImage(kind: Use["kind"], { id, version, file, line }: TaggedImage): Use {
  return { kind, name: id, ...(version !== undefined && { version, versionKind: "pinned", isTag: true }), file, line };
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

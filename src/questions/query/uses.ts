// A repository's facts as one flat list of uses, each with its own version and place.
import { distributionOf } from "../../base/distributions.js";
import { syntaxOfToolchain } from "../../base/ranges.js";
import type { ToolchainVersion } from "../../base/terms.js";
import { type Facts, purlTypeOf, type StatedDependency, TAGGED_PURL_TYPES, type TaggedImage } from "./facts.js";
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
  const purlType = purlTypeOf(dependency);
  const isTag = TAGGED_PURL_TYPES.includes(purlType);
  return { kind: "dependency", name, version, versionKind, declared, purlType, isTag, ...place };
}

/** The Linux distributions that base images are built on. Only `eol` asks for them. */
export function distributionsIn({ dependencies = [] }: Facts): Use[] {
  return dependencies.flatMap(({ purl, name, declared, file, line }): Use[] => {
    const { id, version } = (purl.startsWith("pkg:docker/") && distributionOf(name, declared)) || {};
    // alpine:3 follows the newest release.
    if (id === undefined || (id === "alpine-linux" && version === "3")) return [];
    return [{ kind: "dependency", name: id, version, versionKind: "pinned", isTag: true, file, line }];
  });
}

function useOfImage(kind: Use["kind"], { id, version, file, line }: TaggedImage): Use {
  return { kind, name: id, ...(version !== undefined && { version, versionKind: "pinned", isTag: true }), file, line };
}

/** A range, such as `engines`, says nothing more where a version file in its folder or above pins the toolchain. */
function useOfToolchain(toolchain: ToolchainVersion, all: readonly ToolchainVersion[]): Use {
  const { id, version, kind, declared, isTarget, file, line } = toolchain;
  const covers = (pin: ToolchainVersion): boolean =>
    pin.id === id &&
    pin.kind === "pinned" &&
    (pin.file.startsWith("../") || file.startsWith(pin.file.slice(0, pin.file.lastIndexOf("/") + 1)));
  const use: Use = { kind: "toolchain", name: id, version, file, line, declared, purlType: syntaxOfToolchain(id) };
  // .NET Framework is a product of its own. .NET itself went from 3.1 to 5.
  if (id === "dotnet" && /^(?:4\.|3\.5)/.test(version))
    return { ...use, product: "dotnet-framework", versionKind: "minimum" };
  if (kind === "minimum" && !isTarget) return { ...use, versionKind: "minimum", isVersionElsewhere: all.some(covers) };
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

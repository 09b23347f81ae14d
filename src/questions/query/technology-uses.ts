// The uses of technologies: in each package at its own version, and then what only the repository as a whole has.
import { groupBy } from "../../base/collections.js";
import type { Technology } from "../../base/terms.js";
import { type Facts, purlTypeOf } from "./facts.js";
import type { Use } from "./use.js";
import type { Vocabulary } from "./vocabulary.js";

type Package = Facts["report"]["packages"][number];

/**
 * `stated` are the uses that toolchains and images gave already. A technology that only repeats one of them is left
 * out.
 */
export function usesOfTechnologies({ report, dependencies = [] }: Facts, vocabulary: Vocabulary, stated: Use[]): Use[] {
  const declaredIn = groupBy(dependencies, (dependency) => dependency.package);
  const statedById = groupBy(stated, ({ name }) => name);
  const withVersion = new Set(report.technologies.flatMap(({ id, version }) => (version === undefined ? [] : id)));
  const seen = new Set<string>();

  function usesOf({ id, evidence }: Technology, { version, versionKind }: Versioned, pkg?: Package): Use[] {
    const key = `${id} ${version}`;
    const isRepeat = seen.has(key);
    const others = statedById.get(id) ?? [];
    const isCovered = isRepeat || (version === undefined && seen.has(id));
    seen.add(key).add(id);
    const { file = pkg?.path ?? ".", line } = evidence[0] ?? {};
    const [name] = evidence.find(({ kind }) => kind === "dependency")?.detail.split(" ") ?? [];
    const dependency = declaredIn.get(pkg?.path ?? ".")?.find((one) => one.name === name && one.version === version);
    // A package with a database's driver is reported at the version of the database's image. That is the image's use,
    // not a second one.
    const isStated = (one: Use): boolean =>
      version === undefined ? !pkg || (one.file === file && one.line === line) : one.version === version && !dependency;
    if ((isCovered && !pkg) || others.some(isStated)) return [];

    const place = { kind: "technology", name: id, package: pkg?.path, file, line } as const;
    if (version === undefined) {
      // A dependency such as "react": "*" leaves its package's version open, whatever the other packages have.
      const isElsewhere = others.some((one) => one.version !== undefined) || (withVersion.has(id) && !dependency);
      return [{ ...place, isVersionElsewhere: isRepeat || isElsewhere }];
    }
    const ecosystem = vocabulary.ecosystems.find((one) => one.name === pkg?.ecosystem);
    const purlType = dependency ? purlTypeOf(dependency) : ecosystem?.purlType;
    // A technology has one version in each package, but a second list may pin its dependency at another.
    const otherPins = dependency
      ? (declaredIn.get(dependency.package) ?? []).filter(
          (one) => one.direct && one.name === name && one.version !== version && purlTypeOf(one) === purlType,
        )
      : [];
    return [
      { ...place, version, versionKind, declared: dependency?.declared, purlType },
      ...otherPins.map(({ version, versionKind, declared, file, line }) => ({
        ...place,
        version,
        versionKind,
        declared,
        purlType,
        file,
        line,
      })),
    ];
  }

  const usesIn = (technologies: readonly Technology[] = [], pkg?: Package): Use[] =>
    technologies.flatMap((technology) => versionsOf(technology).flatMap((one) => usesOf(technology, one, pkg)));
  return [...report.packages.flatMap((pkg) => usesIn(pkg.technologies, pkg)), ...usesIn(report.technologies)];
}

type Versioned = Pick<Use, "version" | "versionKind">;

function versionsOf({ version, versionKind, otherVersions = [], otherVersionKinds = [] }: Technology): Versioned[] {
  const others = otherVersions.map((other, i) => ({ version: other, versionKind: otherVersionKinds[i] }));
  return [{ version, versionKind }, ...others];
}

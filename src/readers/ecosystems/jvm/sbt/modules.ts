// The libraries and plugins that an sbt file names.
import { memoize } from "../../../../base/collections.js";
import { folderOf, nameOf } from "../../../../base/paths.js";
import { lineFinder } from "../../../../formats/lines.js";
import type { Files } from "../../../../tree/files.js";
import type { Dependency } from "../../facts.js";
import type { Registry } from "../../registry.js";
import { MAVEN } from "../registry.js";
import { codeOf } from "../statements.js";
import { evaluate, type LookUp } from "../variables.js";
import { mavenRequirement } from "../versions.js";

/**
 * `"group" %% "artifact" % version % Test`, where any part may be a variable, and the last two may be missing. Calls
 * such as `.exclude(...)` may stand before the last.
 */
const MODULE =
  /(?<![\w."])("[\w.-]+"|[\w.]+)\s+(%{1,3})\s+(s?"[^"\s]+"|[\w.]+)(?:\s+%\s+(s?"[^"\s]+"|[\w.]+))?(\)?(?:\s{0,40}\.\w+\([^()]{0,200}\)){0,9}\s+%\s+"?(?:[tT]est|it|IntegrationTest)\b)?/g;

/** `def circe(part: String)`, the start of a function that makes modules. */
const HELPER = /\bdef (\w+)\((\w+): String\)[^\n=]{0,40}=\s*$/;
/** Settings that name modules without depending on them, each with its one module or its list. */
const NOT_DEPENDENCIES =
  /(?:dependencyOverrides|excludeDependencies|Schemes|mimaPreviousArtifacts) +(?:(?:\+\+|:)=\s*(?:Seq|Set|List)\([^)]*|[+:]=\s*.*)/g;
/** What stands before a module that only the build uses. */
const BUILD_TOOL = /(?:[cC]ompilerPlugin\(|scalafixDependencies \+=)[\s(]*$/;
/** The rest of a list that is for tests as a whole: `Seq(...).map(_ % Test)`. */
const END_OF_TEST_LIST = /^[^()]*\)\s*\.map ?[({] ?_ % "?[tT]est\b/;
/** What follows a module that sets its own cross version: `).cross(CrossVersion.full)` or ` cross CrossVersion.full`. */
const CROSS = /^(?:\s+%\s+[\w"]+)?\)?\s*\.?cross[ (]+CrossVersion\.(\w+)/;
const MAX_LIST_LENGTH = 2000;
const SCALA_SUFFIX = /_(?:2\.1\d|3)$/;

/** Scala's libraries are published once for each Scala release, as "cats-core_2.13". Only the purl has that suffix. */
export const registryWithSuffix: (suffix: string) => Registry = memoize((suffix: string) =>
  suffix === "" ? MAVEN : { ...MAVEN, purlPath: (name) => name.replace(":", "/") + suffix },
);

export async function modulesIn(
  files: Files,
  file: string,
  lookUp: LookUp,
  scala = "",
  sbt = "",
): Promise<Dependency[]> {
  // Only their line ends are kept, so that the other modules stay on their lines.
  const code = (await codeOf(files, file)).replace(NOT_DEPENDENCIES, (setting) => setting.replace(/.+/g, ""));
  const lineAt = lineFinder(code);
  const isPlugins = file.endsWith(".sbt") && nameOf(folderOf(file)) === "project";
  const helpers = new Set<string>();
  return [...code.matchAll(MODULE)].flatMap((match) => {
    const { 1: group, 2: operator, 3: artifact, 4: version, 5: isForTests, index } = match;
    const before = code.slice(Math.max(0, index - 120), index);
    const [, helper, parameter] = HELPER.exec(before) ?? [];
    const isNew = helper !== undefined && !helpers.has(helper);
    if (isNew) helpers.add(helper);
    const after = code.slice(index, index + MAX_LIST_LENGTH);
    const isForDevelopment = isPlugins || isForTests || BUILD_TOOL.test(before) || END_OF_TEST_LIST.test(after);
    // A module in a helper's body counts once for each call of the helper. Any other module counts once.
    const calls = isNew ? [...code.matchAll(new RegExp(`\\b${helper}\\(("[^"\\n]+")\\)`, "g"))] : [undefined];
    return calls.flatMap((call): Dependency[] => {
      const inCall: LookUp = (name) => (name === parameter ? call?.[1] : lookUp(name));
      const name = `${evaluate(group, inCall) ?? ""}:${evaluate(artifact, inCall) ?? ""}`;
      if (!/^[\w.-]+:[\w.-]+$/.test(name)) return [];
      const suffix = isPlugins
        ? pluginSuffix(before, sbt)
        : librarySuffix(operator, CROSS.exec(after.slice(match[0].length - (isForTests?.length ?? 0)))?.[1], scala);
      const isTestScope = /^"?[tT]est"?$/.test(version ?? "");
      return [
        {
          name: name.replace(SCALA_SUFFIX, ""),
          registry: registryWithSuffix(suffix ?? SCALA_SUFFIX.exec(name)?.[0] ?? ""),
          ...(!isTestScope && mavenRequirement(evaluate(version, inCall))),
          scope: isForDevelopment || isTestScope ? "development" : "runtime",
          file,
          line: () => lineAt(call?.index ?? index),
        },
      ];
    });
  });
}

/** `cross` is the member of sbt's CrossVersion that the module names, if any. */
function librarySuffix(operator: string | undefined, cross: string | undefined, scala: string): string | undefined {
  const release = /^(?:3|2\.1\d)/.exec(scala)?.[0];
  if (release === undefined || cross === "disabled" || (operator === "%" && cross === undefined)) return undefined;
  if (cross === "full" || cross === "patch") return `_${scala}`;
  if (cross === "for3Use2_13" && release === "3") return "_2.13";
  return cross === "for2_13Use3" && release === "2.13" ? "_3" : `_${release}`;
}

/** A plugin is published for one release of sbt, and for the Scala that sbt is written in. */
function pluginSuffix(before: string, sbt: string): string | undefined {
  if (!/addSbtPlugin[\s(]*$/.test(before)) return undefined;
  return sbt.startsWith("1.") ? "_2.12_1.0" : sbt.startsWith("2.") ? "_sbt2_3" : undefined;
}

// One pom.xml as it is written: nothing is inherited yet, and no property is filled in.
import { groupBy } from "../../../../base/collections.js";
import { folderOf, resolve } from "../../../../base/paths.js";
import { asList, at, entriesOf, textAt } from "../../../../formats/values.js";
import { type Files, oncePerScan } from "../../../../tree/files.js";
import { pomLines } from "./lines.js";

export interface Artifact {
  group?: string;
  artifact?: string;
  version?: string;
  scope?: string;
  /** Its classifier or type, unless it is the plain jar. Maven keeps a test-jar apart from the library. */
  variant?: string;
  isOptional?: boolean;
}

export interface Pom extends Artifact {
  file: string;
  parent?: Artifact & { path: string };
  properties: Map<string, string>;
  /** Those of the profiles that are not on by default. They count only where no pom of a lineage has the name. */
  optionalProperties: Map<string, string>;
  /** The folders that it builds, from its own. */
  modules: Set<string>;
  /** In Maven 4, an aggregator that lists no modules builds each folder beside it that has a pom. */
  findsModules: boolean;
  /** Its packaging is "pom" and it builds no module, as with a BOM or a shared parent. */
  buildsNothing: boolean;
  dependencies: Artifact[];
  /** Build plugins, and the annotation processors that they are given. */
  plugins: Artifact[];
  /** The artifacts of the plugins that a plain `mvn` has, with no flag to turn a profile on. */
  activePlugins: string[];
  /** The artifacts of the plugins that it keeps from its modules, with `<inherited>false</inherited>`. */
  uninheritedPlugins: Set<string | undefined>;
  /** Managed dependencies and plugins, by artifact. Those whose artifact is a property are under "$". */
  managed: Map<string, Artifact[]>;
  boms: Artifact[];
  /** The compiler plugin's own `release` and `source`. */
  compilerSettings: Map<string, string | undefined>;
  /** The line of one of its artifacts, or of the first element with a name. */
  lineOf(written: Artifact | string): number | undefined;
}

export const readPom = oncePerScan(async (files: Files, file: string): Promise<Pom> => {
  const xml = await files.xml(file);
  const project = at(xml, "project");
  if (xml && project === undefined) files.diagnostics.add("invalid-file", file, "expected a <project> element");
  // A profile adds to the project: a database driver or a module may be named nowhere else.
  const profiles = asList(at(project, "profiles", "profile"));
  // The strongest first: a profile that is on overrides the project, and one that is off only fills gaps.
  const active = [...profiles.filter(isOnByDefault).reverse(), project];
  const optional = profiles.filter((profile) => !isOnByDefault(profile));
  const parts = [...active, ...optional];
  const listed = (...path: string[]): unknown[] => parts.flatMap((part) => asList(at(part, ...path)));
  const managed = listed("dependencyManagement", "dependencies", "dependency").map(artifactOf);
  const plugins = listed("build", "plugins", "plugin");
  const managedPlugins = listed("build", "pluginManagement", "plugins", "plugin");
  const compiler = [...plugins, ...managedPlugins].find((p) => textAt(p, "artifactId") === "maven-compiler-plugin");
  const processors = asList(at(compiler, "configuration", "annotationProcessorPaths", "path"));
  const parent = at(project, "parent");
  const own = artifactOf(project);
  const modules = [...listed("modules", "module"), ...listed("subprojects", "subproject")].flatMap(moduleFolder);
  const isAggregator = textAt(project, "packaging") === "pom";
  const listsModules = (at(project, "modules") ?? at(project, "subprojects")) !== undefined;
  const findsModules = isAggregator && !listsModules && /^4\.[1-9]/.test(textAt(project, "modelVersion") ?? "");
  const lineOf = pomLines((await files.text(file)) ?? "");
  return {
    file,
    group: own.group ?? textAt(parent, "groupId"),
    artifact: own.artifact,
    version: own.version ?? textAt(parent, "version"),
    parent: parent !== undefined ? { ...artifactOf(parent), path: textAt(parent, "relativePath") ?? ".." } : undefined,
    properties: propertiesOf(active.toReversed()),
    optionalProperties: propertiesOf(optional.toReversed()),
    modules: new Set(modules),
    findsModules,
    buildsNothing: isAggregator && modules.length === 0 && !findsModules,
    dependencies: parts.flatMap((part) =>
      asList(at(part, "dependencies", "dependency"))
        .map(artifactOf)
        .map((one) => (part === project || isInUsualBuilds(part) ? one : { ...one, isOptional: true })),
    ),
    plugins: [...plugins.map(pluginOf), ...processors.map(artifactOf)],
    activePlugins: [project, ...profiles.filter(needsNoFlag)]
      .flatMap((part) => asList(at(part, "build", "plugins", "plugin")))
      .flatMap((plugin) => textAt(plugin, "artifactId") ?? []),
    uninheritedPlugins: new Set(
      plugins.filter((one) => textAt(one, "inherited") === "false").map((one) => textAt(one, "artifactId")),
    ),
    managed: groupBy([...managed, ...managedPlugins.map(pluginOf)], ({ artifact = "" }) =>
      artifact.includes("$") ? "$" : artifact,
    ),
    boms: managed.filter(({ scope }) => scope === "import"),
    compilerSettings: new Map(["release", "source"].map((tag) => [tag, textAt(compiler, "configuration", tag)])),
    lineOf(written) {
      if (typeof written === "string") return lineOf(written);
      const { group, artifact, scope } = written;
      // A plugin may leave out its group.
      return lineOf(`${scope === "import" ? "managed " : ""}${group}:${artifact}`) ?? lineOf(`:${artifact}`);
    },
  };
});

function artifactOf(element: unknown): Artifact {
  return {
    group: textAt(element, "groupId"),
    artifact: textAt(element, "artifactId"),
    version: textAt(element, "version"),
    scope: textAt(element, "scope"),
    variant: textAt(element, "classifier") ?? (textAt(element, "type")?.replace(/^jar$/, "") || undefined),
    isOptional: textAt(element, "optional") === "true",
  };
}

function pluginOf(element: unknown): Artifact {
  return { ...artifactOf(element), group: textAt(element, "groupId") ?? "org.apache.maven.plugins" };
}

function isOnByDefault(profile: unknown): boolean {
  return textAt(profile, "activation", "activeByDefault") === "true";
}

/**
 * Whether a profile can turn itself on: by default, by the JDK, the system or a file, or while a property is not set.
 */
function needsNoFlag(profile: unknown): boolean {
  const activation = at(profile, "activation");
  const property = at(activation, "property");
  if (property) return ["name", "value"].some((key) => textAt(property, key)?.startsWith("!"));
  return isOnByDefault(profile) || ["jdk", "os", "file"].some((key) => at(activation, key));
}

/** The last definition of a name holds. */
function propertiesOf(parts: readonly unknown[]): Map<string, string> {
  const properties = new Map<string, string>();
  for (const [name, values] of parts.flatMap((part) => entriesOf(at(part, "properties")))) {
    const value = asList(values).at(-1);
    if (typeof value === "string") properties.set(name, value);
  }
  return properties;
}

function moduleFolder(written: unknown): string[] {
  const path = typeof written === "string" && resolve(".", written);
  if (!path) return [];
  return [path.endsWith(".xml") ? folderOf(path) : path];
}

/** A profile for production needs a flag, but is what the product runs with. */
function isInUsualBuilds(profile: unknown): boolean {
  return needsNoFlag(profile) || /^prod/i.test(textAt(profile, "id") ?? "");
}

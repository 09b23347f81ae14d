import { folderOf, isAbove, nameOf, resolve } from "../../../base/paths.js";
import { compareVersions } from "../../../base/versions.js";
import { asList, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, Feature, Requirement } from "../facts.js";
import { requirementOf } from "../requirement.js";
import { holdsFor } from "./conditions.js";
import { ANY_NAME, type Item } from "./document.js";
import { msbuildLines, namesIn } from "./lines.js";
import { type Evaluation, lineIn, propertyOf } from "./msbuild.js";
import { frameworksOf, frameworkVersion, isTestProject } from "./traits.js";

const SWITCHES = ["UseWPF", "UseWindowsForms", "UseMaui", "UseWinUI"];

/** To NuGet "1.2.3" is a minimum. But it restores the lowest version that fits, so that counts as exact. */
const EXACT = /^\[?\d[\w.+-]*\]?$/;

export function nugetRequirement(declared: string | undefined): Requirement {
  return requirementOf(declared || undefined, EXACT);
}

export function dependenciesOf(project: Evaluation): Dependency[] {
  const isTest = isTestProject(project);
  const items = project.items.filter((item) => appliesTo(project, isTest, item));
  const frameworks = frameworksOf(project);
  const packages = new Map<string, Dependency>();
  // What each reference to a package asks for in each framework. Only `deps` works that out.
  const referencesOf = new Map<string, (() => Dependency[])[]>();
  for (const item of items.filter(({ type }) => type.endsWith("PackageReference"))) {
    const { type, metadata, condition, file } = item;
    // The version is that for the newest framework that has the reference.
    const framework = frameworks.find((one) => holdsFor(one, condition) !== false);
    if (framework === undefined && frameworks.length > 0 && file !== project.file) continue;
    const isTool = type === "GlobalPackageReference" || metadata.get("privateassets")?.toLowerCase() === "all";
    for (const [name, written] of includedBy(project, item)) {
      const requirement = nugetRequirement(versionAsked(project, isTest, item, name, framework));
      const scope = isTest || isTool ? "development" : "runtime";
      const reference = { name, scope, file, line: () => lineIn(project, file, written) } as const;
      const earlier = condition.includes("TargetFramework") ? packages.get(name.toLowerCase()) : undefined;
      const forEachFramework = (): Dependency[] =>
        frameworks
          .filter((one) => holdsFor(one, condition) !== false)
          .map((one) => ({ ...reference, ...nugetRequirement(versionAsked(project, isTest, item, name, one)) }));
      const references = (earlier && referencesOf.get(name.toLowerCase())) || [];
      references.push(forEachFramework);
      referencesOf.set(name.toLowerCase(), references);
      // Of a package's references for several target frameworks, the one with the highest version comes first.
      const isLower = earlier?.version && compareVersions(earlier.version, requirement.version ?? "") > 0;
      packages.set(name.toLowerCase(), {
        ...(isLower ? earlier : { ...reference, ...requirement }),
        alsoDeclared: () => references.flatMap((list) => list()),
      });
    }
    for (const name of namesIn(project.expand(metadata.get("remove")))) packages.delete(name.toLowerCase());
  }
  return [...packages.values(), ...items.flatMap((item) => referencedProjects(project, item))];
}

/** A later `Update` outranks the reference's own version, and that outranks the central one. */
function versionAsked(
  project: Evaluation,
  isTest: boolean,
  reference: Item,
  name: string,
  framework?: string,
): string | undefined {
  const versionOf = (item: Item | undefined): string | undefined =>
    project.expand(item?.metadata.get("versionoverride") ?? item?.metadata.get("version"), framework);
  const isNamed = ({ metadata }: Item): boolean =>
    namesIn(project.expand(metadata.get("include") ?? metadata.get("update"))?.toLowerCase()).includes(
      name.toLowerCase(),
    );
  const applies = (item: Item): boolean =>
    (framework !== undefined || !item.condition.includes("TargetFramework")) &&
    (holdsFor(framework, item.condition) ?? appliesTo(project, isTest, item));
  const setters = project.documents.map(({ versions }) =>
    [ANY_NAME, name.toLowerCase()]
      .flatMap((key) => versions.get(key) ?? [])
      .filter((item) => isNamed(item) && versionOf(item) && applies(item)),
  );
  const later = setters.slice(project.documents.findIndex(({ file }) => file === reference.file)).flat();
  const update = later.findLast(({ type }) => type === "PackageReference");
  return versionOf(update) || versionOf(reference) || versionOf(setters.flat().at(-1));
}

/** A path starts at the project's folder, even in a file that the project imports. */
function referencedProjects(project: Evaluation, { type, metadata, condition, file }: Item): Dependency[] {
  if (type !== "ProjectReference") return [];
  return namesIn(metadata.get("include")).map((written) => {
    const [start = "", variable] =
      /^\$\((MSBuildThisFileDirectory|MSBuildProjectDirectory)\)[\\/]?/i.exec(written) ?? [];
    const expanded = project.expand(written.slice(start.length));
    const path = expanded && resolve(folderOf(/this/i.test(variable ?? "") ? file : project.file), expanded);
    return {
      name: nameOf(written.replace(/[\\)]/g, "/")).replace(/\.\w+$/, ""),
      scope: "local",
      // An analyzer or a build step is referenced only to be built first.
      isShipped: metadata.get("referenceoutputassembly")?.toLowerCase() !== "false",
      // Where a property of the path is unknown, the project is found by its name.
      // So is one that is used only if it exists, as a sibling checkout may.
      folder: path && !(isAbove(path) && condition.includes("Exists")) ? folderOf(path) : undefined,
      file,
      line: () => lineIn(project, file, written),
    };
  });
}

/** Each name that an item includes, with the way that it is written. */
function includedBy(project: Evaluation, { metadata }: Item): [name: string, written: string][] {
  return namesIn(metadata.get("include")).flatMap((written) =>
    namesIn(project.expand(written)).flatMap((name): [string, string][] =>
      /^[\w.-]+$/.test(name) ? [[name, written]] : [],
    ),
  );
}

/** SDKs, shared frameworks and UI switches. Those that come with .NET have the version of the target framework. */
export function featuresOf(project: Evaluation): Feature[] {
  const builtIn: Requirement = { version: frameworkVersion(project), versionKind: "minimum" };
  const feature = (kind: Feature["kind"], name: string, file: string, written: string): Feature => ({
    kind,
    name,
    scope: "runtime",
    file,
    line: () => lineIn(project, file, written) ?? lineIn(project, file, name),
  });
  const sdks = project.sdks.map((sdk) => {
    const [name = "", own] = sdk.trim().split("/");
    const requirement = own || !name.startsWith("Microsoft.NET.") ? nugetRequirement(own) : builtIn;
    return { ...feature("sdk", name, project.file, sdk.trim()), ...requirement };
  });
  const references = project.items.filter(({ type }) => type === "FrameworkReference");
  const isTest = references.length > 0 && isTestProject(project);
  const frameworks = references
    .filter((item) => appliesTo(project, isTest, item))
    .flatMap((item) => includedBy(project, item).map(([name, written]) => feature("sdk", name, item.file, written)));
  const switches = SWITCHES.filter((name) => propertyOf(project, name)?.toLowerCase() === "true").map((name) =>
    feature("switch", name, project.property(name)?.file ?? project.file, `<${name}>`),
  );
  return [...sdks.filter(({ name }) => name), ...[...frameworks, ...switches].map((one) => ({ ...one, ...builtIn }))];
}

/** The packages of a project in the old format. */
export async function configuredPackages(files: Files, file: string): Promise<Dependency[]> {
  const lineOf = msbuildLines((await files.text(file)) ?? "");
  return asList(at(await files.xml(file), "packages", "package")).flatMap((entry): Dependency[] => {
    const name = textAt(entry, "@id");
    const scope = textAt(entry, "@developmentDependency") === "true" ? "development" : "runtime";
    return name
      ? [{ name, ...nugetRequirement(textAt(entry, "@version")), scope, file, line: () => lineOf(name) }]
      : [];
  });
}

/**
 * Whether an item counts for a project. In a shared file, a condition that mentions tests selects the test projects or
 * the others, one on the framework or configuration selects all, and any other selects none.
 */
function appliesTo(project: Evaluation, isTest: boolean, { type, condition, file }: Item): boolean {
  if (type === "PackageVersion" || file === project.file || condition === "") return true;
  if (!/test/i.test(condition)) return /TargetFramework|Configuration/.test(condition);
  const isNegated = /!|false/i.test(condition);
  return isTest !== isNegated;
}

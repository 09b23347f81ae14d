import { plainVersion } from "../../../base/versions.js";
import { escapeRegExp, lineOf } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { asList, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import type { Item } from "./document.js";
import { type Evaluation, propertyOf } from "./msbuild.js";
import { frameworkVersion, isTestProject } from "./traits.js";

type Reference = Omit<Dependency, "line">;

const SWITCHES = ["UseWPF", "UseWindowsForms", "UseMaui", "UseWinUI"];

export async function dependenciesOf(files: Files, project: Evaluation): Promise<Dependency[]> {
  const references = [...platformOf(project), ...packagesOf(project)];
  return Promise.all(references.map((reference) => withLine(files, reference)));
}

/** The packages of a project in the old format. */
export async function configuredPackages(files: Files, file: string): Promise<Dependency[]> {
  const references = asList(at(await files.xml(file), "packages", "package")).flatMap((entry): Reference[] => {
    const name = textAt(entry, "@id");
    const scope = textAt(entry, "@developmentDependency") === "true" ? "development" : "runtime";
    return name ? [{ name, version: plainVersion(textAt(entry, "@version")), scope, file }] : [];
  });
  return Promise.all(references.map((reference) => withLine(files, reference)));
}

/** SDKs, shared frameworks and UI switches. Those that come with .NET have the version of the target framework. */
function platformOf(project: Evaluation): Reference[] {
  const { file, sdks, properties, items } = project;
  const version = frameworkVersion(project);
  const fromSdks = sdks.map((sdk) => {
    const [name = "", own] = sdk.trim().split("/");
    return { name, version: plainVersion(own) ?? (name.startsWith("Microsoft.NET.") ? version : undefined), file };
  });
  const frameworks = items
    .filter((item) => item.type === "FrameworkReference" && appliesTo(project, item))
    .map((item) => ({ name: item.metadata.get("include") ?? "", version, file: item.file }));
  const switches = SWITCHES.filter((name) => propertyOf(project, name)?.toLowerCase() === "true").map((name) => ({
    name,
    version,
    file: properties.get(name.toLowerCase())?.file ?? file,
  }));
  return [...fromSdks, ...frameworks, ...switches].flatMap((found) =>
    found.name ? [{ ...found, scope: "runtime" }] : [],
  );
}

function packagesOf(project: Evaluation): Reference[] {
  const packages = new Map<string, Reference>();
  const central = new Map<string, string | undefined>();
  const isTest = isTestProject(project);
  for (const item of project.items) {
    if (!item.type.includes("Package") || !appliesTo(project, item)) continue;
    const { type, metadata, file } = item;
    const namesIn = (key: string): string[] => project.expand(metadata.get(key))?.match(/[^;\s]+/g) ?? [];
    const version = plainVersion(project.expand(metadata.get("versionoverride") ?? metadata.get("version")));
    const isTool = type === "GlobalPackageReference" || metadata.get("privateassets")?.toLowerCase() === "all";
    const scope = isTest || isTool ? "development" : "runtime";
    for (const name of namesIn("include")) {
      if (type === "PackageVersion") central.set(name.toLowerCase(), version);
      else packages.set(name.toLowerCase(), { name, version, scope, file });
    }
    for (const name of version ? namesIn("update") : []) {
      const known = packages.get(name.toLowerCase());
      if (known && type === "PackageReference") known.version = version;
      else central.set(name.toLowerCase(), version);
    }
    if (type === "PackageReference") for (const name of namesIn("remove")) packages.delete(name.toLowerCase());
  }
  return [...packages].map(([key, reference]) => ({ ...reference, version: reference.version ?? central.get(key) }));
}

/** A shared file's conditions pick among the projects. Only the usual one is understood: "for test projects". */
function appliesTo(project: Evaluation, { type, condition, file }: Item): boolean {
  if (type === "PackageVersion") return !isForOtherFramework(project, condition);
  if (file === project.file || condition === "") return true;
  if (!/test/i.test(condition)) return /TargetFramework|Configuration/.test(condition);
  const isNegated = /!|false/i.test(condition);
  return isTestProject(project) !== isNegated;
}

function isForOtherFramework(project: Evaluation, condition: string): boolean {
  const target = /^\s*'\$\(TargetFramework\)' ?== ?'net(?:coreapp)?(\d+\.\d+)'\s*$/.exec(condition)?.[1];
  return target !== undefined && target !== frameworkVersion(project);
}

async function withLine(files: Files, reference: Reference): Promise<Dependency> {
  const text = (await files.text(reference.file)) ?? "";
  const written = (): RegExp => new RegExp(`["'<;]${escapeRegExp(reference.name)}["'>;/ ]`, "i");
  return { ...reference, line: () => lineOf(blankComments(text, SYNTAX.markup), written()) };
}

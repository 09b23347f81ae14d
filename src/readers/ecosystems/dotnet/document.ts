// One MSBuild file as it is written: nothing is imported yet, and no property is filled in.

import { append } from "../../../base/collections.js";
import { folderOf, isAbove, nameOf, resolve } from "../../../base/paths.js";
import { asList, asTable, asText, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { nearestFile } from "../folders.js";
import { mayInclude } from "../included.js";
import { msbuildLines, namesIn } from "./lines.js";

export interface Item {
  type: string;
  /** Attributes and child elements alike, by lower-case name. */
  metadata: Map<string, string>;
  condition: string;
  file: string;
}

export interface Property {
  name: string;
  value: string;
  condition: string;
  file: string;
}

export interface Document {
  file: string;
  /** Each a name, or "name/version". */
  sdks: string[];
  imports: string[];
  /** Each definition in order, by lower-case name. */
  properties: Map<string, Property[]>;
  /** References to packages, frameworks and projects. */
  items: Item[];
  /** The items that only set a package's version, by its lower-case name. */
  versions: Map<string, Item[]>;
  lineOf(written: string): number | undefined;
}

/** The key in `versions` of the items whose name holds a property. */
export const ANY_NAME = "$";

const ITEM_TYPES = [
  "PackageReference",
  "PackageVersion",
  "GlobalPackageReference",
  "FrameworkReference",
  "ProjectReference",
];

export const readDocument = oncePerScan(async (files: Files, file: string): Promise<Document> => {
  const project = at(await files.xml(file), "Project");
  const choices = asList(at(project, "Choose")).flatMap(branchesOf);
  const children = (group: string): { name: string; element: unknown; condition: string }[] =>
    [project, ...choices].flatMap((part) =>
      asList(at(part, group)).flatMap((parent) =>
        entriesOf(parent).flatMap(([name, elements]) =>
          asList(elements).map((element) => ({ name, element, condition: conditionOf(part, parent, element) })),
        ),
      ),
    );
  const imports = asList(at(project, "Import"));
  const sdkElements = asList(at(project, "Sdk")).map(
    (sdk) => `${textAt(sdk, "@Name") ?? ""}/${textAt(sdk, "@Version") ?? ""}`,
  );
  const sdkAttributes = [project, ...imports].flatMap((element) => textAt(element, "@Sdk")?.split(";") ?? []);
  const properties = new Map<string, Property[]>();
  for (const { name, element, condition } of children("PropertyGroup")) {
    const value = asText(element) ?? textAt(element, "#text") ?? "";
    append(properties, name.toLowerCase(), { name, value, condition, file });
  }
  const items = children("ItemGroup").flatMap(({ name, element, condition }) => {
    const type = ITEM_TYPES.find((known) => known.toLowerCase() === name.toLowerCase());
    return type ? [{ type, metadata: metadataOf(element), condition, file }] : [];
  });
  return {
    file,
    sdks: [...new Set([...sdkAttributes, ...sdkElements])],
    imports: imports.flatMap((element) => importedFile(files, file, textAt(element, "@Project") ?? "") ?? []),
    properties,
    items: items.filter((item) => !setsVersion(item)),
    versions: byPackage(items.filter(setsVersion)),
    lineOf: msbuildLines((await files.text(file)) ?? ""),
  };
});

function setsVersion({ type, metadata }: Item): boolean {
  return type === "PackageVersion" || (type === "PackageReference" && metadata.has("update"));
}

function byPackage(items: readonly Item[]): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const name of namesIn(item.metadata.get("include") ?? item.metadata.get("update"))) {
      append(index, name.includes("$") ? ANY_NAME : name.toLowerCase(), item);
    }
  }
  return index;
}

/** `Otherwise` is taken for the usual case, unless the choice is by target framework, which can be decided. */
function branchesOf(choose: unknown): unknown[] {
  const branches = asList(at(choose, "When"));
  const conditions = branches.map((branch) => conditionOf(branch)).join(" or ");
  const condition = conditions.includes("TargetFramework") ? `!(${conditions})` : "";
  return [...branches, ...asList(at(choose, "Otherwise")).map((one) => ({ ...asTable(one), "@Condition": condition }))];
}

function conditionOf(...elements: unknown[]): string {
  const conditions = elements.flatMap((element) => textAt(element, "@Condition") || []);
  return conditions.map((condition) => `(${condition})`).join(" and ");
}

function metadataOf(element: unknown): Map<string, string> {
  return new Map(entriesOf(element).map(([name, value]) => [name.replace("@", "").toLowerCase(), asText(value) ?? ""]));
}

function importedFile(files: Files, file: string, written: string): string | undefined {
  const folder = folderOf(file);
  if (/Get(?:PathOf|DirectoryNameOf)FileAbove/i.test(written)) {
    const name = /\b\w[\w.]{0,100}\.(?:props|targets)\b/.exec(written)?.[0] ?? nameOf(file);
    const folders = files.ancestors(isAbove(folder) ? "." : folder);
    return nearestFile(files, folders.slice(folders.indexOf(folder) + 1), name);
  }
  const path = resolve(folder, written.replace(/^\$\(MSBuildThisFileDirectory\)[\\/]?/i, ""));
  // A restored package's own build files are not the project's.
  if (!path || /[$*]|(?:^|\/)packages\//.test(path)) return undefined;
  return mayInclude(files, file, path, folder) ? path : undefined;
}

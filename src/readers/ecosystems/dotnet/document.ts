// One MSBuild file as it is written: nothing is imported yet, and no property is filled in.

import { folderOf, isAbove, nameOf, resolve } from "../../../base/paths.js";
import { asList, asText, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { nearestFile } from "../folders.js";
import { mayInclude } from "../included.js";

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
  isConditional: boolean;
  file: string;
}

export interface Document {
  /** Each a name, or "name/version". */
  sdks: string[];
  imports: string[];
  properties: Property[];
  items: Item[];
}

const ITEM_TYPES = ["PackageReference", "PackageVersion", "GlobalPackageReference", "FrameworkReference"];

export const readDocument = oncePerScan(async (files: Files, file: string): Promise<Document> => {
  const project = at(await files.xml(file), "Project");
  const choices = asList(at(project, "Choose")).flatMap((choose) =>
    ["When", "Otherwise"].flatMap((branch) => asList(at(choose, branch))),
  );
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
  return {
    sdks: [...new Set([...sdkAttributes, ...sdkElements])],
    imports: imports.flatMap((element) => importedFile(files, file, textAt(element, "@Project") ?? "") ?? []),
    properties: children("PropertyGroup").map(({ name, element, condition }) => ({
      name: name.toLowerCase(),
      value: asText(element) ?? textAt(element, "#text") ?? "",
      isConditional: condition !== "",
      file,
    })),
    items: children("ItemGroup").flatMap(({ name, element, condition }) => {
      const type = ITEM_TYPES.find((known) => known.toLowerCase() === name.toLowerCase());
      return type ? [{ type, metadata: metadataOf(element), condition, file }] : [];
    }),
  };
});

function conditionOf(...elements: unknown[]): string {
  return elements.map((element) => textAt(element, "@Condition") ?? "").join("");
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
  const path = resolve(folder, written.replace(/^\$\(MSBuildThisFileDirectory\)[\\/]?/, ""));
  // A restored package's own build files are not the project's.
  if (!path || /[$*]|(?:^|\/)packages\//.test(path)) return undefined;
  return mayInclude(files, file, path, folder) ? path : undefined;
}

// MSBuild files, evaluated as far as that can be done without an SDK. MSBuild compares names in any letter case.
import { expandReferences } from "../../formats/references.js";
import { asList, asText, at, entriesOf, textAt } from "../../formats/values.js";
import { type Files, oncePerScan } from "../../tree/files.js";
import { folderOf, isAbove, nameOf, resolve } from "../../tree/paths.js";
import { mayInclude } from "../included.js";

export interface Item {
  type: string;
  /** Attributes and child elements alike, by lower-case name. */
  metadata: Map<string, string>;
  condition: string;
  file: string;
}

interface Property {
  name: string;
  value: string;
  isConditional: boolean;
  file: string;
}

interface Document {
  /** Each a name, or "name/version". */
  sdks: string[];
  imports: string[];
  properties: Property[];
  items: Item[];
}

export interface Evaluation {
  file: string;
  sdks: string[];
  /** By lower-case name. */
  properties: Map<string, Property>;
  items: Item[];
  expand(text: string | undefined): string | undefined;
}

const REFERENCE = /\$\(([\w.-]+)\)/g;
const MAX_IMPORTS = 100;

/** A project with the files that MSBuild reads around it. */
export const evaluateProject = oncePerScan(async (files: Files, file: string): Promise<Evaluation> => {
  const nearest = (name: string): string | undefined => nearestFile(files, files.ancestors(folderOf(file)), name);
  const order = [
    nearest("Directory.Build.props"),
    nearest("Directory.Packages.props"),
    file,
    nearest("Directory.Build.targets"),
  ];
  const documents: Document[] = [];
  const seen = new Set<string>();
  const add = async (path: string | undefined): Promise<void> => {
    if (path === undefined || seen.has(path) || seen.size > MAX_IMPORTS) return;
    seen.add(path);
    const document = await readDocument(files, path);
    for (const imported of document.imports) await add(imported);
    documents.push(document);
  };
  for (const path of order) await add(path);

  const properties = new Map<string, Property>();
  for (const property of documents.flatMap((document) => document.properties)) {
    // Conditions are not evaluated, so a value that has one only fills a gap.
    if (!property.isConditional || !properties.has(property.name)) properties.set(property.name, property);
  }
  return {
    file,
    sdks: (await readDocument(files, file)).sdks,
    properties,
    items: documents.flatMap((document) => document.items),
    expand: (text) => expandReferences(text, REFERENCE, (name) => properties.get(name.toLowerCase())?.value),
  };
});

export function propertyOf(project: Evaluation, name: string): string | undefined {
  return project.expand(project.properties.get(name.toLowerCase())?.value);
}

export function nearestFile(files: Files, folders: readonly string[], name: string): string | undefined {
  const folder = folders.find((candidate) => files.pick(candidate, name));
  return folder && files.pick(folder, name);
}

const readDocument = oncePerScan(async (files: Files, file: string): Promise<Document> => {
  const project = at(await files.xml(file), "Project");
  const choices = asList(at(project, "Choose")).flatMap((choose) =>
    ["When", "Otherwise"].flatMap((b) => asList(at(choose, b))),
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
    items: children("ItemGroup").flatMap(({ name, element, condition }) =>
      /Reference$|^PackageVersion$/.test(name) ? [{ type: name, metadata: metadataOf(element), condition, file }] : [],
    ),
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

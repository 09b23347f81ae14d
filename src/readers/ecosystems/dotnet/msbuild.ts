// MSBuild files, evaluated as far as that can be done without an SDK. MSBuild compares names in any letter case.

import { folderOf } from "../../../base/paths.js";
import { expandReferences } from "../../../formats/references.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { nearestFile } from "../folders.js";
import { type Document, type Item, type Property, readDocument } from "./document.js";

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

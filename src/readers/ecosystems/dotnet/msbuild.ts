// MSBuild files, evaluated as far as that can be done without an SDK. MSBuild compares names in any letter case.

import { folderOf } from "../../../base/paths.js";
import { expandReferences } from "../../../formats/references.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { nearestFile } from "../folders.js";
import { holdsFor } from "./conditions.js";
import { type Document, type Item, type Property, readDocument } from "./document.js";

/** Many projects share the same long files, so their tables are looked up in place and not copied. */
export interface Evaluation {
  file: string;
  sdks: string[];
  /** In the order in which MSBuild reads them. */
  documents: Document[];
  items: Item[];
  /** With a `framework` such as "net8.0", conditions on the target framework are decided. */
  property(name: string, framework?: string): Property | undefined;
  expand(text: string | undefined, framework?: string): string | undefined;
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

  // A value whose condition cannot be decided counts only if there is no other.
  const property = (name: string, framework?: string): Property | undefined => {
    const defined = documents.flatMap(({ properties }) => properties.get(name.toLowerCase()) ?? []);
    return (
      defined.findLast(({ condition }) => holdsFor(framework, condition)) ??
      defined.find(({ condition }) => holdsFor(framework, condition) === undefined)
    );
  };
  return {
    file,
    sdks: (await readDocument(files, file)).sdks,
    documents,
    items: documents.flatMap((document) => document.items),
    property,
    expand: (text, framework) => expandReferences(text, REFERENCE, (name) => property(name, framework)?.value),
  };
});

export function propertyOf(project: Evaluation, name: string): string | undefined {
  return project.expand(project.property(name)?.value);
}

/** Takes a name as `file` writes it, or a tag as "<UseWPF>". */
export function lineIn(project: Evaluation, file: string, written: string): number | undefined {
  return project.documents.find((document) => document.file === file)?.lineOf(written);
}

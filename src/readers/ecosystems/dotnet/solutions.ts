import { folderOf, isAbove, resolve } from "../../../base/paths.js";
import { asList, at, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";

export const PROJECT_FILE = /\.(?:cs|fs|vb)proj$/i;

export function solutionsIn(files: Files, folder: string): string[] {
  return files.inFolder(folder).flatMap(({ extension, path }) => (/^slnx?$/.test(extension) ? [path] : []));
}

/** The .NET projects in the scanned folder that a solution lists. */
export const projectsOf = oncePerScan(async (files: Files, solution: string): Promise<Set<string>> => {
  const written = /x$/i.test(solution) ? await listedInXml(files, solution) : await listedInText(files, solution);
  const paths = written.flatMap((path) => (PROJECT_FILE.test(path) && resolve(folderOf(solution), path)) || []);
  return new Set(paths.flatMap((path) => (!isAbove(path) && files.pick(".", path)) || []));
});

/** The folder of the nearest solution that lists a project. */
export async function solutionFolderOf(files: Files, project: string): Promise<string | undefined> {
  for (const solution of files.ancestors(folderOf(project)).flatMap((folder) => solutionsIn(files, folder))) {
    if ((await projectsOf(files, solution)).has(project)) return folderOf(solution);
  }
  return undefined;
}

async function listedInText(files: Files, solution: string): Promise<string[]> {
  const entries = ((await files.text(solution)) ?? "").matchAll(/^Project\("[^"\n]*"\) *= *"[^"\n]*", *"([^"\n]+)"/gm);
  return [...entries].map(([, path = ""]) => path);
}

async function listedInXml(files: Files, solution: string): Promise<string[]> {
  const root = at(await files.xml(solution), "Solution");
  const projects = [root, ...asList(at(root, "Folder"))].flatMap((folder) => asList(at(folder, "Project")));
  return projects.flatMap((project) => textAt(project, "@Path") ?? []);
}

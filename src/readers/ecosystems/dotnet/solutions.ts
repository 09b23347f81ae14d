import { folderOf, isAbove, join, nameOf, resolve } from "../../../base/paths.js";
import { asList, at, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Membership } from "../membership.js";

export const PROJECT_FILE = /\.(?:cs|fs|vb)proj$/i;

function solutionsIn(files: Files, folder: string): string[] {
  return files.inFolder(folder).flatMap(({ extension, path }) => (/^slnx?$/.test(extension) ? [path] : []));
}

/** The .NET projects in the scanned folder that a solution lists. */
export const projectsOf = oncePerScan(async (files: Files, solution: string): Promise<Set<string>> => {
  const written = /x$/i.test(solution) ? await listedInXml(files, solution) : await listedInText(files, solution);
  const paths = written.flatMap((path) => (PROJECT_FILE.test(path) && resolve(folderOf(solution), path)) || []);
  return new Set(paths.flatMap((path) => (!isAbove(path) && files.pick(".", path)) || []));
});

/** Whether it lists a SQL Server project that names no SDK, and so imports files of Visual Studio. */
export async function listsOldSqlProject(files: Files, solution: string | undefined): Promise<boolean> {
  if (!solution) return false;
  const listing = (await files.text(solution)) ?? "";
  for (const { path } of listing.includes(".sqlproj") ? files.find("*.sqlproj") : []) {
    if (listing.includes(nameOf(path)) && !/\bSdk(?: Name)?=/.test((await files.text(path)) ?? "")) return true;
  }
  return false;
}

/** Only a solution that lists a .NET project counts, since C++ has solutions too. A solution of samples comes last. */
export async function largestSolution(files: Files, folder: string): Promise<string | undefined> {
  const solutions = solutionsIn(files, folder);
  const sizes = await Promise.all(solutions.map(async (solution) => (await projectsOf(files, solution)).size));
  const listing = solutions.map((path, i) => ({ path, size: sizes[i] ?? 0 })).filter(({ size }) => size > 0);
  const sampleRank = (path: string): number => Number(/sample|example|demo|benchmark/i.test(nameOf(path)));
  return listing.sort((a, b) => sampleRank(a.path) - sampleRank(b.path) || b.size - a.size)[0]?.path;
}

/** The solutions of a folder, as a workspace of the folders of their projects. */
export const solutionsAt = oncePerScan(
  async (files, folder): Promise<{ folder: string; membership: Membership } | undefined> => {
    const listed = await Promise.all(solutionsIn(files, folder).map((solution) => projectsOf(files, solution)));
    const members = new Set(listed.flatMap((projects) => [...projects].map(folderOf)));
    if (members.size === 0) return undefined;
    return { folder, membership: (path) => (members.has(join(folder, path)) ? "listed" : undefined) };
  },
);

async function listedInText(files: Files, solution: string): Promise<string[]> {
  const entries = ((await files.text(solution)) ?? "").matchAll(/^Project\("[^"\n]*"\) *= *"[^"\n]*", *"([^"\n]+)"/gm);
  return [...entries].map(([, path = ""]) => path);
}

async function listedInXml(files: Files, solution: string): Promise<string[]> {
  const root = at(await files.xml(solution), "Solution");
  const projects = [root, ...asList(at(root, "Folder"))].flatMap((folder) => asList(at(folder, "Project")));
  return projects.flatMap((project) => textAt(project, "@Path") ?? []);
}

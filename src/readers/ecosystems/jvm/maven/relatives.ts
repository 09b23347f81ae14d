// How the poms of a repository belong together: by inheritance, and by the lists of modules.
import { append } from "../../../../base/collections.js";
import { folderOf, isAbove, join, resolve } from "../../../../base/paths.js";
import { type Files, oncePerScan } from "../../../../tree/files.js";
import { type Artifact, type Pom, readPom } from "./pom.js";

const MAX_PARENTS = 30;

/** A pom and its parents, as far as the repository holds them. */
export async function lineageOf(files: Files, pom: Pom): Promise<Pom[]> {
  const lineage: Pom[] = [];
  let next: Pom | undefined = pom;
  while (next && !lineage.includes(next) && lineage.length < MAX_PARENTS) {
    lineage.push(next);
    next = await parentOf(files, next);
  }
  return lineage;
}

/** Versions are not compared, since they are often properties such as `${revision}`. */
async function parentOf(files: Files, { file, parent }: Pom): Promise<Pom | undefined> {
  if (!parent) return undefined;
  const path = parent.path && resolve(folderOf(file), parent.path);
  const written = path && (path.endsWith(".xml") ? path : join(path, "pom.xml"));
  const pom = written && files.kindOf(written) === "file" ? await readPom(files, written) : undefined;
  return pom && pom.artifact === parent.artifact ? pom : findPom(files, parent);
}

/** The pom in the scanned folder that builds an artifact. */
export async function findPom(files: Files, { group, artifact }: Artifact): Promise<Pom | undefined> {
  for (const file of (await pomsByArtifact(files, ".")).get(artifact ?? "") ?? []) {
    const pom = await readPom(files, file);
    if (pom.group === group) return pom;
  }
  return undefined;
}

/** Searched, not parsed: most poms that are listed here are never asked for. */
const pomsByArtifact = oncePerScan(async (files: Files): Promise<Map<string, string[]>> => {
  const index = new Map<string, string[]>();
  for (const { path } of files.find("pom.xml")) {
    const [before = "", , after = ""] = ((await files.source(path)) ?? "").split(/<\/?parent>/, 3);
    const artifact = /<artifactId>\s*([\w.-]+)/.exec(before + after)?.[1];
    if (artifact) append(index, artifact, path);
  }
  return index;
});

/** The folder of the topmost pom that builds this folder as a module, or as a module's module. */
export async function aggregatorOf(files: Files, folder: string): Promise<string | undefined> {
  const reached = [folder];
  for (const ancestor of files.ancestors(folder).slice(1)) {
    const file = files.pick(ancestor, "pom.xml");
    if (!file) continue;
    const path = files.relative(ancestor, folder);
    // A stranger above the scanned folder is not parsed, lest its faults be reported.
    if (isAbove(ancestor) && !(await files.text(file))?.includes(path.replace(/\/.*/, ""))) continue;
    const { modules } = await readPom(files, file);
    if (reached.some((member) => modules.has(pathBetween(files, ancestor, member)))) reached.push(ancestor);
  }
  return reached.slice(1).at(-1);
}

function pathBetween(files: Files, ancestor: string, member: string): string {
  if (!isAbove(member)) return files.relative(ancestor, member);
  return files.relative(ancestor, ".").slice(0, -files.relative(member, ".").length - 1);
}

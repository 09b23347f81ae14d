// How the poms of a repository belong together by inheritance.
import { append } from "../../../../base/collections.js";
import { folderOf, join, resolve } from "../../../../base/paths.js";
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
async function parentOf(files: Files, pom: Pom): Promise<Pom | undefined> {
  const { parent } = pom;
  const atPath = await parentAtPath(files, pom);
  // In Maven 4, a parent may be given by its path alone.
  if (parent?.artifact === undefined || atPath?.artifact === parent.artifact) return atPath;
  return findPom(files, parent);
}

async function parentAtPath(files: Files, { file, parent }: Pom): Promise<Pom | undefined> {
  const path = parent?.path && resolve(folderOf(file), parent.path);
  const written = path && (path.endsWith(".xml") ? path : join(path, "pom.xml"));
  return written && files.kindOf(written) === "file" ? readPom(files, written) : undefined;
}

/** The pom in the scanned folder that builds an artifact. */
export async function findPom(files: Files, { group, artifact }: Artifact): Promise<Pom | undefined> {
  for (const file of (await pomsByArtifact(files, ".")).get(artifact ?? "") ?? []) {
    const pom = await readPom(files, file);
    if (group === undefined || (await groupOf(files, pom)) === group) return pom;
  }
  return undefined;
}

/** A pom that gives its parent by path alone inherits the group from there. */
async function groupOf(files: Files, pom: Pom): Promise<string | undefined> {
  let next: Pom | undefined = pom;
  for (let steps = 0; next && !next.group && steps < MAX_PARENTS; steps++) next = await parentAtPath(files, next);
  return next?.group;
}

/** The paths of all poms, by artifact. They are searched as text, since most of them never need to be parsed. */
const pomsByArtifact = oncePerScan(async (files: Files): Promise<Map<string, string[]>> => {
  const index = new Map<string, string[]>();
  for (const { path } of files.find("pom.xml")) {
    const [before = "", , after = ""] = ((await files.source(path)) ?? "").split(/<\/?parent>/, 3);
    const artifact = /<artifactId>\s*([\w.-]+)/.exec(before + after)?.[1];
    if (artifact) append(index, artifact, path);
  }
  return index;
});

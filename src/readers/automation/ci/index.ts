import type { Files } from "../../../tree/files.js";
import type { CiJob } from "./model.js";
import type { CiSystem } from "./system.js";

const SYSTEMS: readonly CiSystem[] = [
  { folder: ".github/workflows", fileName: /\.ya?ml$/, load: () => import("./github/index.js") },
  { folder: ".forgejo/workflows", fileName: /\.ya?ml$/, load: () => import("./github/index.js") },
  { folder: ".gitea/workflows", fileName: /\.ya?ml$/, load: () => import("./github/index.js") },
  { folder: ".", fileName: /^\.gitlab-ci\.ya?ml$/, load: () => import("./gitlab/index.js") },
  { folder: ".circleci", fileName: /^config\.ya?ml$/, load: () => import("./circleci/index.js") },
  { folder: ".", fileName: /^\.travis\.ya?ml$/, isOftenLeftOver: true, load: () => import("./travis.js") },
];

/** System by system and file by file, in the order written. */
export async function readCiJobs(files: Files): Promise<CiJob[]> {
  let jobs: CiJob[] = [];
  for (const { folder, fileName, isOftenLeftOver, load } of SYSTEMS) {
    if (isOftenLeftOver && jobs.some(checksChanges)) continue;
    const paths = files.inFolder(folder).flatMap(({ name, path }) => (fileName.test(name) ? [path] : []));
    if (paths.length > 0) jobs = jobs.concat(await (await load()).readJobs(files, paths));
  }
  return jobs;
}

function checksChanges({ trigger, steps }: CiJob): boolean {
  return trigger !== "other" && steps.some(({ script }) => script);
}

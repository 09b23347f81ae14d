import type { Files } from "../../../tree/files.js";
import type { CiJob } from "./model.js";
import type { CiSystem } from "./system.js";

const SYSTEMS: readonly CiSystem[] = [
  { folder: ".github/workflows", fileName: /\.ya?ml$/, load: () => import("./github/index.js") },
  { folder: ".", fileName: /^\.gitlab-ci\.ya?ml$/, load: () => import("./gitlab/index.js") },
  { folder: ".circleci", fileName: /^config\.ya?ml$/, load: () => import("./circleci/index.js") },
];

/** System by system and file by file, in the order written. */
export async function readCiJobs(files: Files): Promise<CiJob[]> {
  const jobs = SYSTEMS.map(async ({ folder, fileName, load }) => {
    const paths = files.inFolder(folder).flatMap(({ name, path }) => (fileName.test(name) ? [path] : []));
    return paths.length === 0 ? [] : (await load()).readJobs(files, paths);
  });
  return (await Promise.all(jobs)).flat();
}

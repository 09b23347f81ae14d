// The libraries that the repository builds itself, although no workspace lists them.

import { groupBy } from "../../../base/collections.js";
import { nameOf } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { projectAt } from "./leiningen.js";

const projectsByFolderName = oncePerScan((files, _) =>
  groupBy(files.find("project.clj"), ({ folder }) => nameOf(folder)),
);

/** A dependency is local if the one folder of its name holds that project at that very version. */
export async function markIfOwn(files: Files, dependency: Dependency): Promise<Dependency> {
  const { name, version, scope } = dependency;
  const [file, another] = projectsByFolderName(files, "").get(name.slice(name.indexOf(":") + 1)) ?? [];
  const project = file && !another && version && scope !== "local" ? await projectAt(files, file.folder) : undefined;
  const isOwn = project?.name === name && project.version === version;
  return isOwn ? { ...dependency, scope: "local", isShipped: scope === "runtime", folder: file?.folder } : dependency;
}

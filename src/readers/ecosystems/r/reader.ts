// R. Most projects declare nothing, so their dependencies come from the code, and renv.lock only gives versions.

import { defined } from "../../../base/collections.js";
import { plainVersion } from "../../../base/versions.js";
import { textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { soleManager } from "../manager.js";
import { commandsOf } from "./commands.js";
import { readDescription } from "./description.js";
import { CRAN } from "./registry.js";

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "DESCRIPTION");
  const description = file === undefined ? undefined : await readDescription(files, file);
  const lockFile = files.pick(folder, "renv.lock");
  const rStudio = files.inFolder(folder).find(({ extension }) => extension === "rproj")?.path;
  const hasEnvironment = files.pick(folder, "environment.yml", "environment.yaml") !== undefined;
  const condaReader = hasEnvironment ? await import("../python/conda.js") : undefined;
  const conda = await condaReader?.environmentForR(files, folder);
  const manifests = [description && file, lockFile, conda?.file, rStudio].filter((path) => path !== undefined);
  if (manifests.length === 0) return undefined;
  const lock = lockFile === undefined ? undefined : await files.json(lockFile, "lock");
  const fromConda = conda?.dependencies.filter(({ registry }) => registry === CRAN) ?? [];
  const declared = [...(description?.dependencies ?? []), ...fromConda];
  // conda calls R itself r-base.
  const isRuntime = ({ name }: Dependency): boolean => name === "R" || name === "base";
  const install = conda && condaReader?.condaInstaller({ files, path: folder, environments: [conda] })?.install([]);
  return {
    ...soleManager(lockFile ? "renv" : conda ? "conda" : null, lockFile),
    name: description?.name,
    manifests,
    runtimeVersion: plainVersion(textAt(lock, "R", "Version")) ?? declared.find(isRuntime)?.version,
    dependencies: declared.filter((dependency) => !isRuntime(dependency)),
    lockedVersion: async ({ name }) => plainVersion(textAt(lock, "Packages", name, "Version")),
    defaultCommands: defined({ install, ...(await commandsOf(files, folder, description?.name !== undefined)) }),
  };
}

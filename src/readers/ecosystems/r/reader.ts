// R. Most projects declare nothing, so their dependencies come from the code, and renv.lock only gives versions.

import { defined } from "../../../base/collections.js";
import type { ToolchainVersion } from "../../../base/terms.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { soleManager } from "../manager.js";
import { commandsOf } from "./commands.js";
import { readDescription } from "./description.js";
import { R_LANGUAGE } from "./language.js";
import { readLock } from "./lock.js";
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
  const lock = lockFile === undefined ? undefined : await readLock(files, lockFile);
  const fromConda = conda?.dependencies.filter(({ registry }) => registry?.id === CRAN.id) ?? [];
  const declared = [...(description?.dependencies ?? []), ...fromConda];
  const install = conda && condaReader?.condaInstaller({ files, path: folder, environments: [conda] })?.install([]);
  return {
    ...soleManager(lockFile ? "renv" : conda ? "conda" : null, lockFile),
    name: description?.name,
    manifests,
    ...lock,
    whyLockDiffers: async (dependency) => (dependency.file === file ? undefined : "unrelated"),
    toolchains: [...(lock?.toolchains ?? []), ...declared.filter(isR).flatMap(versionOfR)],
    dependencies: declared.filter((dependency) => !isR(dependency) && !comesWithR(dependency)),
    defaultCommands: defined({ install, ...(await commandsOf(files, folder, description?.name !== undefined)) }),
  };
}

/** conda calls R itself r-base. */
function isR({ name }: Dependency): boolean {
  return name === "R" || name === "base";
}

function comesWithR({ name }: Dependency): boolean {
  return R_LANGUAGE.importsAreDependencies?.except.includes(name) === true;
}

function versionOfR({ version, declared = "", file, line }: Dependency): ToolchainVersion[] {
  const kind = declared.includes(">") ? "minimum" : "pinned";
  return version === undefined ? [] : [{ id: "r", version, kind, file, line: line() }];
}

export * from "./programs.js";

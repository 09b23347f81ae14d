// R. Most projects declare nothing, so their dependencies come from the code, and renv.lock only gives versions.
import { defined } from "../../collections.js";
import { textAt } from "../../formats/values.js";
import type { Commands } from "../../report.js";
import type { Files } from "../../tree/files.js";
import { join } from "../../tree/paths.js";
import { plainVersion } from "../../versions.js";
import type { Dependency, Project } from "../ecosystem.js";
import { condaInstaller, environmentForR } from "../python/conda.js";
import { readDescription } from "./description.js";

export async function read(files: Files, folder: string): Promise<Project | undefined> {
  const file = files.pick(folder, "DESCRIPTION");
  const description = file === undefined ? undefined : await readDescription(files, file);
  const lockFile = files.pick(folder, "renv.lock");
  const rStudio = files.inFolder(folder).find(({ extension }) => extension === "rproj")?.path;
  const conda = await environmentForR(files, folder);
  const manifests = [description && file, lockFile, conda?.file, rStudio].filter((path) => path !== undefined);
  if (manifests.length === 0) return undefined;
  const lock = lockFile === undefined ? undefined : await files.json(lockFile, "lock");
  const fromConda = conda?.dependencies.filter(({ registry }) => registry === "cran") ?? [];
  const declared = [...(description?.dependencies ?? []), ...fromConda];
  // conda calls R itself r-base.
  const isRuntime = ({ name }: Dependency): boolean => name === "R" || name === "base";
  const install = conda && condaInstaller({ files, path: folder, environments: [conda] })?.install([]);
  return {
    name: description?.name,
    manifests,
    manager: lockFile ? "renv" : conda ? "conda" : null,
    isManagerFixed: lockFile !== undefined,
    lockFile,
    runtimeVersion: plainVersion(textAt(lock, "R", "Version")) ?? declared.find(isRuntime)?.version,
    dependencies: declared.filter((dependency) => !isRuntime(dependency)),
    lockedVersion: async ({ name }) => plainVersion(textAt(lock, "Packages", name, "Version")),
    defaultCommands: defined({ install, ...(await commandsOf(files, folder, description?.name !== undefined)) }),
  };
}

async function commandsOf(files: Files, folder: string, hasName: boolean): Promise<Commands> {
  const has = (name: string): boolean => files.pick(folder, name) !== undefined;
  const call = (isOffered: boolean, code: string): string | undefined =>
    isOffered ? `Rscript -e '${code}'` : undefined;
  // An analysis may have a DESCRIPTION only to list what it needs.
  const isPackage = hasName && has("NAMESPACE");
  const app = files.pick(folder, "app.R", "server.R");
  const isShiny = app !== undefined && /shiny/.test((await files.text(app, "source")) ?? "");
  const hasTests = files.folders.has(join(folder, "tests/testthat"));
  return defined({
    install: call(has("renv.lock"), "renv::restore()"),
    dev: call(isShiny, "shiny::runApp()"),
    build: call(has("_targets.R"), "targets::tar_make()") ?? (isPackage ? "R CMD build ." : undefined),
    test: call(hasTests, isPackage ? "testthat::test_local()" : 'testthat::test_dir("tests/testthat")'),
    lint: call(has(".lintr"), isPackage ? "lintr::lint_package()" : "lintr::lint_dir()"),
  });
}

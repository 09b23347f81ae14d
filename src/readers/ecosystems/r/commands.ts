import { defined } from "../../../base/collections.js";
import { join } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import type { Files } from "../../../tree/files.js";

export async function commandsOf(files: Files, folder: string, hasName: boolean): Promise<Commands> {
  const has = (name: string): boolean => files.pick(folder, name) !== undefined;
  const rscriptIf = (isOffered: boolean, code: string): string | undefined =>
    isOffered ? `Rscript -e '${code}'` : undefined;
  // An analysis may have a DESCRIPTION only to list what it needs.
  const isPackage = hasName && has("NAMESPACE");
  const app = files.pick(folder, "app.R", "server.R");
  const isShiny = app !== undefined && /shiny/.test((await files.text(app, "source")) ?? "");
  const hasTests = files.folders.has(join(folder, "tests/testthat"));
  return defined({
    install: rscriptIf(has("renv.lock"), "renv::restore()"),
    add: has("renv.lock") ? `Rscript -e 'renv::install(commandArgs(TRUE))'` : undefined,
    dev: rscriptIf(isShiny, "shiny::runApp()"),
    build: rscriptIf(has("_targets.R"), "targets::tar_make()") ?? (isPackage ? "R CMD build ." : undefined),
    test: rscriptIf(hasTests, isPackage ? "testthat::test_local()" : 'testthat::test_dir("tests/testthat")'),
    lint: rscriptIf(has(".lintr"), isPackage ? "lintr::lint_package()" : "lintr::lint_dir()"),
  });
}

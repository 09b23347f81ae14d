import { expect, test } from "vitest";
import { R } from "../../src/readers/ecosystems/r/index.js";
import { parserProperties } from "../properties.js";
import { ids, scan, technology, versions } from "../support.js";
import { commandsFor, importsOf } from "./reading.js";

const DESCRIPTION = `Package: tides
Description: Works with shiny,
    targets and more.
Depends: R (>= 4.1.0)
Imports:
    dplyr (>= 1.1.0),
#   targets,
    data.table(>= 1.14), stats
Suggests: testthat (>= 3.0.0)
`;

const renvLock = (packages: Record<string, string>) => ({
  R: { Version: "4.4.1" },
  Packages: Object.fromEntries(Object.entries(packages).map(([Package, Version]) => [Package, { Package, Version }])),
});

test("a package's DESCRIPTION gives its dependencies, and names no manager", async () => {
  const report = await scan({ DESCRIPTION, NAMESPACE: "", "tests/testthat/test-a.R": "" });
  expect(versions(report)).toEqual({ dplyr: "1.1.0", "data-table": "1.14", testthat: "3.0.0" });
  expect(technology(report, "data-table")?.evidence[0]).toMatchObject({ file: "DESCRIPTION", line: 8 });
  expect(report.packages).toMatchObject([{ name: "tides", packageManager: null, runtimeVersion: "4.1.0" }]);
  expect(report.commands).toEqual({ build: "R CMD build .", test: "Rscript -e 'testthat::test_local()'" });
});

test("renv.lock gives versions to what the code loads, and no technologies", async () => {
  const report = await scan({
    "renv.lock": renvLock({ shiny: "1.9.1", dplyr: "1.1.4", "data.table": "1.16.0" }),
    "app.R": "library(shiny)\n# library(data.table)\ndplyr::filter(x)\n",
  });
  expect(versions(report)).toEqual({ shiny: "1.9.1", dplyr: "1.1.4" });
  expect(report).toMatchObject({ ecosystem: "R", packageManager: "renv", confidence: "HIGH" });
  expect(report.commands).toEqual({
    install: "Rscript -e 'renv::restore()'",
    add: "Rscript -e 'renv::install(commandArgs(TRUE))'",
    dev: "Rscript -e 'shiny::runApp()'",
  });
});

test("an RStudio project is a package", async () => {
  const report = await scan({ "tides.Rproj": "Version: 1.0\n", "_targets.R": "library(targets)\n" });
  expect([report.ecosystem, report.packageManager, ids(report)]).toEqual(["R", null, ["targets"]]);
  expect(report.commands).toEqual({ build: "Rscript -e 'targets::tar_make()'" });
});

test("a conda environment with R and no Python makes an R package", async () => {
  const report = await scan({ "environment.yml": "name: tides\ndependencies: [r-base=4.4, r-dplyr=1.1.4, pandoc]\n" });
  expect(report.packages).toMatchObject([{ ecosystem: "R", packageManager: "conda", runtimeVersion: "4.4" }]);
  expect(versions(report)).toEqual({ dplyr: "1.1.4" });
  expect(report.commands).toEqual({ install: "conda env create -f environment.yml" });
});

test("another tool's DESCRIPTION is not", async () => {
  expect((await scan({ DESCRIPTION: "Name: signal\nDepends: octave (>= 6), shiny\n" })).packages).toEqual([]);
});

test("a broken renv.lock costs only its versions", async () => {
  const report = await scan({ "renv.lock": '{"Packages": {', "fit.R": "library(dplyr)\n" });
  expect(versions(report)).toEqual({ dplyr: null });
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "renv.lock" }]);
});

test("a bound may be wrapped at any space", async () => {
  const report = await scan({
    DESCRIPTION: "Package: a\nImports: dplyr (>=\n        1.1.0), ggplot2\n        (>= 3.0)\n",
  });
  expect(versions(report)).toEqual({ dplyr: "1.1.0", ggplot2: "3.0" });
});

test("Air formats where its settings are", async () => {
  const contents = { DESCRIPTION: "Package: ferry\n", "air.toml": "", "R/a.R": "a <- 1\n" };
  expect((await scan(contents)).commands).toEqual({ format: "air format ." });
  expect(await commandsFor(contents, "R/a.R")).toEqual({ format: "air format R/a.R" });
});

parserProperties("DESCRIPTION", DESCRIPTION);

test("the name of an argument is no package", () => {
  expect(importsOf(R, 'library(help = "shiny")\nlibrary(lib.loc="lib")\nlibrary(package = dplyr)\n')).toEqual([
    "dplyr",
  ]);
});

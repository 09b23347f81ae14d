import { shellWord } from "../../../base/quoting.js";
import type { Program } from "../program.js";

const R = "R|Rscript ...";

export const programs: readonly Program[] = [
  { call: `${R} *renv::restore*`, job: "install" },
  {
    call: `${R} *testthat::test_local*|*devtools::test*`,
    job: "test",
    forFile: packageTest,
    takes: /\/test[-_][^/]*\.[rR]$/,
  },
  {
    call: `${R} *testthat::test_*`,
    job: "test",
    forFile: (file) => rscript("testthat::test_file(", file),
    takes: /\/test[-_][^/]*\.[rR]$/,
  },
  { call: `${R} *lintr::lint*`, job: "lint", forFile: (file) => rscript("lintr::lint(", file), takes: /\.[rR]$/ },
  {
    call: `${R} *styler::style*`,
    job: "format",
    note: "rewrites",
    forFile: (file) => rscript("styler::style_file(", file),
    takes: /\.[rR]$/,
  },
  { call: "air format", flags: ["--check"], job: "check", isMinorLinter: true },
  {
    call: "air format",
    job: "format",
    note: "rewrites",
    command: "air format .",
    paths: ["air.toml", ".air.toml"],
    isStandalone: true,
    forFile: "air format FILE",
    takes: /\.[rR]$/,
  },
  { call: "R CMD check", job: "check" },
];

/** `start` is an R call up to its last argument, which is a string. */
function rscript(start: string, argument: string): string {
  return `Rscript -e ${shellWord(`${start}${JSON.stringify(argument)})`)}`;
}

/** `test_local` loads the package first. It picks files by their names, without "test-" and the extension. */
function packageTest(file: string): string {
  return rscript("testthat::test_local(filter = ", `^${file.replace(/^.*\/test[-_]|\.[rR]$/g, "")}$`);
}

import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { detectLanguage, detectStack } from "../src/index.js";
import { parserProperties } from "./properties.js";
import { type Contents, cli, commit, git, repo, write } from "./support.js";

const CACHE = ".ce-datascience/config.local.yaml";
const saved = (language: string) => ({ [CACHE]: `stack_profile:\n  language: ${language}\n` });

const detect = (contents: Contents) => detectLanguage(repo(contents));
const notebook = (kernelspec: object | undefined, ...cells: string[]) => ({
  metadata: { kernelspec },
  cells: cells.map((source) => ({ cell_type: "code", source: source.split(/(?<=\n)/) })),
});
const workflow = (step: string) => ({ ".github/workflows/ci.yml": `jobs:\n  a:\n    steps:\n      ${step}\n` });

const PYTHON_3 = { "fit.py": "import pandas\n" };
const R_3 = { "fit.R": "library(survival)\n" };
const PYTHON_5 = { "pyproject.toml": "", "src/a.py": "" };
const R_5 = { "a.Rproj": "", "R/a.R": "" };

test("every point has evidence", async () => {
  expect(
    await detect({ ...PYTHON_5, "uv.lock": "", "src/b.py": "import os\nfrom sklearn.svm import SVC\n", "a.R": "" }),
  ).toEqual({
    primary: "python",
    secondary: null,
    source: "auto",
    scores: { python: 8, r: 2 },
    activeFiles: { python: 2, r: 1 },
    likely: null,
    recommend: null,
    evidence: [
      { language: "python", points: 3, kind: "manifest", file: "pyproject.toml", detail: "a project file" },
      { language: "python", points: 2, kind: "marker", file: "uv.lock", detail: "a tool's file" },
      { language: "python", points: 2, kind: "source", file: "src/a.py", detail: "active code" },
      { language: "python", points: 1, kind: "import", file: "src/b.py", line: 2, detail: "imports sklearn" },
      { language: "r", points: 2, kind: "source", file: "a.R", detail: "active code" },
    ],
    diagnostics: [],
  });
});

test.each<[string, Contents, number, number]>([
  ["a manifest below the top, and the folder beside it", { "py/Pipfile": "", "py/.venv/": "" }, 5, 0],
  ["conda with Python", { "environment.yaml": "dependencies: [numpy]\n" }, 3, 0],
  ["conda with R and tools", { "environment.yml": "dependencies: [r-base, r-pysparklyr, pandoc]\n" }, 0, 0],
  ["a DESCRIPTION that depends on R", { DESCRIPTION: "Package: a\nDepends: stats,\n  R (>= 4)\n" }, 0, 3],
  ["one that does not", { DESCRIPTION: "Package: a\nDepends: Rcpp\n", "k8s/namespace": "" }, 0, 0],
  ["what renv writes", { "renv/activate.R": "", "renv/library/a/b.py": "" }, 0, 2],
  ["docs and build output", { "docs/requirements.txt": "", "site/build/a.py": "", "dist/a.R": "" }, 0, 0],
  ["any letter case", { "A.PY": "", "code/templates/b.RMD": "" }, 2, 2],
  ["names in strings and comments", { "a.py": '"""\nimport numpy\n"""\n', "a.R": "# library(dplyr)\n" }, 2, 2],
  ["the other language's names", { "a.py": "import arrow, numpyro\n", "a.R": "library(polars)\n" }, 2, 2],
  ["a notebook with no kernel", { "a.ipynb": notebook(undefined, "import numpy") }, 3, 0],
  ["a kernel known by name alone", { "a.ipynb": notebook({ name: "ir" }) }, 0, 2],
  ["another kernel", { "a.ipynb": notebook({ language: "julia" }, "import numpy") }, 0, 0],
  ["R cells", { "a.ipynb": notebook({ name: "python3" }, "%%R -i x\nlibrary(dplyr)") }, 2, 3],
  ["a cell that is a file's text", { "a.ipynb": notebook(undefined, "%%writefile a.txt\nimport numpy") }, 2, 0],
  [
    "the third notebook format",
    { "a.ipynb": { worksheets: [{ cells: [{ cell_type: "code", input: "import scipy" }] }] } },
    3,
    0,
  ],
  ["Quarto with both", { "a.qmd": "```{r}\nx\n```\nimport numpy\n```{python}\ny\n```\n" }, 2, 2],
  ["Quarto with a kernel", { "a.qmd": "---\njupyter: python3\n---\n" }, 2, 0],
  ["Quarto with Julia", { "a.qmd": "```{julia}\nx\n```\n" }, 0, 0],
  ["Quarto that only shows a chunk", { "a.qmd": "````md\n```{python}\nimport numpy\n```\n````\n" }, 0, 2],
  ["what stackprint.json excludes", { "stackprint.json": { exclude: ["old"] }, "old/a.py": "" }, 0, 0],
])("scores %s", async (_, contents, python, r) => {
  expect((await detect(contents)).scores).toEqual({ python, r });
});

test.each<[string, Contents, string]>([
  ["two strong scores", { ...PYTHON_5, ...R_5, "renv/": "" }, "both python"],
  ["a tie", { ...PYTHON_5, ...R_5 }, "both r"],
  ["one strong score", { ...R_5, "a.py": "" }, "r null"],
  ["3 against 5", { ...PYTHON_3, ...R_5 }, "r python"],
  ["3 against 5, with analysis", { "analysis/a.ipynb": notebook(undefined, "import numpy"), ...R_5 }, "both python"],
  ["3 against 4, by scripts", { "code/a.py": "import numpy", "a.R": "", "man/": "" }, "python r"],
  ["3 against 3, by CI", { ...PYTHON_3, ...R_3, ...workflow("- run: Rscript fit.R # not pytest") }, "r python"],
  ["CI that runs both", { ...PYTHON_3, ...R_3, ...workflow("- run: Rscript fit.R && python fit.py") }, "both r"],
  [
    "CI that runs neither",
    { ...PYTHON_3, ...R_3, ...workflow("- name: pytest\n        run: pip install pytest") },
    "both r",
  ],
  [
    "CLIF's layout",
    { "renv.lock": {}, "code/templates/R/a.R": "", "b.R": "", "a.py": "import numpy, clifpy" },
    "both python",
  ],
  ["that layout without clifpy", { "renv.lock": {}, "code/templates/R/a.R": "", ...PYTHON_3 }, "r python"],
  ["as many SAS files as others", { ...PYTHON_5, "a.sas": "" }, "python null"],
])("decides %s", async (_, contents, answer) => {
  const { primary, secondary, likely } = await detect(contents);
  expect([`${primary} ${secondary}`, likely]).toEqual([answer, null]);
});

test.each<[Contents, string | null]>([
  [PYTHON_3, "python"],
  [{ ...R_3, "a.py": "" }, "both"],
  [{ "requirements.txt": "" }, null],
])("says what loose scripts suggest: %j", async (contents, likely) => {
  expect(await detect(contents)).toMatchObject({ primary: "unknown", likely });
});

test("where SAS and Stata dominate, even a saved language is not used", async () => {
  const contents = { ...PYTHON_5, "a.sas": "", "b.DO": "", "c.ipynb": notebook({ language: "sas" }), ...saved("r") };
  expect(await detect(contents)).toMatchObject({ primary: "unknown", recommend: "method-sas-stata", likely: null });
});

describe("the saved language", () => {
  const inferred = (confidence: string) => `  inference: {language: {value: python, confidence: ${confidence}}}\n`;

  test.each([
    [`  language: R\n${inferred("high")}`, "r"],
    [`  language: null\n${inferred("high")}`, "python"],
    [`  language: julia\n${inferred("high")}`, "unknown"],
    [inferred("low"), "unknown"],
    ["  - language\n", "unknown"],
  ])("%j gives %s", async (profile, primary) => {
    const source = primary === "unknown" ? "auto" : "cached";
    expect(await detect({ [CACHE]: `stack_profile:\n${profile}` })).toMatchObject({ primary, source, diagnostics: [] });
  });

  test("outranks loose scripts, and a scan outranks it unless that is off", async () => {
    expect(await detect({ ...PYTHON_3, ...saved("r") })).toMatchObject({ primary: "r", likely: null });
    const folder = repo({ ...PYTHON_5, ...saved("both") });
    expect(await detectLanguage(folder)).toMatchObject({ primary: "python", source: "auto" });
    expect(await detectLanguage(folder, { off: true })).toMatchObject({ primary: "both", secondary: null });
  });

  test("a linked worktree uses the main checkout's, unless it has its own", async () => {
    const main = commit(repo({ ".gitignore": ".ce-datascience\n", ...saved("r") }));
    const linked = path.join(repo(), "linked");
    git(main, "worktree", "add", "--quiet", linked);
    expect((await detectLanguage(linked)).primary).toBe("r");
    expect((await detectLanguage(write(linked, saved("python")))).primary).toBe("python");
  });

  test("a broken file is named from the scanned folder", async () => {
    const root = commit(repo({ [CACHE]: "stack_profile: [\n", "notes/a.md": "" }));
    expect(await detectLanguage(path.join(root, "notes"))).toMatchObject({
      primary: "unknown",
      diagnostics: [{ code: "invalid-file", file: `../${CACHE}` }],
    });
  });

  // root reads every folder, and Windows has no such modes.
  test.skipIf(!process.getuid?.())("answers for a folder that cannot be read", async () => {
    const folder = path.join(commit(repo({ ...saved("r"), "private/a.py": "" })), "private");
    fs.chmodSync(folder, 0);
    const report = await detectLanguage(folder).finally(() => fs.chmodSync(folder, 0o700));
    expect(report).toMatchObject({ primary: "r", source: "cached", diagnostics: [{ code: "unreadable-file" }] });
  });
});

describe("bad and odd input", () => {
  test.each([
    ["cut off", '{"cells": ['],
    ["a list", "[1]"],
    ["binary", "\0\x01".repeat(100)],
    ["nested 100,000 deep", "[".repeat(1e5)],
  ])("a notebook that is %s costs only itself", async (_, text) => {
    expect(await detect({ ...R_5, "a.ipynb": text })).toMatchObject({
      primary: "r",
      diagnostics: [{ code: "invalid-file", file: "a.ipynb" }],
    });
  });

  test("a notebook's output is neither code nor too large", async () => {
    const cells = [{ cell_type: "code", source: 7, outputs: [{ text: "import numpy\n".repeat(2e6) }] }, null];
    expect(await detect({ "a.ipynb": { cells } })).toMatchObject({ scores: { python: 2 }, diagnostics: [] });
  });

  test("UTF-16 and CRLF change nothing", async () => {
    const text = Buffer.from("\uFEFF```{r}\r\nlibrary(brms)\r\n```\r\n", "utf16le");
    expect((await detect({ "a.Rmd": text })).evidence.at(-1)).toMatchObject({ line: 2, detail: "loads brms" });
  });

  test.skipIf(process.platform === "win32")("no link is followed out of the folder", async () => {
    const [outside, folder] = [repo({ ...PYTHON_3, ...saved("r") }), repo()];
    for (const name of ["fit.py", ".ce-datascience"]) fs.symlinkSync(path.join(outside, name), path.join(folder, name));
    const report = await detectLanguage(folder);
    expect([report.primary, report.scores.python, report.diagnostics.length]).toEqual(["unknown", 2, 2]);
  });
});

describe("the command", () => {
  test("prints two lines, and its notes apart", () => {
    const fields = "primary=unknown secondary=null source=auto";
    expect(cli(["lang", repo(R_3)])).toEqual({
      status: 0,
      stdout: `__CE_LANG__ ${fields}\n[method-language-detect] ${fields}\n`,
      stderr: `R 3/8
  +2  fit.R    active code
  +1  fit.R:1  loads survival
likely=r: too few signs to decide, but the scripts are in R.\n`,
    });
  });

  test("--json prints what the library returns", async () => {
    const folder = repo({ ...PYTHON_5, ...R_3 });
    expect(JSON.parse(cli(["lang", folder, "--json"]).stdout)).toStrictEqual(await detectLanguage(folder));
  });

  test("--language forces the answer", () => {
    expect(cli(["lang", repo(R_5), "--language", "both"]).stdout).toContain(
      "primary=both secondary=null source=manual",
    );
  });

  test.each([
    [["--language", "julia"], "julia"],
    [["missing", "--off"], "missing"],
    [["a.R"], "not a folder"],
  ])("refuses %j", (args, cause) => {
    const result = cli(["lang", ...args], { cwd: repo({ "a.R": "" }) });
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

parserProperties("a.qmd", "---\njupyter: ir\n---\n````md\n```{r}\n```\n````\n```{r fit}\nlibrary(dplyr)\n```\n", R_5);
parserProperties(
  "a.ipynb",
  JSON.stringify(notebook({ name: "python3" }, "import numpy\n", "%%R\ndplyr::n()"), null, 1),
);

test.each(["archive", "code/Archive", "_archive", "99_archived", "deprecated"])("%s is not active", async (folder) => {
  const report = await detect({ ...PYTHON_5, [`${folder}/old.R`]: "library(dplyr)\n", [`${folder}/renv.lock`]: "{}" });
  expect([report.primary, report.scores.r, report.activeFiles]).toEqual(["python", 0, { python: 1, r: 0 }]);
});

test("a folder that only has the word archive in its name is active", async () => {
  expect((await detect({ "archive_tools/a.R": "", "web-archive/b.R": "", "archive.R": "" })).activeFiles.r).toBe(3);
});

test("a notebook counts for each language that it holds", async () => {
  const report = await detect({ "a.ipynb": notebook(undefined, "%%R\n1"), "b.ipynb": notebook({ language: "julia" }) });
  expect(report.activeFiles).toEqual({ python: 1, r: 1 });
});

describe("where the table says both", () => {
  const scripts = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`R/${i}.R`, ""]));

  test.each([
    [19, null],
    [20, "r"],
  ])("%i R files against one in Python make likely %s", async (count, likely) => {
    expect(await detect({ ...PYTHON_5, "a.Rproj": "", ...scripts(count) })).toMatchObject({ primary: "both", likely });
  });

  test("the CLIF layout has no likely where both languages have code of their own", async () => {
    const clif = { "renv.lock": "{}", "code/templates/R/a.R": "", "pyproject.toml": "", "a.py": "import clifpy\n" };
    expect(await detect({ ...clif, ...scripts(30) })).toMatchObject({ primary: "both", likely: null });
  });

  test("in the CLIF layout, a language with code only among the templates is not the study's", async () => {
    const templates = { "renv.lock": "{}", "code/templates/R/a.R": "", "code/templates/Python/a.py": "import clifpy" };
    expect(await detect(templates)).toMatchObject({ primary: "both", likely: null });
    expect(await detect({ ...templates, "code/fit.py": "" })).toMatchObject({ primary: "both", likely: "python" });
    expect(cli(["lang", repo({ ...templates, "code/fit.Rmd": "" })]).stderr).toContain(
      "likely=r: both languages have templates, but the code outside code/templates/ is in R.",
    );
  });

  test("stderr gives the counts", () => {
    const { stderr } = cli(["lang", repo({ ...PYTHON_5, "a.Rproj": "", ...scripts(20) })]);
    expect(stderr).toContain("likely=r: both languages score, but the active files are 1 in Python and 20 in R.");
  });
});

test("a subfolder that gives unknown says what the root gives", async () => {
  const root = commit(repo({ ...R_5, "py/pyproject.toml": "", "py/archive/a.py": "" }));
  const { stdout, stderr } = cli(["lang", `${root}/R`]);
  expect(stdout).toMatch(/^__CE_LANG__ primary=unknown secondary=null source=auto\n.*\n$/);
  expect(stderr).toContain("The repository's root gives primary=r secondary=python.");
  expect((await detectLanguage(`${root}/R`, { off: true })).note).toBeUndefined();
  expect((await detectLanguage(commit(repo(R_3)))).note).toBeUndefined();
});

test("another ecosystem's broken manifest is no concern of the language", async () => {
  expect((await detect({ ...PYTHON_5, "package.json": "{" })).diagnostics).toEqual([]);
});

test.each(["<!DOCTYPE qgis>\n<qgis/>", '\uFEFF<?xml version="1.0"?>\n<qgis/>', "\n<qgis version='3'/>"])(
  "a .qmd file that holds %j is not Quarto",
  async (text) => {
    const folder = repo({ "requirements.txt": "", "a.py": "", "roads.qmd": text, "rivers.qmd": text });
    expect((await detectLanguage(folder)).activeFiles).toEqual({ python: 1, r: 0 });
    const { languages, technologies } = await detectStack(folder);
    expect([languages.map(({ name }) => name), technologies]).toEqual([["Python"], []]);
  },
);

test("a Quarto file may start with a comment", async () => {
  expect((await detect({ "a.qmd": "<!-- draft -->\n# Results\n" })).activeFiles).toEqual({ python: 0, r: 1 });
});

// The default commands that work only where the files hold what they need. Each gives undefined where they do not.
import { folderOf, join, nameOf } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import { at } from "../../../formats/values.js";
import { oncePerScan } from "../../../tree/files.js";
import { foldersHolding } from "../folders.js";
import type { Program, Workplace } from "../program.js";
import { settingsFlag, settingsUnknownToPytest } from "./django-settings.js";
import { pypiName } from "./requirement.js";

export const TEST_FILE = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests?)\.py$/;

const ASGI_FILES = ["main.py", "app.py", "api.py", "app/main.py", "app/app.py", "app/api.py"];
const ASGI_APP = /^app(?:: *\w+)? *= *(?:(?:fastapi\.)?FastAPI|Starlette|Litestar|\w*app(?:lication)?)\(/m;
// `flask run` looks in these files for an application or its factory.
const FLASK_FILES = ["wsgi.py", "app.py", "app/__init__.py"];
const FLASK_APP = /^(?:\w+ *= *(?:(?:flask\.)?Flask|create_app)\(|def create_app\((?:\)|\w+ *=))/m;
const MOST_SAMPLES = 3;
const MYPY_TARGETS = ["files", "packages", "modules"];
const STREAMLIT_FILES = ["streamlit_app.py", "app.py", "main.py"];

export const fastapiDev: Program["command"] = asgiCommand((file) => `fastapi dev ${shellPath(file)}`);
export const streamlitRun: Program["command"] = serverCommand(
  STREAMLIT_FILES,
  /^import streamlit\b/m,
  (file) => `streamlit run ${file}`,
);

export function uvicorn(flags = ""): Program["command"] {
  return asgiCommand((file) => `uvicorn ${shellWord(`${moduleName(file.replace(/^src\//, ""))}:app`)}${flags}`);
}

/** The application lies in one of the usual files, or in the project's own package. */
function asgiCommand(start: (file: string) => string): Program["command"] {
  return (place) => {
    const module = moduleOf(place);
    const own = [module, `src/${module}`].flatMap((home) => [`${home}/main.py`, `${home}/app.py`]);
    return serverCommand([...ASGI_FILES, ...(place.facts.name ? own : [])], ASGI_APP, start)(place);
  };
}

/** Flask finds an application in a few files by itself. One in the project's own package has to be named. */
export function flaskRun(place: Workplace): Promise<string | undefined> {
  const module = moduleOf(place);
  const start = (file: string): string =>
    FLASK_FILES.includes(file) ? "flask run" : `flask --app ${shellWord(module)} run`;
  return serverCommand([...FLASK_FILES, `${module}/__init__.py`], FLASK_APP, start)(place);
}

/** Starts the first of these files that holds an application. */
function serverCommand(
  names: string[],
  application: RegExp,
  start: (file: string) => string,
): (place: Workplace) => Promise<string | undefined> {
  return async ({ files, folder }) => {
    for (const name of names) {
      const file = join(folder, name);
      if (files.has(file) && application.test((await files.text(file, "source")) ?? "")) return start(name);
    }
    return undefined;
  };
}

/** pip and conda may not install the project itself, so only `python -m` lets the tests import it. */
export async function pytest({
  files,
  folder,
  facts: { manager, dependencies },
}: Workplace): Promise<string | undefined> {
  const command = manager === "pip" || manager === "conda" ? "python -m pytest" : "pytest";
  const settings = await settingsUnknownToPytest(files, folder);
  // pytest looks for its settings in and above the folder that it is given, and never below.
  const inner = files.pick(folder, "pytest.ini")
    ? undefined
    : files.pick(folder, "tests/pytest.ini", "test/pytest.ini");
  if (settings === undefined) return inner ? `${command} ${nameOf(folderOf(inner))}` : command;
  // Without the plugin, the tests are for manage.py to run.
  const hasPlugin = dependencies.some(({ name }) => pypiName(name) === "pytest-django");
  return hasPlugin ? `${command} --ds=${settings}` : undefined;
}

const foldersWithTests = oncePerScan((files) =>
  foldersHolding(files.find("*.py").filter(({ name }) => TEST_FILE.test(name))),
);

/** Discovery takes test*.py from the folder in which it starts, and enters only the folders that are packages. */
export async function unittest(place: Workplace): Promise<string | undefined> {
  const { files, folder } = place;
  if (!foldersWithTests(files, "").has(folder)) return undefined;
  // Tests that are written for pytest import unittest too, for its mocks.
  if (files.pick(folder, "conftest.py", "pytest.ini") || (await settingOf(place, "pytest"))) return undefined;
  for (const name of ["tests", "test", "."]) {
    const home = join(folder, name);
    const first = files.inFolder(home).find((file) => /^test.*\.py$/.test(file.name));
    const text = (first && (await files.source(first.path))) ?? "";
    if (!/\bunittest\b/.test(text) || /\bpytest\b/.test(text)) continue;
    return name === "." || files.pick(home, "__init__.py")
      ? "python -m unittest"
      : `python -m unittest discover -s ${name}`;
  }
  return undefined;
}

/**
 * Many projects have tests for pytest and list it nowhere. The setup adds it to pip's environment, and uv brings it for
 * one run. Other managers would write it into the manifest.
 */
export async function undeclaredPytest({ files, folder, facts }: Workplace): Promise<string | undefined> {
  const command = facts.venv ? `${facts.launcher}python -m pytest` : "uv run --with pytest python -m pytest";
  if (!(facts.venv || facts.launcher === "uv run") || !foldersWithTests(files, "").has(folder)) return undefined;
  const tests = ["tests", "test", "tests/unit", "."].flatMap((name) =>
    files.inFolder(join(folder, name)).filter((file) => /^test_.*\.py$/.test(file.name)),
  );
  for (const { path } of tests.slice(0, MOST_SAMPLES)) {
    if (/^(?:import pytest|def test_|class Test\w*:)/m.test(await files.glance(path))) return command;
  }
  return undefined;
}

const SAMPLE_PROJECT = /^(?:examples?|demo|samples?|sandbox|tests?)(?:[_-]?(?:project|proj|app|site))?$/;

/** A task of the package's only manage.py, which may lie one folder down. */
export function manage(task: string): Program["command"] {
  return async ({ files, folder }) => {
    const below = files.find("manage.py").filter((file) => file.folder !== "." && folderOf(file.folder) === folder);
    const script = files.pick(folder, "manage.py") ?? (below.length === 1 ? below[0]?.path : undefined);
    const settings = script && (await settingsFlag(files, script, task === "test"));
    if (script === undefined || settings === undefined) return undefined;
    const home = files.relative(folder, folderOf(script));
    // A reusable app's sample project may run its tests, but serving it is not working on the product.
    if (task !== "test" && SAMPLE_PROJECT.test(home)) return undefined;
    // Django looks for tests from the current folder, unless it is given another.
    const start = task === "test" && home !== "." ? ` ${shellPath(`${home}/`)}` : "";
    return `python ${shellPath(join(home, "manage.py"))} ${task}${start}${settings}`;
  };
}

/** Black is not offered where Ruff's formatter has settings. */
export async function black(place: Workplace): Promise<string | undefined> {
  return (await settingOf(place, "ruff", "format")) ? undefined : "black .";
}

/** A path on the command line would override the files that the settings name. */
export async function mypy(place: Workplace): Promise<string> {
  return (await namesMypyTargets(place)) ? "mypy" : `mypy ${codeFolder(place)}`;
}

/** With nothing to check, mypy prints its usage and fails. */
export async function mypyHasTarget(place: Workplace, words: readonly string[]): Promise<boolean> {
  return words.length > 1 || namesMypyTargets(place);
}

async function namesMypyTargets(place: Workplace): Promise<boolean> {
  const { files, folder } = place;
  const own = files.pick(folder, "mypy.ini", ".mypy.ini");
  const inToml = own ? undefined : await settingOf(place, "mypy");
  if (inToml) return MYPY_TARGETS.some((key) => at(inToml, key));
  const ini = own ?? files.pick(folder, "setup.cfg");
  const sections = ((ini && (await files.text(ini))) ?? "").split(/^\[/m);
  const settings = sections.find((section) => section.startsWith("mypy]")) ?? "";
  return MYPY_TARGETS.some((key) => new RegExp(`^${key} *[=:]`, "m").test(settings));
}

/** In ".", mypy stops at two files with one module name, such as a conftest.py in each of two folders. */
function codeFolder(place: Workplace): string {
  const { files, folder } = place;
  const holdsCode = (name: string): boolean => foldersWithCode(files, "").has(join(folder, name));
  return shellWord(["src", moduleOf(place), "app"].find(holdsCode) ?? ".");
}

/** The module that a project of this name usually has. */
function moduleOf({ facts }: Workplace): string {
  return (facts.name ?? "app").toLowerCase().replace(/[-.]/g, "_");
}

const foldersWithCode = oncePerScan((files) => foldersHolding(files.find("*.py")));

async function settingOf({ files, folder }: Workplace, ...keys: string[]): Promise<unknown> {
  const file = files.pick(folder, "pyproject.toml");
  return file && at(await files.toml(file), "tool", ...keys);
}

export function moduleName(file: string): string {
  return file.replace(/\.py$/, "").replaceAll("/", ".");
}

// Which settings module a manage.py needs to be told.
import { folderOf, isWithin, join, nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Files } from "../../../tree/files.js";

const FOR_DEVELOPMENT = ["local", "dev", "development"];
const FOR_TESTS = ["test", "testing", "tests", ...FOR_DEVELOPMENT];
const DEFAULT_MODULE = /DJANGO_SETTINGS_MODULE["'][\s,\]=]{1,80}["']([\w.]+)["']/;
/** An import of anything but Django and the standard modules of its template. That code may choose the settings. */
const OTHER_IMPORT = /^[ \t]*(?:from|import) (?!(?:django|os|sys|pathlib|dotenv|__future__)\b)/m;

/**
 * " --settings=site.settings.test" where manage.py finds no settings by itself, and "" where it does. Undefined if it
 * needs the flag and no module has a usual name for the purpose.
 */
export async function settingsFlag(files: Files, script: string, isForTests: boolean): Promise<string | undefined> {
  if (await findsSettings(files, script)) return "";
  const home = folderOf(script);
  const modulesNamed = (name: string): string[] =>
    files
      .find(`${name}.py`)
      .filter(({ folder }) => nameOf(folder) === "settings" && isWithin(home, folder))
      .map(({ path }) => files.relative(home, path).slice(0, -".py".length).replaceAll("/", "."));
  const [module] = (isForTests ? FOR_TESTS : FOR_DEVELOPMENT).flatMap(modulesNamed);
  return module && ` ${shellWord(`--settings=${module}`)}`;
}

async function findsSettings(files: Files, script: string): Promise<boolean> {
  const home = folderOf(script);
  const code = ((await files.keptSource(script)) ?? "").replace(/^[ \t]*#.*/gm, "");
  if (!code.includes("execute_from_command_line") || OTHER_IMPORT.test(code)) return true;
  for (const { name, path } of code.includes("dotenv") ? files.inFolder(home) : []) {
    if (name.includes(".env") && (await files.glance(path)).includes("DJANGO_SETTINGS_MODULE")) return true;
  }
  const [, module] = DEFAULT_MODULE.exec(code) ?? [];
  if (!module) return /settings/i.test(code);
  // When settings.py is split into a package, manage.py is often left naming that package, which is empty.
  const init = files.pick(join(home, module.replaceAll(".", "/")), "__init__.py");
  return !init || (await files.glance(init)).trim() !== "";
}

const PYTEST_FILES = ["pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini", "conftest.py", "tests/conftest.py"];

/** The module that a folder's manage.py names, where none of pytest's own files sets Django up. */
export async function settingsUnknownToPytest(files: Files, folder: string): Promise<string | undefined> {
  const script = files.pick(folder, "manage.py");
  const [, module] = (script && DEFAULT_MODULE.exec((await files.keptSource(script)) ?? "")) || [];
  for (const file of module ? PYTEST_FILES.flatMap((name) => files.pick(folder, name) ?? []) : []) {
    // Letter case counts: `django_settings_module` is a setting of django-stubs, which pytest does not read.
    if (/DJANGO_SETTINGS_MODULE|--ds\b|settings\.configure/.test(await files.glance(file))) return undefined;
  }
  return module;
}

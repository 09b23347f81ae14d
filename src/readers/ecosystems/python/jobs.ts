// What the usual programs of a Python project do.
import { folderOf, isWithin, join } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import type { Launcher, Program, Workplace } from "../program.js";

const SOURCE = /\.pyi?$/;
const TEST_FILE = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests?)\.py$/;
const MANAGE = "manage.py|django-admin";
const CHECK_ONLY = ["--check", "--check-only", "--diff", "-c"];
const RUFF = { forFile: "ruff check FILE", takes: SOURCE } as const;

export const programs: readonly Program[] = [
  { call: "uv|poetry|pdm|hatch|flit publish", job: "deploy" },
  { call: "pip|pip3 install", job: "install", addsPackages: true },
  { call: "uv|poetry|pdm|pipenv|pixi install|sync", job: "install" },
  { call: "uv pip install|sync", job: "install" },
  { call: "uv|poetry|pdm|hatch|flit|maturin build", job: "build" },
  { call: "setup.py build_ext", job: "build" },
  { call: "maturin develop", job: "build" },

  { call: "ptw|pytest-watch", job: "test", note: "watches" },
  { call: "pytest|py.test", job: "test", forFile: "python -m pytest FILE", takes: TEST_FILE, keeps: ["--ds=", "-c="] },
  { call: "unittest", job: "test", forFile: "python -m unittest FILE", takes: TEST_FILE },
  { call: `${MANAGE} test`, job: "test", forFile: djangoTest, takes: TEST_FILE, keeps: ["--settings="] },
  { call: "hatch test", job: "test", forFile: "hatch test FILE", takes: TEST_FILE, isStandalone: true },
  { call: "nose2|nosetests|trial|stestr", job: "test" },

  { call: "ruff format", flags: CHECK_ONLY, job: "check" },
  { call: "ruff format", job: "format", note: "rewrites", forFile: "ruff format FILE", takes: SOURCE },
  { call: "ruff", flags: ["--fix"], job: "lint-fix", note: "rewrites", ...RUFF },
  { call: "ruff", job: "lint", actions: ["astral-sh/ruff-action", "chartboost/ruff-action"], ...RUFF },
  { call: "flake8", job: "lint", forFile: "flake8 FILE", takes: SOURCE },
  { call: "pylint", job: "lint", forFile: "pylint FILE", takes: SOURCE, keeps: ["--rcfile="] },
  { call: "pyflakes|pycodestyle", job: "lint" },
  { call: "black|isort", flags: CHECK_ONLY, job: "check" },
  { call: "black", job: "format", note: "rewrites", forFile: "black FILE", takes: SOURCE },
  { call: "isort|yapf|autopep8", job: "format", note: "rewrites" },
  { call: "mypy|pyright|basedpyright|pytype", job: "typecheck" },
  { call: "ty|pyrefly|pyre check", job: "typecheck" },
  { call: "bandit|pydocstyle|deptry|vulture|pip-audit|djlint", job: "check" },
  { call: `${MANAGE} check`, job: "check" },
  { call: `${MANAGE} makemigrations`, flags: ["--check"], job: "check" },

  { call: `${MANAGE} runserver`, job: "dev", note: "watches" },
  { call: "flask|streamlit run", job: "dev" },
  { call: "fastapi dev", job: "dev", note: "watches" },
  { call: "uvicorn", flags: ["--reload"], job: "dev", note: "watches" },
  { call: "uvicorn|gunicorn|hypercorn|daphne", job: "start" },
  { call: `${MANAGE} flush|reset_db`, job: "drop-data" },
  { call: `${MANAGE} migrate`, job: "migrate" },
  { call: "alembic upgrade", job: "migrate" },
  { call: "flask db upgrade", job: "migrate" },
  { call: `${MANAGE} collectstatic|compilemessages`, job: "generate" },
];

const scripts = /(?:\.toml|pipfile)$/i;

export const launchers: readonly Launcher[] = [
  {
    call: "uv|poetry|pdm|pipenv|hatch|pixi|rye|conda run",
    scripts,
    startsPrograms: true,
    folderFlags: ["--directory"],
  },
  { call: "poe|pdm", scripts },
  { call: "python|python3|uvx|pipx|coverage", startsPrograms: true },
];

/** Django takes a test module by its dotted name, from the folder of manage.py. */
function djangoTest(file: string, { files, folder }: Workplace): string | undefined {
  const home = files
    .ancestors(folderOf(join(folder, file)))
    .find((at) => isWithin(folder, at) && files.pick(at, "manage.py"));
  if (home === undefined) return undefined;
  const module = files.relative(home, join(folder, file)).replace(/\.py$/, "").replaceAll("/", ".");
  return `python ${shellPath(join(files.relative(folder, home), "manage.py"))} test ${shellWord(module)}`;
}

// What the usual programs of a Python project do.
import { isNotInstalled } from "../locks.js";
import type { Launcher, Program, Tools } from "../program.js";
import * as defaults from "./defaults.js";
import { installCommands } from "./hatch.js";
import { djangoTests, pytestFlags } from "./test-files.js";

export { frameworksOf } from "./test-files.js";

const takes = /\.pyi?$/;
const TEST = { job: "test", takes: defaults.TEST_FILE, takesSeveral: true } as const;
const MANAGE = "manage.py|django-admin";
/** A project may list only a framework that brings Django. */
const DJANGO = { packages: ["django", "djangorestframework", "django-ninja", "wagtail"] };
const BLACK_STYLE =
  "-l= --line-length= -S --skip-string-normalization -C --skip-magic-trailing-comma --config= --preview".split(" ");
const CHECK_ONLY = ["--check", "--check-only", "--diff", "-c"];
/** With this flag, a linter passes whatever it finds. */
const NEVER_FAILS = "--exit-zero";
const RUFF = { packages: ["ruff"], forFile: "ruff check FILE", takes };
const FORMAT = { job: "format", note: "rewrites", takes } as const;

const CHOOSING_GROUPS = ["--all-extras", "--all-groups", "--extra=", "--extras=", "-E=", "--group=", "--with=", "-G="];

const PDM_HOOKS = ["pre_install", "post_install", "pre_lock", "post_lock"];

export const programs: readonly Program[] = [
  { call: "uv|poetry|pdm|hatch|flit publish", job: "deploy" },
  { call: "pip|pip3 install", job: "install", addsPackages: true, onlyInCi: "--user|--break-system-packages" },
  { call: "pdm install|sync", job: "install", keeps: CHOOSING_GROUPS, hooks: PDM_HOOKS },
  { call: "uv|poetry|pipenv|pixi install|sync", job: "install", keeps: CHOOSING_GROUPS },
  { call: "hatch env create", job: "install", sideCommands: installCommands },
  { call: "uv pip install|sync", job: "install" },
  { call: "pdm build", job: "build", hooks: ["pre_build", "post_build"] },
  { call: "uv|poetry|hatch|flit|maturin build", job: "build" },
  { call: "setup.py build_ext", job: "build" },
  { call: "maturin develop", job: "build" },

  // What is left of a task that only passes its arguments on, when it is given none.
  { call: "uv|poetry|pdm|pipenv run $", job: "start", worksIn: () => false },
  // setuptools 72 removed this command.
  { call: "setup.py test", job: "test", worksIn: () => false },
  // These find the tests, and run none.
  {
    call: "pytest|py.test",
    flags: ["--collect-only", "--co", "--setup-only", "--setup-plan", "--fixtures"],
    job: "check",
  },
  { call: "ptw|pytest-watch", job: "test", note: "watches" },
  {
    call: "pytest|py.test",
    ...TEST,
    command: defaults.pytest,
    packages: ["pytest", "pytest-django", "pytest-cov", "pytest-asyncio", "pytest-xdist"],
    forFile: "python -m pytest FILE",
    framework: "pytest",
    flagsFor: pytestFlags,
    needsDownload: ({ dependencies }) =>
      dependencies.some(({ name }) => name === "pytest-playwright") ? "playwright install" : undefined,
    keeps: ["--ds=", "-c="],
  },
  {
    call: `${MANAGE} test`,
    ...TEST,
    ...DJANGO,
    command: defaults.manage("test"),
    forTests: djangoTests,
    keeps: ["--settings="],
  },
  { call: "unittest", ...TEST, command: defaults.unittest, forFile: "python -m unittest FILE" },
  { call: "pytest", ...TEST, command: defaults.undeclaredPytest, isStandalone: true },
  { call: "hatch test", ...TEST, forFile: "hatch test FILE", framework: "pytest", isStandalone: true },
  { call: "nose2|nosetests|trial|stestr", job: "test" },

  { call: "isort", flags: CHECK_ONLY, job: "check", isMinorLinter: true },
  { call: "black", flags: CHECK_ONLY, job: "check", isMinorLinter: true, checksFormat: true },
  { call: "black", ...FORMAT, keeps: BLACK_STYLE, command: defaults.black, packages: ["black"], forFile: "black FILE" },
  { call: "ruff format", flags: CHECK_ONLY, job: "check", isMinorLinter: true, checksFormat: true },
  {
    call: "ruff format",
    ...FORMAT,
    keeps: ["--line-length=", "--config=", "--preview"],
    command: "ruff format .",
    packages: ["ruff"],
    forFile: "ruff format FILE",
  },
  { call: "isort", job: "format", note: "rewrites" },
  { call: "yapf|autopep8", flags: ["-i", "--in-place", "-ir", "-ri"], job: "format", note: "rewrites" },
  { call: "yapf|autopep8", job: "check", isMinorLinter: true },
  { call: "ruff", flags: ["--fix"], job: "lint-fix", note: "rewrites", command: "ruff check --fix .", ...RUFF },
  {
    call: "ruff",
    job: "lint",
    actions: ["astral-sh/ruff-action", "chartboost/ruff-action"],
    command: "ruff check .",
    ...RUFF,
  },
  // Without settings, it would also check the virtual environment.
  {
    call: "flake8",
    job: "lint",
    command: "flake8",
    packages: ["flake8"],
    paths: [".flake8", "setup.cfg", "tox.ini"],
    onlyInCi: NEVER_FAILS,
    forFile: "flake8 FILE",
    takes,
  },
  { call: "pylint", job: "lint", forFile: "pylint FILE", takes, keeps: ["--rcfile="], onlyInCi: NEVER_FAILS },
  { call: "pyflakes|pycodestyle", job: "lint" },
  { call: "mypy", job: "typecheck", command: defaults.mypy, worksIn: defaults.mypyHasTarget, packages: ["mypy"] },
  { call: "pyright", job: "typecheck", command: "pyright", packages: ["pyright"] },
  { call: "basedpyright", job: "typecheck", command: "basedpyright", packages: ["basedpyright"] },
  { call: "ty check", job: "typecheck", command: "ty check", packages: ["ty"] },
  { call: "pyrefly|pyre check", job: "typecheck" },
  { call: "bandit|pydocstyle|deptry|vulture|pip-audit|djlint", job: "check" },
  { call: `${MANAGE} check`, job: "check", ...DJANGO },
  { call: `${MANAGE} makemigrations`, flags: ["--check"], job: "check", ...DJANGO },

  { call: `${MANAGE} runserver`, job: "dev", note: "watches", ...DJANGO, command: defaults.manage("runserver") },
  { call: "fastapi dev", job: "dev", note: "watches", command: defaults.fastapiDev, packages: ["fastapi[standard]"] },
  {
    call: "uvicorn",
    flags: ["--reload"],
    job: "dev",
    note: "watches",
    command: defaults.uvicorn(" --reload"),
    packages: ["uvicorn"],
  },
  { call: "flask run", job: "dev", command: defaults.flaskRun, packages: ["flask"] },
  { call: "streamlit run", job: "dev", command: defaults.streamlitRun, packages: ["streamlit"] },
  { call: "uvicorn", job: "start", command: defaults.uvicorn(), packages: ["uvicorn"] },
  { call: "gunicorn|hypercorn|daphne", job: "start" },
  { call: `${MANAGE} flush|reset_db`, job: "drop-data" },
  { call: `${MANAGE} migrate ... zero`, job: "drop-data" },
  { call: `${MANAGE} sqlflush`, job: "drop-data" },
  // These only print what a migration would do.
  { call: `${MANAGE} migrate`, flags: ["--check", "--plan"], job: "check" },
  { call: "alembic|flask ... upgrade|downgrade", flags: ["--sql"], job: "check" },
  { call: `${MANAGE} migrate`, job: "migrate", ...DJANGO, command: defaults.manage("migrate") },
  { call: "alembic downgrade", job: "drop-data" },
  {
    call: "alembic upgrade",
    job: "migrate",
    command: "alembic upgrade head",
    packages: ["alembic"],
    paths: ["alembic.ini"],
  },
  { call: "flask db downgrade", job: "drop-data" },
  { call: "flask db upgrade", job: "migrate" },
  { call: `${MANAGE} collectstatic|compilemessages`, job: "generate", ...DJANGO },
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
  { call: "python3.9|python3.10|python3.11|python3.12|python3.13|python3.14", startsPrograms: true, isExtra: true },
];

export const withoutHooks: Tools["withoutHooks"] = ({ facts }) => (facts.manager === "pdm" ? "--skip=:all" : undefined);

export const launcherSetsPath = true;

/** Doctests may be all that there is. */
export const tests: Tools["tests"] = { path: /test|spec/i, text: /^ *>>> /m };

/** With a lock file, which shows all that is installed. `uv run --with ruff` brings the tool itself. */
export const lacksProgram: Tools["lacksProgram"] = async (place, program, words) =>
  place.facts.lockFile !== undefined &&
  /^(?:pytest|ruff|black|flake8|isort|pylint|mypy|pyright)$/.test(program) &&
  /^(?:uv|poetry|pdm|pipenv) run (?!.*--with)/.test(words.join(" ")) &&
  isNotInstalled(place, program);

// The programs that do each job, and what must be there for them to work.

import { join } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import type { PythonFolder } from "./folder.js";

interface Program {
  job: keyof Commands;
  /** The dependency that provides it. */
  from: string;
  /** Undefined where the files do not show that it will work. */
  command: string | ((folder: PythonFolder) => string | undefined | Promise<string | undefined>);
}

const ASGI_FILES = ["main.py", "app.py", "api.py", "app/main.py", "app/app.py", "app/api.py"];
const FASTAPI_APP = /^app(?:: *\w+)? *= *(?:fastapi\.)?FastAPI\(/m;
// `flask run` looks in these files for an application or its factory.
const FLASK_FILES = ["wsgi.py", "app.py", "app/__init__.py"];
const FLASK_APP = /^(?:\w+ *= *(?:(?:flask\.)?Flask|create_app)\(|def create_app\((?:\)|\w+ *=))/m;

/** For each job, the first that is declared and will work is used. */
export const PROGRAMS: readonly Program[] = [
  { job: "dev", from: "django", command: manage("runserver") },
  { job: "dev", from: "fastapi[standard]", command: serve(ASGI_FILES, FASTAPI_APP, (file) => `fastapi dev ${file}`) },
  { job: "dev", from: "uvicorn", command: serve(ASGI_FILES, FASTAPI_APP, uvicorn) },
  { job: "dev", from: "flask", command: serve(FLASK_FILES, FLASK_APP, () => "flask run") },
  {
    job: "dev",
    from: "streamlit",
    command: serve(
      ["streamlit_app.py", "app.py", "main.py"],
      /^import streamlit\b/m,
      (file) => `streamlit run ${file}`,
    ),
  },
  { job: "test", from: "pytest", command: "pytest" },
  { job: "test", from: "pytest-django", command: "pytest" },
  { job: "test", from: "pytest-cov", command: "pytest" },
  { job: "test", from: "django", command: manage("test") },
  { job: "lint", from: "ruff", command: "ruff check ." },
  { job: "lint", from: "flake8", command: flake8 },
  {
    job: "format",
    from: "black",
    command: ({ pyproject }) => (pyproject?.at("tool", "ruff", "format") ? undefined : "black ."),
  },
  { job: "format", from: "ruff", command: "ruff format ." },
  {
    job: "typecheck",
    from: "mypy",
    command: ({ pyproject }) => (pyproject?.at("tool", "mypy", "files") ? "mypy" : "mypy ."),
  },
  { job: "typecheck", from: "pyright", command: "pyright" },
  { job: "typecheck", from: "basedpyright", command: "basedpyright" },
  { job: "typecheck", from: "ty", command: "ty check" },
];

function manage(task: string): Program["command"] {
  return ({ files, path }) => {
    const script = ["manage.py", "src/manage.py"].find((name) => files.pick(path, name));
    // From another folder, Django's runner would find no tests.
    return script === "manage.py" || (script && task !== "test") ? `python ${script} ${task}` : undefined;
  };
}

/** Starts the first of these files that holds an application. */
function serve(names: string[], application: RegExp, start: (file: string) => string): Program["command"] {
  return async ({ files, path }) => {
    for (const name of names) {
      const file = join(path, name);
      const isListed = files.pick(path, name) === file;
      if (isListed && application.test((await files.text(file, "source")) ?? "")) return start(name);
    }
    return undefined;
  };
}

/** Without settings, it would also check the virtual environment. */
function flake8({ files, path }: PythonFolder): string | undefined {
  return files.pick(path, ".flake8", "setup.cfg", "tox.ini") && "flake8";
}

function uvicorn(file: string): string {
  return `uvicorn ${file.replace(/\.py$/, "").replace("/", ".")}:app --reload`;
}

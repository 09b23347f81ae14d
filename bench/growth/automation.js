// Made-up repositories that grow in CI jobs and steps, compose services, or the tasks of a runner.
import { keyed, lines, times } from "../made-up.js";

const PROJECT = {
  "pyproject.toml": '[project]\nname = "app"\ndependencies = ["pytest", "ruff", "tox", "nox"]\n',
  "main.py": "\n",
};
const LINT = "ruff check src";

/**
 * An answer names one command for a job, however many there are. So the only linter stands last in `file`, and
 * finding it there shows that all before it was read. Services are all listed, and are counted.
 */
const scan = (file, write, services = () => 0) => ({
  files: (size) => ({ ...(file !== "package.json" && PROJECT), [file]: write(size) }),
  questions: (size) => [
    {
      label: "scan",
      args: ["scan"],
      count: (json) => [json.tasks.find(({ job }) => job === "lint")?.file, json.services.length],
      expected: [file, services(size)],
    },
  ],
});

/** Size N is N tasks that run tests, each needing the one at half its number, and a task that needs them all. */
const runner = (file, write, head = "") =>
  scan(file, (size) => {
    const tests = times(size, (i) => [`test-${i}`, `pytest tests/t${i}`, i ? [`test-${i >> 1}`] : []]);
    const tasks = [...tests, ["test", "pytest", tests.map(([name]) => name)], ["lint", LINT, []]];
    return head + lines(tasks, (task) => write(...task));
  });

/** Size N is N jobs with a test step and a database each, and a last job with N steps. */
const ci = (file, write, services = (size) => size + 1) =>
  scan(
    file,
    (size) => {
      const steps = times(size, (i) => `pytest tests/t${i}`);
      const jobs = [...steps.map((step) => [step]), [...steps, LINT]];
      return write(jobs.map((run, i) => ({ name: `test${i}`, image: `postgres:16.${i}`, run })));
    },
    services,
  );

export const AUTOMATION = {
  "GitHub Actions": ci(
    ".github/workflows/ci.yml",
    (jobs) =>
      `on: [push, pull_request]\njobs:\n${lines(jobs, ({ name, image, run }) => `  ${name}:\n    runs-on: ubuntu-latest\n    services: { db: { image: "${image}" } }\n    steps:\n${lines(run, (step) => `      - run: ${step}`)}`)}`,
  ),
  "GitLab CI": ci(
    ".gitlab-ci.yml",
    (jobs) =>
      `.base:\n  image: python:3.12\n${lines(jobs, ({ name, image, run }) => `${name}:\n  extends: .base\n  services: ["${image}"]\n  script:\n${lines(run, (step) => `    - ${step}`)}`)}`,
  ),
  CircleCI: ci(
    ".circleci/config.yml",
    (jobs) =>
      `version: 2.1\njobs:\n${lines(jobs, ({ name, image, run }) => `  ${name}:\n    docker: [{ image: "cimg/python:3.12" }, { image: "${image}" }]\n    steps:\n${lines(run, (step) => `      - run: ${step}`)}`)}workflows:\n  all:\n    jobs:\n${lines(jobs, ({ name }) => `      - ${name}`)}`,
  ),
  // Travis is read as one job, so it grows in steps alone.
  "Travis CI": scan(
    ".travis.yml",
    (size) =>
      `language: python\nscript:\n${lines([...times(size, (i) => `pytest tests/t${i}`), LINT], (step) => `  - ${step}`)}`,
  ),
  Compose: {
    files: (size) => ({
      ...PROJECT,
      "compose.yaml": `services:\n${lines(times(size, Number), (i) => `  db${i}:\n    image: postgres:16.${i}\n    ports: ["${5000 + i}:5432"]`)}`,
    }),
    questions: (size) => [{ label: "scan", args: ["scan"], count: ({ services }) => services.length, expected: size }],
  },
  make: runner("Makefile", (name, run, needs) => `.PHONY: ${name}\n${name}: ${needs.join(" ")}\n\t${run}`),
  just: runner("justfile", (name, run, needs) => `${name}: ${needs.join(" ")}\n    ${run}`),
  Task: runner(
    "Taskfile.yml",
    (name, run, needs) => `  ${name}:\n    deps: [${needs}]\n    cmds: [${run}]`,
    "version: '3'\ntasks:\n",
  ),
  mise: runner(
    "mise.toml",
    (name, run, needs) => `[tasks.${name}]\ndepends = ${JSON.stringify(needs)}\nrun = "${run}"`,
  ),
  // Only 200 environments are read, so tox grows in commands and in the names of its list.
  tox: scan(
    "tox.ini",
    (size) =>
      `[tox]\nenvlist =\n${lines(times(size, Number), (i) => `  py-${i}`)}[testenv]\ncommands =\n${lines(times(size, Number), (i) => `  pytest tests/t${i}`)}[testenv:lint]\ncommands = ${LINT}\n`,
  ),
  nox: runner(
    "noxfile.py",
    (name, run) =>
      `@nox.session\ndef ${name.replace("-", "_")}(session):\n    session.run("${run.replaceAll(" ", '", "')}")\n`,
    "import nox\n",
  ),
  Rake: runner("Rakefile", (name, run, needs) => `task "${name}" => ${JSON.stringify(needs)} do\n  sh "${run}"\nend`),
  "npm scripts": scan("package.json", (size) => ({
    scripts: {
      ...keyed(
        times(size, (i) => `test:${i}`),
        (name) => `vitest run ${name}`,
      ),
      test: "run-s test:*",
      lint: "eslint .",
    },
  })),
};

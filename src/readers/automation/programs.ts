// Programs and launchers that belong to no one ecosystem.

import type { Launcher, Program } from "../ecosystems/program.js";
import { HARMFUL_PROGRAMS } from "./harm/programs.js";
import { hookCommands } from "./pre-commit.js";

/** Programs that a machine must have where a script calls them: no package of a repository brings them. */
export const SYSTEM_PROGRAMS: readonly string[] =
  `git make just docker docker-compose podman curl wget jq rsync unzip zip bash openssl xvfb-run pkg-config gcc g++ clang
  cmake ninja meson autoreconf autoconf automake libtoolize protoc psql createdb mysql sqlite3 python3 msgfmt swag tilt`.split(
    /\s+/,
  );

/** Programs that are installed together with another, which is the one to ask for. */
const COMES_WITH = new Map(Object.entries({ npx: "npm", bunx: "bun", uvx: "uv", gofmt: "go", ctest: "cmake" }));
/** Each is a program of its own, such as cargo-nextest. */
const CARGO_PLUGIN = /^(?:nextest|llvm-cov|tarpaulin|insta|watch|deny|audit|machete|udeps|hack|semver-checks)$/;

/** The programs to install so that a command is found. */
export function programsBehind([name = "", subcommand = ""]: readonly string[]): string[] {
  return name === "cargo" && CARGO_PLUGIN.test(subcommand)
    ? [name, `cargo-${subcommand}`]
    : [COMES_WITH.get(name) ?? name];
}

/** Whether a command builds a container's image: `docker build`, `docker compose build`, `podman buildx bake`. */
export function buildsImage([name = "", ...rest]: readonly string[]): boolean {
  return /^(?:docker|podman)(?:-compose)?$/.test(name) && rest.some((word) => word === "build" || word === "buildx");
}

/** Whether a command only starts or stops containers. `compose up` exits 0 whatever they do, unless it is told not to. */
export function onlyManagesContainers(words: readonly string[]): boolean {
  const isCompose = words[0] === "docker-compose" || (words[0] === "docker" && words[1] === "compose");
  if (words[0] === "docker" && words[1] === "run") return words.includes("-d") || words.includes("--detach");
  return isCompose && !words.some((word) => /^(?:run|exec|wait|--exit-code-from.*|--abort-on-container.*)$/.test(word));
}

const HOOKS = {
  job: "lint",
  note: "rewrites",
  registry: "pypi",
  paths: [".pre-commit-config.yaml"],
  // Many repositories have hooks only against secrets, large files or stray white space.
  configHolds:
    /\bid: *["']?[\w-]{0,40}(?:lint|ruff|flake|black|isort|clippy|vet|format|fmt|prettier|biome|rubocop|standard|style|tidy|php|detekt|shellcheck|validate)/,
  takes: /./,
  sideCommands: hookCommands,
} as const;

export const programs: readonly Program[] = [
  ...HARMFUL_PROGRAMS,
  // A hook's name says what it does.
  { call: "pre-commit|prek run mypy|pyright|typecheck", job: "typecheck", sideCommands: hookCommands },
  {
    call: "prek run",
    ...HOOKS,
    actions: ["j178/prek-action"],
    command: "prek run --all-files",
    packages: ["prek"],
    forFile: "prek run --files FILE",
  },
  {
    call: "pre-commit run",
    ...HOOKS,
    actions: ["pre-commit/action"],
    command: "pre-commit run --all-files",
    forFile: "pre-commit run --files FILE",
  },
  { call: "shellcheck", flags: ["--version", "-V"], job: "check" },
  {
    call: "shellcheck",
    job: "lint",
    language: "Shell",
    isStandalone: true,
    forFile: "shellcheck FILE",
    takes: /\.(?:ba)?sh$/,
  },
  {
    call: "yamllint|hadolint|actionlint|markdownlint|markdownlint-cli2|codespell|typos|cspell|vale|zizmor",
    job: "check",
    isMinorLinter: true,
  },
  { call: "buf lint|breaking", job: "check" },
  { call: "buf|sqlc generate", job: "generate" },
  { call: "protoc", job: "generate" },
  { call: "flyway migrate", flags: ["-dryRunOutput"], job: "check" },
  { call: "flyway migrate", job: "migrate" },
  { call: "migrate|goose|dbmate ... up", job: "migrate" },
  { call: "hugo serve|server", job: "dev" },
  { call: "hugo", job: "build" },
  { call: "foreman|overmind|honcho start", job: "dev" },
];

const OWN_ENVIRONMENTS = { hasOwnEnvironments: true, registry: "pypi" } as const;

export const launchers: readonly Launcher[] = [
  {
    call: "make|gmake",
    scripts: /makefile|\.mk$/i,
    takesSeveral: true,
    folderFlags: ["-C", "--directory"],
    hasOnlyShellTasks: true,
  },
  { call: "just", scripts: /justfile|\.just$/i, takesSeveral: true, hasOnlyShellTasks: true },
  // Both Task and Python's taskipy have this name.
  {
    call: "task",
    packages: ["taskipy"],
    scripts: /taskfile|pyproject\.toml$/i,
    takesSeveral: true,
    folderFlags: ["-d", "--dir"],
    hasOnlyShellTasks: true,
  },
  { call: "mise run|r", scripts: /mise/i },
  { call: "mise", scripts: /mise/i, startsPrograms: true },
  {
    call: "tox",
    packages: ["tox", "tox-uv"],
    ...OWN_ENVIRONMENTS,
    scripts: /(?:tox\.\w+|setup\.cfg|pyproject\.toml)$/i,
    takesSeveral: true,
  },
  { call: "nox", ...OWN_ENVIRONMENTS, scripts: /noxfile/i, takesSeveral: true },
  { call: "rake", packages: ["rake", "rails", "railties"], scripts: /rakefile|\.rake$/i, takesSeveral: true },
  {
    call: "sh|bash|zsh|source|.|env|exec|eval|time|timeout|nice|nohup|xargs|xvfb-run|dbus-run-session|dotenv|dotenvx",
    startsPrograms: true,
  },
  { call: "newrelic-admin|ddtrace-run|opentelemetry-instrument", startsPrograms: true },
  { call: "docker|docker-compose ... run|exec", startsPrograms: true, usesContainer: true },
  { call: "nix develop|shell", startsPrograms: true, isExtra: true },
  { call: "nix-shell", startsPrograms: true, isExtra: true },
  { call: "opam exec", startsPrograms: true },
];

// The setup as a POSIX shell script. It installs nothing on the machine: it says what is missing.
import { location } from "../../text/terminal.js";
import { inDoubleQuotes, literal } from "./quoting.js";
import type { Recipe, Written } from "./recipe.js";
import type { Tool } from "./tools.js";

const HEADER = `#!/bin/sh
# Sets up a fresh clone. Written by \`stackprint setup\`; run it from the folder that was scanned.
set -eu

missing=0
hints=""

say() { printf '%s\\n' "$1" >&2; }
# A hint is shown only if a step fails.
hint() { hints="$hints
  $1"; }`;

/** The functions that a script may call. It gets only those that it does call. */
const FUNCTIONS = {
  warn: `warn() { say "Warning: $1"; hint "$1"; }`,
  stop: `stop() { say "$1"; missing=1; }`,
  has: `has() { command -v "$1" >/dev/null 2>&1; }`,
  number_in: `number_in() { sh -c "$1" </dev/null 2>/dev/null | sed -n 's/^[^0-9]*\\([0-9][0-9.]*[0-9]\\).*/\\1/p' | head -n 1; }`,
  is_older: `is_older() {
  [ -n "$1" ] && [ "$1" != "$2" ] && [ "$(printf '%s\\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)" = "$1" ]
}`,
  lacking_packages: `lacking_packages() {
  for name; do dpkg -s "$name" 2>/dev/null | grep -q '^Status:.* installed' || printf ' %s' "$name"; done
}`,
  // A second run finds the port taken, as does a machine that has the service already.
  start: `start() {
  has docker || { warn "CI runs the tests beside $1. If none is running: $2"; return; }
  say "==> $2"
  id=$(sh -c "$2") || { warn "$1 was not started, so the tests use what is on its port already."; return; }
  tries=0
  until docker exec "$id" sh -c "$3" >/dev/null 2>&1 || [ "$tries" = 60 ]; do tries=$((tries + 1)); sleep 1; done
}`,
  step: `step() {
  say "==> $1"
  sh -c "$1" && return
  status=$?
  say "Failed with status $status: $1"
  [ -z "$hints" ] || say "It may be because:$hints"
  exit "$status"
}`,
};

export function renderScript(recipe: Recipe, endsWithTests: boolean): Written {
  const { variables, steps, test } = recipe;
  const commands = [...steps.map(({ command }) => command), ...(endsWithTests && test ? [test] : [])];
  const assignments = variables.map(({ name, value }) => `${name}=${literal(value)}`);
  const sections = [
    titled("What the machine needs", [
      ...folderCheck(recipe),
      ...recipe.tools.flatMap(toolCheck),
      ...systemPackageChecks(recipe),
      ...miseCheck(recipe),
      ...hints(recipe),
      `[ "$missing" = 0 ] || { say 'No step was run.'; exit 1; }`,
    ]),
    titled(
      "What CI sets for the tests",
      assignments.map((assignment) => `export ${assignment}`),
    ),
    titled(
      "Without this, `uv run` may rewrite the lock file",
      commands.some((command) => command.includes("uv sync --frozen")) ? ["export UV_FROZEN=1"] : [],
    ),
    titled(
      "The services that CI starts for the tests",
      recipe.containers.map(
        ({ image, command, probe = "sleep 5" }) => `start ${[image, command, probe].map(literal).join(" ")}`,
      ),
    ),
    titled("The steps, each in a shell of its own", [
      ...commands.map((command) => `step ${literal(command)}`),
      ...(endsWithTests ? [] : [`say ${literal(steps.length > 0 ? "Set up." : "There is nothing to set up.")}`]),
    ]),
  ];
  if (test && !endsWithTests) sections.push(testAdvice(test, assignments));
  const body = sections.filter(Boolean).join("\n\n");
  const callers = isCalled("start", body) ? `${body}\n${FUNCTIONS.start}` : body;
  const functions = Object.entries(FUNCTIONS).flatMap(([name, code]) => (isCalled(name, callers) ? [code] : []));
  return { text: `${HEADER}\n${functions.join("\n")}\n\n${body}\n`, notes: [] };
}

function isCalled(name: string, body: string): boolean {
  return new RegExp(`(?:^ *|\\$\\(|(?:\\|\\||if|then|!|\\{) )${name} `, "m").test(body);
}

function titled(title: string, lines: readonly string[]): string {
  return lines.length > 0 ? [`# ${title}.`, ...lines].join("\n") : "";
}

/** The script's variables end with it, so the advice repeats them. */
function testAdvice(test: string, assignments: readonly string[]): string {
  const command = assignments.length > 0 ? `export ${assignments.join(" ")}; ${test}` : test;
  return `say ${literal(`Run the tests with: ${command}`)}`;
}

function folderCheck({ steps }: Recipe): string[] {
  const file = steps.find(({ kind }) => kind === "install")?.file;
  if (!file) return [];
  return [`[ -e ${literal(`./${file}`)} ] || stop ${literal(`Wrong folder: run this where there is ${file}.`)}`];
}

function toolCheck(tool: Tool): string[] {
  const { name, programs, isRequired, jobs, source, version, series } = tool;
  const release = version ? ` ${series}${version.kind === "minimum" ? " or later" : ""}` : "";
  const checks = programs.map((program) => {
    const what =
      program.toLowerCase() === name.toLowerCase() ? `${name}${release}` : `${program}, of ${name}${release}`;
    const use = jobs.length > 0 ? `Only these commands need it: ${jobs.join(", ")}.` : "The steps may not need it.";
    const message = `Missing: ${what} (${location(version ?? source)}).`;
    const reaction = isRequired ? "stop" : jobs.length > 0 ? "say" : "warn";
    return `has ${literal(program)} || ${reaction} ${literal(isRequired ? message : `${message} ${use}`)}`;
  });
  return isRequired || jobs.length === 0 ? [...checks, ...versionCheck(tool)] : checks;
}

/** An old version often works all the same, so it is a warning. */
function versionCheck({ installer, name, version, series, minimum }: Tool): string[] {
  if (!installer.versionCommand || !version || !series) return [];
  const floor = minimum?.version.replace(/[^\d.].*/, "") ?? series;
  const said = (rest: string): string => `"${name} $found ${inDoubleQuotes(rest)}"`;
  const tooOld = `is too old: ${location(minimum ?? version)} asks for ${floor}${minimum ? " or later" : ""}.`;
  const other = `is installed, and ${location(version)} names ${version.version}.`;
  return [
    `found=$(number_in ${literal(installer.versionCommand)})`,
    `if is_older "$found" ${floor}; then`,
    `  warn ${said(tooOld)}`,
    ...(version.kind === "minimum"
      ? []
      : ["else", `  case "$found." in . | ${series}.*) ;; *) hint ${said(other)} ;; esac`]),
    "fi",
  ];
}

/** The names are those of CI's machine. Another may have the same files under other names, so a lack is a warning. */
function systemPackageChecks({ systemPackages }: Recipe): string[] {
  if (systemPackages.length === 0) return [];
  const names = systemPackages.map(({ name }) => literal(name)).join(" ");
  return [
    `lacking=$(lacking_packages ${names})`,
    '[ -z "$lacking" ] || warn "These system packages were not found. On Debian or Ubuntu: apt-get install$lacking"',
  ];
}

/** Trusting lets mise run the repository's code whenever one enters the folder, so only the user may do it. */
function miseCheck({ usesMise, tools }: Recipe): string[] {
  if (!usesMise) return [];
  const isRequired = tools.some((tool) => tool.installer.id === "mise" && tool.isRequired);
  return [
    "if has mise && mise trust --show 2>&1 | grep -q ': untrusted$'; then",
    `  ${isRequired ? "stop" : "warn"} 'mise refuses this folder until you trust it. Read its configuration, then run: mise trust'`,
    "fi",
  ];
}

function hints({ unsetVariables }: Recipe): string[] {
  return unsetVariables.map(
    (name) => `[ -n "\${${name}:-}" ] || hint 'CI sets ${name} for the tests, and it is not set here.'`,
  );
}

// What all three formats write out, taken from the stack report.
import type { Diagnostic, EnvironmentVariable, Prerequisite, SetupStep } from "../../base/terms.js";
import type { StackReport } from "../stack/report.js";
import { literal } from "./quoting.js";
import { type Tool, toolsOf } from "./tools.js";

export interface Recipe {
  /** The scanned folder, from the root of its git repository. */
  folder: string;
  tools: Tool[];
  systemPackages: Prerequisite[];
  /** Those that have a value. */
  variables: (EnvironmentVariable & { value: string })[];
  /** The names of those that the user has to set. */
  unsetVariables: string[];
  /** What CI starts for the tests, where no step does. */
  containers: Container[];
  steps: SetupStep[];
  test?: string;
  /** The repository has a mise configuration, which mise refuses until the user trusts it. */
  usesMise: boolean;
  diagnostics: Diagnostic[];
}

export interface Container {
  image: string;
  /** The command that starts it. */
  command: string;
  /** A command that succeeds in it once it is ready. */
  probe?: string;
}

/** A file's text, and what its reader has to do that the file cannot. */
export interface Written {
  text: string;
  notes: string[];
}

/** These describe CI's own machine, and would break another's. */
const OF_THE_MACHINE = /^(?:PATH|HOME|PWD|OLDPWD|IFS|BASH_ENV|SHELL|USER|UID|EUID|PPID|TMPDIR|LD_PRELOAD)$/;

/** The module that such an option loads is a dependency, so the manager cannot start under it before the install. */
const PRELOADS = /(?:^| )(?:-r|--require|--import|--(?:experimental-)?loader)[ =]/;

export function recipeOf(report: StackReport, folder: string, containers: Container[]): Recipe {
  const { setup = [], prerequisites = [], environment = [], toolchains = [] } = report;
  const settable = environment.filter(({ name }) => /^[A-Za-z_]\w*$/.test(name) && !OF_THE_MACHINE.test(name));
  const variables = settable.flatMap(({ value, ...rest }) => (value === undefined ? [] : [{ ...rest, value }]));
  const preload = variables.find(({ name, value }) => name === "NODE_OPTIONS" && PRELOADS.test(value));
  const beforeTest = preload ? `export NODE_OPTIONS=${literal(preload.value)} && ` : "";
  const tools = toolsOf(report);
  return {
    folder,
    tools,
    systemPackages: prerequisites.filter(({ kind }) => kind === "system-package"),
    variables: variables.filter((variable) => variable !== preload),
    unsetVariables: settable.flatMap(({ name, value }) => (value === undefined ? [name] : [])),
    containers: setup.some(({ kind }) => kind === "services") ? [] : containers,
    steps: setup.map((step) => ({ ...step, command: withShell(repeatable(step.command)) })),
    test: report.commands.test && beforeTest + withShell(report.commands.test),
    usesMise:
      tools.some(({ installer }) => installer.id === "mise") ||
      toolchains.some(({ file }) => /\bmise\b.*\.toml$/.test(file)),
    diagnostics: report.diagnostics,
  };
}

/** On macOS and with coreutils 9.2 to 9.4, `cp -n` fails where the file exists, as it does on a second run. */
function repeatable(command: string): string {
  const [, before, copy, target] = /^((?:cd \S+ && )?)(cp -n [\w./-]+ ([\w./-]+))$/.exec(command) ?? [];
  return copy ? `${before}if [ ! -f ${target} ]; then ${copy}; fi` : command;
}

/** A wrapper that was committed from Windows is not executable. */
function withShell(command: string): string {
  return command.replace(/(?<=^|&& )(?=\.[./]*\/(?:mvnw|gradlew) )/g, "sh ");
}

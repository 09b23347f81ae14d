// The shell that a CI job's scripts run in.
import { isAbove, resolve } from "../../../base/paths.js";
import type { YamlNode } from "../../../formats/yaml-node.js";
import type { Step, Variable } from "./model.js";
import { stepAt } from "./step.js";

/** Whether a step's `shell` setting names sh, bash, zsh or dash: "bash", "/bin/sh -e", "/usr/bin/env bash". */
export function isPosixShell(setting: string): boolean {
  return /^(?:\S*\/)?(?:env )?(?:ba|z|da)?sh(?: |$)/.test(setting);
}

const LITERAL_EXPORT = /^export +(\w+)=(?:'([^']*)'|"([^"$`\\]*)"|([\w@%+=:,./-]*))\s*$/;
const MAX_EXPORTS = 100;

/** A step for each line of a list that runs in one shell, where a `cd` or an `export` holds for the lines after it. */
export function stepsOfOneShell(lines: readonly YamlNode[], mayFail: boolean): Step[] {
  let folder: string | undefined = ".";
  let variables: Variable[] = [];
  return lines.flatMap(({ text: script, file, line }) => {
    if (!script) return [];
    const step = stepAt({ file, line }, { script, folder, variables, mayFail });
    folder = folderAfter(script, folder);
    const [, name, ...spellings] = LITERAL_EXPORT.exec(script) ?? [];
    if (name && variables.length < MAX_EXPORTS)
      variables = [...variables, { name, file, line, isSecret: false, value: spellings.join("") }];
    return [step];
  });
}

/** The folder that a script's `cd` commands end in. Undefined if one cannot be followed, or leaves the repository. */
function folderAfter(script: string, before: string | undefined): string | undefined {
  let folder = before;
  // A subshell's `cd` ends with it.
  for (const [, written = ""] of script.replace(/\([^()]*\)/g, "").matchAll(/(?<![^\s;&])cd +([^\s;&|]+)/g)) {
    const path = written.replace(/["']/g, "");
    const fromRoot = path.replace(/^\$\{?(?:CI_PROJECT_DIR|TRAVIS_BUILD_DIR|BITBUCKET_CLONE_DIR)\}?/, ".");
    const start = fromRoot === path ? folder : ".";
    folder = start === undefined || /[$~`]|^-$/.test(fromRoot) ? undefined : resolve(start, fromRoot);
  }
  return folder === undefined || isAbove(folder) ? undefined : folder;
}

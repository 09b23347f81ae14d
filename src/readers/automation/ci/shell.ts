// The shell that a CI job's scripts run in.
import { isAbove, resolve } from "../../../base/paths.js";
import type { YamlNode } from "../../../formats/yaml-node.js";
import type { Step } from "./model.js";

/** Whether a step's `shell` setting names sh, bash, zsh or dash: "bash", "/bin/sh -e", "/usr/bin/env bash". */
export function isPosixShell(setting: string): boolean {
  return /^(?:\S*\/)?(?:env )?(?:ba|z|da)?sh(?: |$)/.test(setting);
}

/** A step for each line of a list that runs in one shell, where a `cd` holds for the lines after it. */
export function stepsOfOneShell(lines: readonly YamlNode[], mayFail: boolean): Step[] {
  let folder: string | undefined = ".";
  return lines.flatMap(({ text: script, file, line }) => {
    if (!script) return [];
    const step = { file, line, script, folder, inputs: new Map(), variables: [], isConditional: false, mayFail };
    folder = folderAfter(script, folder);
    return [step];
  });
}

/** The folder that a script's `cd` commands end in. Undefined if one cannot be followed, or leaves the repository. */
function folderAfter(script: string, before: string | undefined): string | undefined {
  let folder = before;
  // A subshell's `cd` ends with it.
  for (const [, written = ""] of script.replace(/\([^()]*\)/g, "").matchAll(/(?<![^\s;&])cd +([^\s;&|]+)/g)) {
    const path = written.replace(/["']/g, "");
    const fromRoot = path.replace(/^\$\{?(?:CI_PROJECT_DIR|TRAVIS_BUILD_DIR)\}?/, ".");
    const start = fromRoot === path ? folder : ".";
    folder = start === undefined || /[$~`]|^-$/.test(fromRoot) ? undefined : resolve(start, fromRoot);
  }
  return folder === undefined || isAbove(folder) ? undefined : folder;
}

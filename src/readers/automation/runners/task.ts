// What the readers of all runners share.
import { resolve } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import { asText, entriesOf } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../../ecosystems/facts.js";
import { isInReach } from "../../ecosystems/included.js";

/** Undefined for a name that the runner would take for a flag. */
export function callOf(program: string, name: string): string | undefined {
  return name.startsWith("-") ? undefined : `${program} ${shellWord(name)}`;
}

/** Another name for a task. It can be called if its target can. */
export function aliasOf(target: Script, name: string, call: string | undefined): Script {
  const { file, line } = target;
  // An abbreviation, such as "fc" for "full-check", tells a reader less than the task's own name.
  const isShort = name.length <= 3 && target.name.startsWith(name.charAt(0));
  return { name, command: "", call: isShort ? undefined : target.call && call, needs: [target.name], file, line };
}

/**
 * Makes sure that there is a task "default", called by the program alone (`make`). `target` is the task that this runs.
 */
export function withDefault(scripts: Script[], program: string, target = "default"): Script[] {
  const found = scripts.find(({ name }) => name === target);
  if (!found) return scripts;
  if (target === "default") return scripts.map((one) => (one === found ? { ...one, call: one.call && program } : one));
  return scripts.some(({ name }) => name === "default") ? scripts : [...scripts, aliasOf(found, "default", program)];
}

/** The lines of a task as one shell text, which first enters the task's own folder if it has one. */
export function shellText(lines: readonly string[], folder?: string): string {
  const commands = lines.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
  const place = folder?.replace(/^\.(?:\/|$)/, "");
  if (place && commands.length > 0) commands.unshift(`cd ${place.includes("$") ? place : shellPath(place)}`);
  return commands.join("\n");
}

/** The path of an included file, if it is there. Many are generated or installed, so a missing one is no fault. */
export function includedFile(files: Files, folder: string, written: string): string | undefined {
  const path = resolve(folder, written);
  return path !== undefined && isInReach(path, folder) && files.kindOf(path) === "file" ? path : undefined;
}

/** Whether the lines of a script with this first line are shell commands. */
export function isShellInterpreter(line: string): boolean {
  return /\b(?:ba|z|da|k)?sh\b/.test(line);
}

/** For runners that start a new shell for each line: a line with `cd` is put in a subshell, to move no later line. */
export function inOwnShells(lines: readonly string[]): string[] {
  const changesFolder = (line: string): boolean => /^cd\s/.test(line) && !/[#\n]/.test(line);
  return lines.map((line, i) => (i < lines.length - 1 && changesFolder(line) ? `(${line})` : line));
}

/** Whether a name fits a pattern in which `wildcard` stands for any text. */
export function fitsWildcard(pattern: string, wildcard: string, name: string): boolean {
  const first = pattern.indexOf(wildcard);
  if (first < 0) return name === pattern;
  const end = pattern.slice(pattern.lastIndexOf(wildcard) + 1);
  return name.startsWith(pattern.slice(0, first)) && name.slice(first).endsWith(end);
}

/** The entries of `env` tables. Of two with one name, the first counts. */
export function variablesIn(tables: readonly unknown[], fill = (text: string): string => text): Script["variables"] {
  const values = new Map(tables.flatMap((table) => entriesOf(table)).reverse());
  return Array.from(values, ([name, value]) => ({ name, value: fill(asText(value) ?? "") }));
}

/** Several commands as one shell text, in which a `cd` of one does not move the next. */
export function asOneText(commands: readonly string[]): string[] {
  return commands.length === 0 ? [] : [commands.map((command) => `( ${command}\n)`).join("\n")];
}

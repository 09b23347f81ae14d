// Whether the tree holds what a command needs: the files that it names, and tests for it to run.

import { folderOf, isWithin, nameOf, resolve } from "../../base/paths.js";
import { isOutput, makesPath, mayBeMade, pathNeededBy } from "../../readers/automation/named-paths.js";
import { endOfCall, isFlag } from "../../readers/commands/calls.js";
import { isSource } from "../../readers/source/index.js";
import type { File } from "../../tree/listing.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { Effects, Run } from "./effects.js";
import { packagesIn } from "./scripts.js";

/** A folder that a command enters, or a script or a file of settings that it names, and that is not there. */
export function missingFile(inventory: Inventory, { runs, starts }: Effects): string | undefined {
  const { files } = inventory;
  const mayWrite = ({ program }: Run): boolean => !program || program.job === "build" || program.job === "generate";
  for (const run of runs) {
    const { words, folder, command, program, isElsewhere } = run;
    if (!command?.isPlain || command.folder === undefined || isElsewhere) continue;
    const path = files.folders.has(folder) ? resolve(folder, pathNeededBy(words, program) ?? ".") : folder;
    if (!path || path === "." || files.has(path) || files.folders.has(path) || (path === folder && isOutput(path)))
      continue;
    if (!files.folders.has(folderOf(path)) && (mayBeMade(path) || files.has(".gitmodules"))) continue;
    if (starts.some((other) => makesPath(other.words, nameOf(path)))) continue;
    // It may be a compiler's output, or an earlier command's.
    if (files.find(`${path.replace(/^.*\/|\.\w+$/g, "")}.*`).length > 0) continue;
    if (!hasSource(inventory) || runs.some((other) => other !== run && mayWrite(other))) continue;
    // Git may ignore it. This asks the disk, so it comes last.
    if (!files.kindOf(path)) return path;
  }
  return undefined;
}

/** A tree of manifests alone, such as a sparse checkout, does not show what is missing. */
export const hasSource: (inventory: Inventory) => boolean = onDemand(({ files }) => files.all.some(isSource));

/** Whether a run takes files that only a build makes: `mocha 'dist/*.test.js'` where all tests are TypeScript. */
export function takesBuiltFiles({ files }: Inventory, { words, folder }: Run): boolean {
  return words.slice(1).some((word, i) => {
    const [, start = "", end = ""] = /^([\w./-]*\/)(?:.*\*)?([\w.-]*\.\w+)$/.exec(word) ?? [];
    const inside = resolve(folder, start || "/");
    if (inside === undefined || isFlag(word) || isFlag(words[i]) || start.includes("node_modules")) return false;
    return !files.below(inside).some(({ path }) => path.endsWith(end));
  });
}

/** False only where the run's folder has code of its ecosystem, and none of that is a test. */
export async function hasTests(inventory: Inventory, { program, ecosystem, folder, words }: Run): Promise<boolean> {
  const tests = ecosystem && inventory.analysed.find((pkg) => pkg.ecosystem === ecosystem)?.reader.tests;
  if (!tests) return true;
  const { files } = inventory;
  const below = packagesIn(inventory, folder).length > 0 ? files.below(folder) : [];
  const isCode = ({ extension }: File): boolean => ecosystem.languages[0]?.extensions.includes(extension) === true;
  if (below.some((file) => isCode(file) && tests.path.test(files.relative(folder, file.path)))) return true;
  const sources = below.filter(isCode);
  if (sources.length === 0) return true;
  if (program?.otherTests && files.find(program.otherTests).some(({ path }) => isWithin(folder, path))) return true;
  // It may name its tests, which can then be called anything: `uvu checks`.
  const isNamed = (word: string): boolean =>
    /^[\w./-]*\w\/?$/.test(word) && !isFlag(word) && !!files.kindOf(resolve(folder, word) ?? "");
  if (words.slice(endOfCall(program?.call ?? "", words)).some(isNamed)) return true;
  for (const { path } of tests.text ? sources : []) if (tests.text?.test(await files.glance(path))) return true;
  return false;
}

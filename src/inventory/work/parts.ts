// A script that does several jobs shows how each is done alone: `mypy app` in a script that also lints.
import { resolve } from "../../base/paths.js";
import { shellWord } from "../../base/quoting.js";
import type { Inventory } from "../inventory.js";
import type { Candidate } from "./candidate.js";
import { noEffects, type Run } from "./effects.js";
import { isDeclared, launched, runsInOwnEnvironment } from "./providers.js";
import { isQuotable } from "./safety.js";
import { mainJobsOf } from "./score.js";
import type { Toolbox } from "./toolbox.js";

export function partsOf(inventory: Inventory, toolbox: Toolbox, whole: Candidate): Candidate[] {
  const { effects, folder, source, file, line, pkg } = whole;
  if (source === "default" || effects.runs.size < 2 || mainJobsOf(whole).length < 2) return [];
  return [...effects.runs].flatMap((run) => {
    const { program, words } = run;
    const isCheck = program?.job === "typecheck" || program?.job === "lint";
    if (!isCheck || !run.command?.isPlain || !isQuotable(run.command)) return [];
    if (run.folder !== folder || words.some((word) => shellWord(word) !== word)) return [];
    const command = launched(inventory, toolbox, folder, words.join(" "));
    const isUnfound = runsInOwnEnvironment(whole) ? !isDeclared(inventory, run) : needsScriptPath(whole, run, command);
    if (isUnfound || namesBuiltFile(inventory, run)) return [];
    return { command, folder, source, file, line, pkg, whole, effects: { ...noEffects(), runs: new Set([run]) } };
  });
}

/** A manifest's script finds programs that a shell does not, such as those of the workspace's root. */
function needsScriptPath({ script, effects }: Candidate, { program, ecosystem, words }: Run, command: string): boolean {
  const isBare = command === words.join(" ") && !words[0]?.includes("/") && !program?.isStandalone;
  return (
    isBare && [script, ...effects.scripts].some((one) => one?.pkg?.facts.launcher && one.pkg.ecosystem === ecosystem)
  );
}

/** An earlier command of the script makes it: `go vet -vettool ./out/checker`. */
function namesBuiltFile({ files }: Inventory, { words, folder }: Run): boolean {
  const paths = words.slice(1).filter((word) => word.startsWith("./") && !word.endsWith("..."));
  return paths.map((path) => resolve(folder, path) ?? "").some((path) => !files.has(path) && !files.folders.has(path));
}

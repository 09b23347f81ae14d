// The harm in one run. Commands come from a repository that nobody has vetted, and an agent will run them.
// Each ecosystem's table of programs says what its own do, and readers/automation/harm has what holds for any.
import * as signs from "../../readers/automation/harm/signs.js";
import { isFlag, programName } from "../../readers/commands/calls.js";
import { wordsOfName } from "../../readers/commands/names.js";
import type { Script } from "../../readers/ecosystems/facts.js";
import { isHarm } from "../../readers/ecosystems/program.js";
import type { Effects, Flaw, Run, Setting } from "./effects.js";

/** Each completes the sentence "It ...". */
export const HARMS: Partial<Record<Flaw["kind"], string>> = {
  deploy: "deploys or publishes",
  "drop-data": "drops data that is not a test's own",
  "discard-work": "discards work",
  commit: "makes a commit or a tag",
  "touch-production": "acts on production",
  "use-secret": "uses a secret",
  "need-root": "needs root",
  "run-download": "pipes a download to a shell",
};

export function harmIn({ flaws }: Effects): Flaw | undefined {
  return flaws.find(({ kind }) => kind in HARMS);
}

/** The harm of a run, once its `aim` is known from all that leads to it. */
export function harmOfRun({ program, words, aim, isElsewhere }: Run): Flaw | undefined {
  // A production build or server runs on this machine. A migration or a browser test goes to the live system.
  if (program?.job === "migrate" ? aim && aim !== "test" : program?.job === "e2e" && aim === "production")
    return { kind: "touch-production", words };
  if (!isElsewhere && signs.installsOnSystem(words) && !signs.isHarmlessForm(words))
    return { kind: "need-root", words };
  if ((program && !isHarm(program.job)) || signs.isHarmlessForm(words)) return undefined;
  if (!program || !isHarm(program.job)) return harmByName(words, aim);
  return program.job === "drop-data" && aim === "test" ? undefined : { kind: program.job, words };
}

/** For a program or a script that is not understood, its name and first arguments are all there is to go by. */
export function harmByName(words: readonly string[], aim: Setting["aim"]): Flaw | undefined {
  const operands = words.filter((word) => !isFlag(word) && !/[ =]/.test(word) && !signs.isDataFile(word)).slice(0, 4);
  const kind = signs.harmInName(operands.flatMap((word) => wordsOfName(programName(word))).join(" "), aim);
  return kind && { kind, words, isByName: true };
}

/** "migrate:prod" is for production. A "test" in a name proves nothing: `test:db` may still reset any database. */
export function aimOfScript({ name, variables }: Script): Setting["aim"] {
  return signs.aimOf(wordsOfName(name)) === "production" ? "production" : signs.aimOfVariables(variables);
}

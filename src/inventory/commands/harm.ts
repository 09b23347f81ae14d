// The harm in one command. Each ecosystem's table of programs says what its own do; this file has what holds for
// any program. Commands come from a repository that nobody has vetted, and an agent will run them.
import type { SimpleCommand } from "../../formats/shell.js";
import { isHarm } from "../../readers/ecosystems/program.js";
import { isFlag, programName } from "./calls.js";
import type { Effects, Flaw, Run, Setting } from "./effects.js";
import { wordsOfName } from "./names.js";

/** Each completes the sentence "It ...". */
export const HARMS: Partial<Record<Flaw["kind"], string>> = {
  deploy: "deploys or publishes",
  "drop-data": "drops data that is not a test's own",
  "discard-work": "discards work",
  "touch-production": "acts on production",
  "use-secret": "uses a secret",
  "need-root": "needs root",
  "run-download": "pipes a download to a shell",
};

export function harmIn({ flaws }: Effects): Flaw | undefined {
  return flaws.find(({ kind }) => kind in HARMS);
}

const ROOT = /^(?:sudo|doas|pkexec)$/;
const DOWNLOADER = /^(?:curl|wget)$/;
const INTERPRETER = /^(?:(?:ba|z|da|k)?sh|eval|source|\.|env|sudo|python[\d.]*|node|ruby|perl|php)$/;
const SECRET_VARIABLE = /\$\{?\w{0,60}(?:TOKEN|SECRET|(?:API|ACCESS|PRIVATE)_?KEY|CREDENTIALS)(?!\w*:?[-=])/;
const ONLY_PRINTS_OR_TESTS = /^(?:echo|printf|test|\[)$/;

/** The harm that shows in the shell's own syntax. */
export function harmOfCommand({ words, feeds, isLiteral }: SimpleCommand): Flaw | undefined {
  const program = programName(words[0] ?? "");
  if (ONLY_PRINTS_OR_TESTS.test(program)) return undefined;
  if (words.some((word) => ROOT.test(programName(word))) && !/^(?:which|command|type)$/.test(program))
    return { kind: "need-root", words };
  if (DOWNLOADER.test(program) && feeds.some((fed) => INTERPRETER.test(programName(fed))))
    return { kind: "run-download", words };
  return !isLiteral && words.some((word) => SECRET_VARIABLE.test(word)) ? { kind: "use-secret", words } : undefined;
}

/** The harm of a run, once its `aim` is known from all that leads to it. */
export function harmOfRun({ program, words, aim }: Run): Flaw | undefined {
  if (!program) return harmByName(words, aim);
  if (isHarm(program.job))
    return program.job === "drop-data" && aim === "test" ? undefined : { kind: program.job, words };
  // A production build or server runs on this machine. A migration or a browser test goes to the live system.
  const reachesOut = program.job === "migrate" || program.job === "e2e";
  return reachesOut && aim === "production" ? { kind: "touch-production", words } : undefined;
}

const SHIPS = /\b(?:deploy|publish|upload)\b/;
const DROPS = /\b(?<!env )(?:drop|dropdb|wipe|truncate|nuke|destroy)\b/;
/** These drop data only beside a word for data: `nx reset` clears a cache. */
const RESETS = /\b(?:reset|resetdb|fresh|refresh|recreate|flush|clear|purge|undo|rollback|revert)\b/;
const DATA = /\b(?:db|resetdb|dropdb|databases?|data|tables?|schema|migrat\w*|seeds?|seeder|sql|psql|mysql|redis)\b/;

/** For a program or a script that is not understood, its name and first arguments are all there is to go by. */
export function harmByName(words: readonly string[], aim: Setting["aim"]): Flaw | undefined {
  const operands = words.filter((word) => !isFlag(word) && !/[ =]/.test(word)).slice(0, 4);
  const text = operands.flatMap((word) => wordsOfName(programName(word))).join(" ");
  if (SHIPS.test(text)) return { kind: "deploy", words, isByName: true };
  if (aim === "production" && DATA.test(text)) return { kind: "touch-production", words, isByName: true };
  const drops = DROPS.test(text) || (RESETS.test(text) && DATA.test(text));
  return drops && aim !== "test" ? { kind: "drop-data", words, isByName: true } : undefined;
}

const PRODUCTION = /(?:^|[^a-z])(?:prod|production|staging)(?:$|[^a-z])|--remote$/i;
const TEST = /(?:^|[^a-z])(?:tests?|testing|e2e)(?:$|[^a-z])/i;

/** The environment that some words name: `--env production`, `-e .env.test`, `NODE_ENV=test`. */
export function aimOf(words: readonly string[]): Setting["aim"] {
  if (words.some((word) => PRODUCTION.test(word))) return "production";
  return words.some((word) => TEST.test(word)) ? "test" : undefined;
}

/** "migrate:prod" is for production. A "test" in a name proves nothing: `test:db` may still reset any database. */
export function aimOfScript(name: string): Setting["aim"] {
  return PRODUCTION.test(wordsOfName(name).join(" ")) ? "production" : undefined;
}

// The aliases of a mix.exs, which are its scripts.
import type { Script } from "../facts.js";
import { callOf } from "../script-call.js";

const ALIASES = /\bdefp? aliases\b|\baliases: *(?=\[)/;
const ALIAS = /(?<![\w.-])"?([\w.-]+)"?:\s+(\[[^[\]]*\]|"[^"\n]*"|&)/g;

export function readAliases(file: string, code: string, lineAt: (offset: number) => number): Script[] {
  const opening = ALIASES.exec(code);
  if (!opening) return [];
  const start = opening.index + opening[0].length;
  const aliases = code.slice(start, endOfList(code, start)).matchAll(ALIAS);
  return Array.from(aliases, ({ 1: name = "", 2: steps = "", index }) => ({
    name,
    command: Array.from(steps.matchAll(/"([^"]*)"/g), ([, step = ""]) => shellTextOf(step)).join(" && "),
    call: callOf("mix", name),
    file,
    line: () => lineAt(start + index),
  }));
}

/** A step is a Mix task. The task `cmd` runs a program: "cmd --cd assets npm test". */
function shellTextOf(step: string): string {
  return `mix ${step}`.replace(/^mix cmd (?:--shell |--\w+ \S+ ){0,9}/, "");
}

/** Where the first list after an offset closes. */
function endOfList(code: string, from: number): number {
  let depth = 0;
  for (let i = from; i < code.length; i++) {
    if (code[i] === "[") depth++;
    else if (code[i] === "]" && --depth <= 0) return i;
  }
  return code.length;
}

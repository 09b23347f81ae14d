// The aliases of a mix.exs, which are its scripts.
import type { Script } from "../facts.js";

const ALIASES = /\bdefp? aliases\b|\baliases: *(?=\[)/;
const ALIAS = /(?<![\w.-])"?([\w.-]+)"?:\s+(\[[^[\]]*\]|"[^"\n]*"|&)/g;

export function readAliases(file: string, code: string, lineAt: (offset: number) => number): Script[] {
  const opening = ALIASES.exec(code);
  if (!opening) return [];
  const start = opening.index + opening[0].length;
  return Array.from(
    code.slice(start, endOfList(code, start)).matchAll(ALIAS),
    ({ 1: name = "", 2: steps = "", index }) => ({
      name,
      // A step is a Mix task, and the task `cmd` runs a program.
      command: Array.from(steps.matchAll(/"([^"]*)"/g), ([, step]) =>
        `mix ${step}`.replace(/^mix cmd (?:--\w+ \S+ )?/, ""),
      ).join(" && "),
      call: `mix ${name}`,
      file,
      line: () => lineAt(start + index),
    }),
  );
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

import { shellWord } from "../../base/quoting.js";

/** The command that runs a named script: "pnpm run test". Undefined for a name that the runner would take for a flag. */
export function callOf(runner: string, name: string): string | undefined {
  return name.startsWith("-") ? undefined : `${runner} ${shellWord(name)}`;
}

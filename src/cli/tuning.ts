import { setFlagsFromString } from "node:v8";
import { SHORT_RUN_FLAGS } from "./bytecode.js";

/** Call this after git has started: Node's own modules load more slowly under changed flags. */
export function tuneForShortRun(): void {
  setFlagsFromString(SHORT_RUN_FLAGS);
}

/** Spares Node freeing what the system takes back anyway. Output that is still on its way, or failed, ends the usual way. */
export function exitIfPrinted(): void {
  if (process.stdout.writableLength === 0 && !process.stdout.errored) process.exit();
}

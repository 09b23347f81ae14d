import yoctoSpinner from "yocto-spinner";
import type { FleetRow } from "./row.js";

/** Passes rows on, and counts them on stderr if a person is watching it. */
export async function* withProgress(rows: AsyncIterable<FleetRow>, total: number): AsyncGenerator<FleetRow> {
  const isWatched = process.stderr.isTTY && process.env.TERM !== "dumb" && !("CI" in process.env);
  if (!isWatched) return yield* rows;

  let done = 0;
  const status = (): string => `Scanned ${done} of ${total}`;
  const spinner = yoctoSpinner().start(status());
  // A closed pipe ends the process at once, and the cursor must come back even then.
  process.once("exit", () => spinner.stop());
  try {
    for await (const row of rows) {
      done++;
      spinner.text = status();
      yield row;
    }
  } finally {
    spinner.stop();
  }
}

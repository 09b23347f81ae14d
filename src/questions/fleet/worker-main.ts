// What a worker runs: it answers each job with a row, until its parent goes away.
import { setFlagsFromString } from "node:v8";
import { messageOf, UsageError } from "../../base/errors.js";
import { textWithoutSecrets } from "../../base/secrets.js";
import type { FleetRow } from "./row.js";
import { scanRow } from "./scan.js";
import type { Answer, Job } from "./worker.js";

// V8's optimising compiler runs on a second core, and a fleet leaves none free. A scan has too few hot loops to gain
// from it.
setFlagsFromString("--no-opt");

async function scan({ repo, options }: Job): Promise<FleetRow> {
  try {
    return await scanRow(repo, options);
  } catch (error) {
    // A clone URL, with its token, is a common mistake for a path.
    return {
      repo: textWithoutSecrets(repo),
      error: error instanceof UsageError ? error.message : `internal error: ${messageOf(error)}`,
    };
  }
}

process.on("message", async (job: Job) => process.send?.({ id: job.id, row: await scan(job) } satisfies Answer));
process.on("disconnect", () => process.exit());

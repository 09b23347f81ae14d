// Scans many repositories on all cores.
import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { messageOf } from "../../base/errors.js";
import type { FleetRow } from "./row.js";
import type { RowOptions } from "./scan.js";
import { Worker } from "./worker.js";

/** A scan spends much of its time waiting for git, so a worker runs several at once. */
const JOBS_PER_WORKER = 3;

/**
 * Rows are given in order, so finished ones wait for a slow repository, or for slow output. This limit bounds the
 * memory that they take.
 */
const WAITING_ROWS_PER_WORKER = 16;

/** A row for each repository, in the order given. */
export async function* scanFleet(repos: readonly string[], options: RowOptions): AsyncGenerator<FleetRow> {
  const size = Math.min(availableParallelism(), repos.length);
  const workers = Array.from({ length: size }, () => new Worker());
  const spare = new Worker();
  let retries: Promise<unknown> = Promise.resolve();

  /** A crash ends all of a worker's jobs. To learn which was the cause, each gets a second try, alone. */
  function retry(repo: string): Promise<FleetRow> {
    const row = retries
      .then(() => spare.scan(repo, options))
      .catch((error) => ({ repo, error: `the scan did not finish: ${messageOf(error)}` }));
    retries = row;
    return row;
  }

  function scan(repo: string): Promise<FleetRow> {
    const idlest = workers.reduce((best, worker) => (worker.load < best.load ? worker : best));
    return idlest.scan(repo, options).catch(() => retry(repo));
  }

  try {
    const limits = { concurrency: size * JOBS_PER_WORKER, highWaterMark: size * WAITING_ROWS_PER_WORKER };
    yield* Readable.from(repos).map(scan, limits);
  } finally {
    for (const worker of [...workers, spare]) worker.close();
  }
}

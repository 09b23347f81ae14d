// A worker is a process, not a thread: a thread that runs out of memory can take the whole fleet with it.
import { type ChildProcess, fork } from "node:child_process";
import { assetPath } from "../../base/assets.js";
import type { FleetRow } from "./row.js";
import type { RowOptions } from "./scan.js";

export interface Job {
  id: number;
  repo: string;
  options: RowOptions;
}

export interface Answer {
  id: number;
  row: FleetRow;
}

// Stated in docs/diagnostics.md.
const TIME_LIMIT_MINUTES = 5;

/** Starts with its first job, and again with the first job after it has stopped. */
export class Worker {
  readonly #jobs = new Map<number, { resolve(row: FleetRow): void; reject(error: Error): void }>();
  #process: ChildProcess | undefined;
  #nextId = 0;
  #isClosed = false;

  get load(): number {
    return this.#jobs.size;
  }

  /** Rejects if the worker stops first, which may be the fault of another of its jobs. */
  scan(repo: string, options: RowOptions): Promise<FleetRow> {
    if (this.#isClosed) return Promise.reject(new Error("it was cancelled"));
    const id = this.#nextId++;
    const timer = setTimeout(
      () => this.#stop(`it took over ${TIME_LIMIT_MINUTES} minutes`),
      TIME_LIMIT_MINUTES * 60_000,
    );
    return new Promise<FleetRow>((resolve, reject) => {
      this.#process ??= this.#start();
      this.#jobs.set(id, { resolve, reject });
      this.#process.send({ id, repo, options } satisfies Job);
    }).finally(() => clearTimeout(timer));
  }

  /** Refuses all later jobs too. One would start a new process that nothing stops, and the program would never end. */
  close(): void {
    this.#isClosed = true;
    this.#stop("it was cancelled");
  }

  #stop(reason: string): void {
    this.#process?.kill();
    this.#process = undefined;
    for (const { reject } of this.#jobs.values()) reject(new Error(reason));
    this.#jobs.clear();
  }

  #start(): ChildProcess {
    const child = fork(assetPath("fleet-worker.js"), { stdio: ["ignore", "ignore", "ignore", "ipc"] });
    const onFailure = (cause: string): void => {
      if (this.#process === child) this.#stop(`its process crashed (${cause}), perhaps for lack of memory`);
    };
    child.on("error", (error) => onFailure(error.message));
    child.on("exit", (status, signal) => onFailure(signal ?? `exit ${status}`));
    child.on("message", ({ id, row }: Answer) => {
      this.#jobs.get(id)?.resolve(row);
      this.#jobs.delete(id);
    });
    return child;
  }
}

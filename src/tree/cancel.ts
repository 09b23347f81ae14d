// Stops a question that nobody waits for any more. Every question reads through a tree, so that is where it stops.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Tree } from "./tree.js";

/** Reading from disk never waits, so without a pause no message could arrive until the question is answered. */
const PAUSE_EVERY_MS = 20;

const signals = new AsyncLocalStorage<AbortSignal>();

/** Rejects as soon as the signal aborts. The trees that `ask` opened are then closed, and it goes no further. */
export function untilCancelled<T>(signal: AbortSignal, ask: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    signals.run(signal, ask).then(resolve, reject);
  });
}

/**
 * The tree itself, unless it was opened under `untilCancelled`. After a cancellation its reads never settle, and the
 * question is collected as garbage. An error would not do: one in a read that is not yet awaited ends the process.
 */
export function cancellable(tree: Tree): Tree {
  const signal = signals.getStore();
  if (!signal) return tree;
  signal.addEventListener("abort", () => tree.close());
  const pauseIfDue = pauses();
  return {
    ...tree,
    async read(path, maxBytes) {
      for (let pause = pauseIfDue(); pause; pause = pauseIfDue()) await pause;
      try {
        if (!signal.aborted) return await tree.read(path, maxBytes);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
      return new Promise<never>(() => {});
    },
    from: async (folder) => cancellable(await tree.from(folder)),
  };
}

/** Gives a turn of the event loop to wait for when one is due. All who ask meanwhile share it. */
function pauses(): () => Promise<void> | undefined {
  let last = performance.now();
  let pause: Promise<void> | undefined;
  return () => {
    if (performance.now() - last < PAUSE_EVERY_MS) return undefined;
    pause ??= new Promise((resolve) => setImmediate(resolve)).then(() => {
      last = performance.now();
      pause = undefined;
    });
    return pause;
  };
}

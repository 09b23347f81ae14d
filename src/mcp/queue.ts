import { setTimeout } from "node:timers/promises";
import { untilCancelled } from "../tree/cancel.js";

/** Calls share one thread, so more at once would only take more memory. With two, a slow one holds nobody up. */
const MOST_AT_ONCE = 2;

let running = 0;
const waiting: (() => void)[] = [];

/** Runs a call when its turn comes. One that is cancelled gives up its turn, or stops if it has begun. */
export async function inTurn<T>(signal: AbortSignal, call: () => Promise<T>): Promise<T> {
  if (running < MOST_AT_ONCE) running++;
  else await new Promise<void>((start) => waiting.push(start));
  try {
    return await untilCancelled(signal, call);
  } finally {
    const startNext = waiting.shift();
    // After a turn of the event loop, so that a cancellation which has already arrived is seen first.
    if (startNext) setImmediate(startNext);
    else running--;
  }
}

/** Resolves when no call runs or waits. It looks only now and then, which lets calls arrive and answers leave. */
export async function untilIdle(): Promise<void> {
  do await setTimeout(10);
  while (running > 0);
}

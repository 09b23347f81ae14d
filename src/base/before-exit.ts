const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `cleanUp` if the process exits or is interrupted. Call the function that it returns to cancel that. */
export function beforeExit(cleanUp: () => void): () => void {
  function cancel(): void {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
  function onSignal(signal: NodeJS.Signals): void {
    cancel();
    cleanUp();
    // Listening kept the signal from ending the process. Unless someone else listens too, it is sent again.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
  process.on("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  return cancel;
}

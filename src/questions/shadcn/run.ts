// Runs a program under a time limit, and leaves none of its processes behind.

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { normalizeSpawnCommand } from "tinyexec";
import { beforeExit } from "../../base/before-exit.js";

const IS_WINDOWS = process.platform === "win32";
const MOST_OUTPUT = 2 ** 20;

/** Resolves to its stdout. Rejects with words that can follow the command in a sentence: "exited with code 1". */
export async function runWithin(seconds: number, [program = "", ...words]: string[], cwd: string): Promise<string> {
  // On Windows npx is a batch file, which needs this to start. Elsewhere `detached` gives it a process group to kill.
  const { command, args, options } = normalizeSpawnCommand(program, words, { cwd, detached: !IS_WINDOWS });
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "ignore"], windowsHide: true });
  const stop = (): void => killTree(child);
  // Ctrl-C does not reach the child's own process group, so it is stopped from here.
  const release = beforeExit(stop);
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const fail = (cause: string): void => reject(new Error(cause));
      let output = "";
      timer = setTimeout(fail, seconds * 1000, `gave no answer within the limit of ${seconds} seconds`);
      child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
        output += chunk;
        if (output.length > MOST_OUTPUT) fail("printed more than the limit of 1 MiB");
      });
      child.on("error", ({ code }: NodeJS.ErrnoException) =>
        fail(code === "ENOENT" ? `did not start: ${program} is not on PATH` : `did not start (${code})`),
      );
      // A process that it left running would hold the pipe open, and "close" would never come.
      child.on("exit", stop);
      child.on("close", (code, signal) => {
        if (code === 0) resolve(output);
        else fail(signal ? `was ended by ${signal}` : `exited with code ${code}`);
      });
    });
  } finally {
    clearTimeout(timer);
    release();
    if (isRunning(child)) stop();
    child.stdout.destroy();
  }
}

function isRunning({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode === null && signalCode === null;
}

function killTree(child: ChildProcess): void {
  if (child.pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-child.pid, "SIGKILL");
    else if (isRunning(child)) spawnSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"], { windowsHide: true });
  } catch {
    // The group is empty already.
  }
}

// Runs the CLI, and watches its memory.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { CLI, ENV } from "./corpus.js";

/** Runs the CLI to its end. `watch` is called with its process id as it goes. */
export async function stackprint(folder, args, watch) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd: folder,
    env: ENV,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const timer = watch && setInterval(watch, 100, child.pid);
  const [status] = await once(child, "exit");
  clearInterval(timer);
  if (status !== 0) throw new Error(`stackprint ${args[0]} ended with ${status}`);
}

/** The peak resident sizes of a process and its children, added up, in MiB. Linux only. */
export function peakMemory(pid) {
  const read = (id, file) => {
    try {
      return readFileSync(`/proc/${id}/${file}`, "utf8");
    } catch {
      return "";
    }
  };
  const children = read(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children].reduce((sum, id) => sum + (/VmHWM:\s*(\d+)/.exec(read(id, "status"))?.[1] ?? 0) / 1024, 0);
}

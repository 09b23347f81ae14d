// Loaded before the CLI with --require. At the exit it writes what the process used to the file that BENCH_USAGE names.
const fs = require("node:fs");
const threads = require("node:worker_threads");

// Every thread loads this file, and they share one count.
const opened = threads.getEnvironmentData("opened") ?? new Int32Array(new SharedArrayBuffer(4));
threads.setEnvironmentData("opened", opened);

const root = fs.realpathSync(process.env.BENCH_ROOT);
const { openSync } = fs;
fs.openSync = (path, ...rest) => {
  if (String(path).startsWith(root)) Atomics.add(opened, 0, 1);
  return openSync(path, ...rest);
};

if (threads.isMainThread) {
  process.chdir(root);
  process.on("exit", () => {
    fs.writeFileSync(process.env.BENCH_USAGE, JSON.stringify({ ...process.resourceUsage(), opened: opened[0] }));
  });
}

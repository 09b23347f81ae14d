#!/usr/bin/env node
import { messageOf, UsageError } from "../errors.js";
import { safe } from "../render/terminal.js";
import { run } from "./program.js";

// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    fail(new UsageError(`cannot write the output (${error.code})`));
    process.exit();
  });
}

function fail(error: unknown): void {
  const message = error instanceof UsageError ? error.message : `internal error: ${messageOf(error)}`;
  process.stderr.write(`stackprint: ${safe(message)}\n`);
  process.exitCode = 2;
}

run(process.argv.slice(2)).catch(fail);

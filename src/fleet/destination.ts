// Where a fleet's output goes. What can be refused is refused before the scan, and before a file is touched.
import { accessSync, type BigIntStats, constants, createWriteStream, fstatSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { UsageError } from "../errors.js";

/** Throws unless each input can be read, and the output (stdout if undefined) is writable and none of them. */
export function checkFiles(inputs: readonly string[], output: string | undefined): void {
  const target = output === undefined ? fstatSync(1, { bigint: true }) : checkOutput(output);
  for (const input of inputs) {
    const source = attempt(`read ${input}`, () => statSync(input, { bigint: true }));
    if (source.isDirectory()) throw new UsageError(`${input} is a folder, and --from takes a file of saved NDJSON`);
    if (source.isFile() && source.dev === target?.dev && source.ino === target.ino) {
      throw new UsageError(`${input} is an input, so it cannot be the output too`);
    }
  }
}

export async function writeOutput(chunks: AsyncGenerator<string>, output: string | undefined): Promise<void> {
  if (output === undefined) return pipeline(chunks, process.stdout, { end: false });
  // An earlier file stays as it is until there is something to put in its place.
  const first = await chunks.next();
  const file = createWriteStream(output);
  if (!first.done) file.write(first.value);
  await pipeline(chunks, file).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? refusal(`write ${output}`, error) : error;
  });
}

function checkOutput(output: string): BigIntStats | undefined {
  const stats = attempt(`write ${output}`, () => statSync(output, { bigint: true, throwIfNoEntry: false }));
  if (stats?.isDirectory()) throw new UsageError(`cannot write ${output} (it is a folder)`);
  attempt(`write ${output}`, () => accessSync(stats ? output : dirname(output), constants.W_OK));
  return stats;
}

function attempt<T>(action: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw refusal(action, error as NodeJS.ErrnoException);
  }
}

function refusal(action: string, { code }: NodeJS.ErrnoException): UsageError {
  return new UsageError(`cannot ${action} (${code === "ENOENT" ? "no such file or folder" : code})`);
}

// Where a fleet's output goes. What can be refused is refused before the scan, and before a file is touched.
import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fstatSync,
  openSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { UsageError } from "../../base/errors.js";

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

export async function writeOutput(chunks: AsyncIterable<string>, output: string | undefined): Promise<void> {
  if (output === undefined) return pipeline(chunks, process.stdout, { end: false });
  // An earlier file stays as it is until there is something to put in its place.
  let file: number | undefined;
  const write = (chunk: string): void =>
    attempt(`write ${output}`, () => {
      file ??= openSync(output, "w");
      writeFileSync(file, chunk);
    });
  try {
    for await (const chunk of chunks) write(chunk);
    // An empty fleet gets its file too.
    write("");
  } finally {
    if (file !== undefined) closeSync(file);
  }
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
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot ${action} (${code === "ENOENT" ? "no such file or folder" : code})`);
  }
}

// Where a fleet's output goes. Bad paths are refused before the scan starts, and an old file is replaced only at the
// end.

import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fstatSync,
  openSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { beforeExit } from "../../base/before-exit.js";
import { UsageError } from "../../base/errors.js";
import { Draft, targetOf } from "../../base/replace-file.js";

/** Throws unless each input can be read, and the output (stdout if undefined) is writable and none of them. */
export function checkFiles(from: readonly string[], against: string | undefined, output: string | undefined): void {
  const target = output === undefined ? fstatSync(1, { bigint: true }) : checkOutput(output);
  for (const input of against === undefined ? from : [...from, against]) {
    const source = attempt(`read ${input}`, () => statSync(input, { bigint: true }));
    if (source.isDirectory())
      throw new UsageError(
        `${input} is a folder, and ${input === against ? "--against" : "--from"} takes a file of saved NDJSON`,
      );
    if (source.isFile() && source.dev === target?.dev && source.ino === target.ino) {
      throw new UsageError(`${input} is an input, so it cannot be the output too`);
    }
  }
}

/** `mayReplace` is asked at the end, if there is an old file. The result says whether that file was kept. */
export async function writeOutput(
  chunks: AsyncIterable<string> | Iterable<string>,
  output: string | undefined,
  mayReplace: () => boolean = () => true,
): Promise<{ isOldKept: boolean }> {
  if (output === undefined) {
    await pipeline(chunks, process.stdout, { end: false });
    return { isOldKept: false };
  }
  const action = `write ${output}`;
  const stats = statSync(output, { throwIfNoEntry: false });
  // A device or a pipe cannot be replaced, only written to. The same goes for /dev/stdout when stdout is a file.
  const isReplaceable = !stats || (stats.isFile() && !isStdout(stats));
  const draft = isReplaceable ? attempt(action, () => new Draft(targetOf(output), stats)) : undefined;
  const file = draft?.descriptor ?? attempt(action, () => openSync(output, "a"));
  const discard = (): void => (draft ? draft.discard() : closeSync(file));
  const stopWatching = beforeExit(discard);
  try {
    for await (const chunk of chunks) attempt(action, () => writeFileSync(file, chunk));
    const isOldKept = draft !== undefined && stats !== undefined && !mayReplace();
    if (!isOldKept) attempt(action, () => draft?.commit());
    return { isOldKept };
  } finally {
    stopWatching();
    discard();
  }
}

function isStdout({ dev, ino }: Stats): boolean {
  const stdout = fstatSync(1);
  return stdout.dev === dev && stdout.ino === ino;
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

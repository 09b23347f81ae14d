// Reads saved NDJSON back, a line at a time.
import { createReadStream } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { messageOf, UsageError } from "../../base/errors.js";
import { withoutSecrets } from "../../base/secrets.js";
import { unreadIn } from "../../readers/unread.js";
import type { FleetRow } from "./row.js";
import { whyNotARow } from "./row-check.js";

/** Consecutive lines that could not be read, and why the first could not. */
interface Damage {
  from: number;
  to: number;
  cause: string;
}

/** The file's rows. Each stretch of damaged lines becomes one error row, so that no output hides the loss. */
export async function* readSaved(file: string): AsyncGenerator<FleetRow> {
  let number = 0;
  let damage: Damage | undefined;
  let isSavedFleet = false;
  for await (const written of linesOf(file)) {
    number++;
    // This also drops a CR, and the byte order mark of a file that was appended to another.
    const line = written.trim();
    if (line === "") continue;
    const row = parseRow(line);
    isSavedFleet ||= typeof row !== "string" || line.startsWith('{"repo"');
    if (typeof row === "string") {
      damage = { from: number, cause: row, ...damage, to: number };
      continue;
    }
    if (damage) yield damageRow(file, damage);
    damage = undefined;
    yield row;
  }
  if (damage && !isSavedFleet)
    throw new UsageError(`${file} is not the output of \`stackprint fleet --format ndjson\``);
  if (damage) yield damageRow(file, damage);
}

/** The row, or what is wrong with it. */
function parseRow(line: string): FleetRow | string {
  try {
    const value: unknown = JSON.parse(line);
    return whyNotARow(value) ?? upToDate(value as FleetRow);
  } catch {
    return "it is cut off, or is not JSON";
  }
}

/** The first two releases, whose rows name no version, let some secrets through. */
function upToDate(row: FleetRow): FleetRow {
  return "stackprint" in row ? row : withUnread(withoutSecrets(row));
}

/** The first two releases saved no `unread`. It follows from their diagnostics, and from the packages with no lock file. */
function withUnread(row: FleetRow): FleetRow {
  if (!("report" in row)) return row;
  const unlocked = row.transitive ? (row.manifests ?? []).filter(({ lockFile }) => lockFile === undefined) : [];
  const noLock = unlocked.map(({ file }) => ({ code: "no-lock", file, message: "it has no lock file" }));
  const unread = unreadIn([...row.report.diagnostics, ...noLock], [...row.report.packages, ...(row.manifests ?? [])]);
  return unread.length > 0 ? { ...row, unread } : row;
}

function damageRow(file: string, { from, to, cause }: Damage): FleetRow {
  const others = from === to ? "" : `; nor can the lines up to ${to}`;
  return { repo: `${file}:${from}`, error: `this saved row cannot be read: ${cause}${others}` };
}

/**
 * `readline` will not do: in later versions of Node it also ends a line at U+2028, which may stand inside a JSON
 * string.
 */
async function* linesOf(file: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  try {
    for await (const bytes of createReadStream(file)) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
      const lines = decoder.decode(bytes, { stream: true }).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    throw new UsageError(`cannot read ${file} (${(error as NodeJS.ErrnoException).code ?? messageOf(error)})`);
  }
  yield unfinished;
}

import { extname } from "node:path";
import { UsageError } from "../../base/errors.js";
import { checkFiles, writeOutput } from "../../questions/fleet/destination.js";
import { type FleetFormat, RENDERERS } from "../../questions/fleet/formats/index.js";
import { scanFleet } from "../../questions/fleet/pool.js";
import { withProgress } from "../../questions/fleet/progress.js";
import type { FleetRow } from "../../questions/fleet/row.js";
import type { StackOptions } from "../../questions/stack/index.js";
import { safe, terminalOf } from "../../text/terminal.js";

interface FleetOptions extends StackOptions {
  format?: FleetFormat;
  output?: string;
  from?: string[];
}

const FORMAT_OF_EXTENSION: Record<string, FleetFormat> = {
  ".ndjson": "ndjson",
  ".jsonl": "ndjson",
  ".csv": "csv",
  ".html": "html",
};

export async function run(repos: string[], { format, output, from = [], ...options }: FleetOptions): Promise<void> {
  if (repos.length === 0) {
    if (from.length === 0) throw new UsageError("fleet needs repositories to scan, or --from with saved NDJSON");
    const [idle] = Object.keys(options);
    if (idle) throw new UsageError(`--${idle} applies to repositories that are scanned now, not to --from`);
  }
  checkFiles(from, output);

  let hasFailed = false;
  async function* rows(): AsyncGenerator<FleetRow> {
    for await (const row of gather(from, repos, options)) {
      if (!("report" in row)) {
        hasFailed = true;
        process.stderr.write(`stackprint: ${safe(`${row.repo}: ${row.error}`)}\n`);
      }
      yield row;
    }
  }

  const render = RENDERERS[format ?? FORMAT_OF_EXTENSION[extname(output ?? "").toLowerCase()] ?? "text"];
  await writeOutput(render(rows(), terminalOf(output === undefined ? process.stdout : {})), output);
  if (hasFailed) process.exitCode = 1;
}

async function* gather(saved: string[], repos: string[], options: StackOptions): AsyncGenerator<FleetRow> {
  // The schema library is slow to load, and only saved rows need it.
  for (const file of saved) yield* (await import("../../questions/fleet/saved.js")).readSaved(file);
  if (repos.length > 0) yield* withProgress(scanFleet(repos, options), repos.length);
}

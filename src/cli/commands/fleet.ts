import { extname, join } from "node:path";
import { UsageError } from "../../base/errors.js";
import { checkFiles, writeOutput } from "../../questions/fleet/destination.js";
import type { FleetFormat } from "../../questions/fleet/formats/index.js";
import { scanFleet } from "../../questions/fleet/pool.js";
import { withProgress } from "../../questions/fleet/progress.js";
import { renderFleet } from "../../questions/fleet/render.js";
import type { FleetRow } from "../../questions/fleet/row.js";
import type { RowOptions } from "../../questions/fleet/scan.js";
import type { Selection, SelectOptions } from "../../questions/fleet/select.js";
import { type CatalogContent, readCatalog } from "../../questions/own-catalog.js";
import { OVERRIDES_FILE } from "../../readers/overrides.js";
import { safe, terminalOf } from "../../text/terminal.js";
import { isFile } from "../../tree/locate.js";

interface FleetOptions extends Omit<RowOptions, "catalog">, SelectOptions {
  format?: FleetFormat;
  output?: string;
  from?: string[];
  uses?: string[];
  against?: string;
  catalog?: string;
}

const FORMAT_OF_EXTENSION: Record<string, FleetFormat> = {
  ".ndjson": "ndjson",
  ".jsonl": "ndjson",
  ".csv": "csv",
  ".html": "html",
  ".htm": "html",
};

/** These extensions suggest no format, so any output may be written to them without a note. */
const PLAIN_EXTENSIONS = ["", ".txt", ".text", ".log", ".out", ".tmp"];

export async function run(repos: string[], options: FleetOptions): Promise<void> {
  const { output, from = [], uses, against, all, exclude, ref, transitive } = options;
  const extension = extname(output ?? "").toLowerCase();
  const format = options.format ?? FORMAT_OF_EXTENSION[extension] ?? "text";
  refuseOptionsWithoutEffect(repos, options, format);
  checkFiles(from, against, output);
  const catalog = options.catalog === undefined ? undefined : await readCatalog(options.catalog);
  const selection = uses && (await select(uses, repos, options, catalog));
  if (!FORMAT_OF_EXTENSION[extension] && !PLAIN_EXTENSIONS.includes(extension))
    note(`there is no ${extension} format, so ${output} gets ${format}; the formats are text, ndjson, csv and html`);

  const rows = reportErrorRows(rowsOf(from, repos, { all, exclude, ref, transitive, catalog }));
  const saved = against === undefined ? undefined : rowsOf([against], [], {});
  const terminal = terminalOf(output === undefined ? process.stdout : {});
  await writeOutput(renderFleet(rows, { format, selection, saved, terminal, options }), output);
  if (selection && !saved && format !== "text") noteUnsureRows(selection, format);
}

async function select(
  queries: string[],
  repos: string[],
  options: FleetOptions,
  catalog?: CatalogContent,
): Promise<Selection> {
  const { selectionOf } = await import("../../questions/fleet/select.js");
  const mayHaveOwnIds = options.from !== undefined || repos.some((repo) => isFile(join(repo, OVERRIDES_FILE)));
  return selectionOf(queries, catalog?.technologies ?? [], options, mayHaveOwnIds);
}

function refuseOptionsWithoutEffect(repos: string[], options: FleetOptions, format: FleetFormat): void {
  const { from, uses, against, on, eolData } = options;
  if (repos.length === 0) {
    if (!from) throw new UsageError("fleet needs repositories to scan, or --from with saved NDJSON");
    const forScans = ["all", "exclude", "ref", ...(uses ? [] : ["transitive", "catalog"])];
    const misplaced = forScans.find((name) => name in options);
    if (misplaced) throw new UsageError(`--${misplaced} applies to repositories that are scanned now, not to --from`);
  }
  if (!uses && format !== "html" && (on ?? eolData) !== undefined)
    throw new UsageError(`--${on === undefined ? "eol-data" : "on"} applies to --uses eol, and to the page`);
  if (against !== undefined && format !== "text" && format !== "ndjson")
    throw new UsageError(`--against gives text or ndjson, not ${format}`);
}

async function* rowsOf(saved: string[], repos: string[], options: RowOptions): AsyncGenerator<FleetRow> {
  // The schema library is slow to load, and only saved rows need it.
  for (const file of saved) yield* (await import("../../questions/fleet/saved.js")).readSaved(file);
  if (repos.length > 0) yield* withProgress(scanFleet(repos, options), repos.length);
}

async function* reportErrorRows(rows: AsyncIterable<FleetRow>): AsyncGenerator<FleetRow> {
  for await (const row of rows) {
    if (!("report" in row)) {
      process.exitCode = 1;
      note(`${row.repo}: ${row.error}`);
    }
    yield row;
  }
}

function noteUnsureRows({ counts }: Selection, format: FleetFormat): void {
  const unsure = (["possible", "not recorded"] as const).flatMap((fit) =>
    counts[fit] > 0 ? `${counts[fit]} ${fit}` : [],
  );
  const howToTell = format === "html" ? "the page shows them apart" : 'the field "fit" tells them apart';
  if (unsure.length > 0) note(`${counts.sure} sure, and also ${unsure.join(" and ")}: ${howToTell}`);
}

function note(message: string): void {
  process.stderr.write(`stackprint: ${safe(message)}\n`);
}

import { extname, join } from "node:path";
import { UsageError } from "../../base/errors.js";
import { catalogOf, refuseUnknownKeys } from "../../questions/check/settings.js";
import type { AskOptions } from "../../questions/fleet/asker.js";
import { checkFiles, writeOutput } from "../../questions/fleet/destination.js";
import type { FleetFormat } from "../../questions/fleet/formats/index.js";
import type { Policy } from "../../questions/fleet/policy.js";
import { scanFleet } from "../../questions/fleet/pool.js";
import { withProgress } from "../../questions/fleet/progress.js";
import { renderFleet } from "../../questions/fleet/render.js";
import type { FleetRow } from "../../questions/fleet/row.js";
import type { RowOptions } from "../../questions/fleet/scan.js";
import type { Selection } from "../../questions/fleet/select.js";
import type { CatalogContent } from "../../questions/own-catalog.js";
import { OVERRIDES_FILE } from "../../readers/overrides.js";
import { safe, terminalOf } from "../../text/terminal.js";
import { isFile } from "../../tree/locate.js";
import { readJsonFile } from "../../tree/named-file.js";

interface FleetOptions extends Omit<RowOptions, "catalog">, AskOptions {
  format?: FleetFormat;
  output?: string;
  from?: string[];
  uses?: string[];
  against?: string;
  policy?: string;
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
  const { output, from = [], against, all, exclude, ref, transitive } = options;
  const extension = extname(output ?? "").toLowerCase();
  const format = options.format ?? FORMAT_OF_EXTENSION[extension] ?? "text";
  refuseOptionsWithoutEffect(repos, options, format);
  checkFiles(from, against, output);
  const { catalog, selection, policy } = await readQuestions(repos, options);
  if (!FORMAT_OF_EXTENSION[extension] && !PLAIN_EXTENSIONS.includes(extension))
    note(`there is no ${extension} format, so ${output} gets ${format}; the formats are text, ndjson, csv and html`);

  const read = { count: 0 };
  const rows = reportErrorRows(rowsOf(from, repos, { all, exclude, ref, transitive, catalog }), read);
  const saved = against === undefined ? undefined : rowsOf([against], [], {});
  const terminal = terminalOf(output === undefined ? process.stdout : {});
  const chunks = renderFleet(rows, { format, selection, policy, saved, terminal, options });
  const { isOldKept } = await writeOutput(chunks, output, () => read.count > 0);
  if (isOldKept) note(`no repository could be read, so ${output} is left as it was`);
  if (isOldKept || policy?.hasFailed) process.exitCode = 1;
  if (selection && !saved && format !== "text") noteUnsureRows(selection, format);
}

/** What --catalog, --uses and --policy ask. All of it is checked before the first scan. */
async function readQuestions(
  repos: string[],
  options: FleetOptions,
): Promise<{ catalog?: CatalogContent; selection?: Selection; policy?: Policy }> {
  const { uses, from } = options;
  const [rules, own] = await Promise.all(
    [options.policy, options.catalog].map((file) => (file === undefined ? undefined : readJsonFile(file))),
  );
  if (rules) refuseUnknownKeys(rules);
  const catalog = rules || own ? catalogOf(rules, own) : undefined;
  if (!uses && !rules) return { catalog };

  const { askerOf } = await import("../../questions/fleet/asker.js");
  const mayHaveOwnIds = from !== undefined || repos.some((repo) => isFile(join(repo, OVERRIDES_FILE)));
  const asker = await askerOf(catalog?.technologies ?? [], options, mayHaveOwnIds);
  return {
    catalog,
    selection: uses && new (await import("../../questions/fleet/select.js")).Selection(uses, asker),
    policy: rules && (await (await import("../../questions/fleet/policy.js")).policyOf(rules, asker)),
  };
}

function refuseOptionsWithoutEffect(repos: string[], options: FleetOptions, format: FleetFormat): void {
  const { from, uses, policy, against, on, eolData } = options;
  const asks = uses !== undefined || policy !== undefined;
  if (repos.length === 0) {
    if (!from) throw new UsageError("fleet needs repositories to scan, or --from with saved NDJSON");
    const forScans = ["all", "exclude", "ref", ...(asks ? [] : ["transitive", "catalog"])];
    const misplaced = forScans.find((name) => name in options);
    if (misplaced) throw new UsageError(`--${misplaced} applies to repositories that are scanned now, not to --from`);
  }
  if (!asks && format !== "html" && (on ?? eolData) !== undefined)
    throw new UsageError(
      `--${on === undefined ? "eol-data" : "on"} applies to --uses eol, to --policy, and to the page`,
    );
  if (policy !== undefined && format === "html") throw new UsageError("--policy gives text, ndjson or csv, not html");
  if (against !== undefined && format !== "text" && format !== "ndjson")
    throw new UsageError(`--against gives text or ndjson, not ${format}`);
}

async function* rowsOf(saved: string[], repos: string[], options: RowOptions): AsyncGenerator<FleetRow> {
  // The schema library is slow to load, and only saved rows need it.
  for (const file of saved) yield* (await import("../../questions/fleet/saved.js")).readSaved(file);
  if (repos.length > 0) yield* withProgress(scanFleet(repos, options), repos.length);
}

/** Counts the other rows in `read`. */
async function* reportErrorRows(rows: AsyncIterable<FleetRow>, read: { count: number }): AsyncGenerator<FleetRow> {
  for await (const row of rows) {
    if ("report" in row) read.count++;
    else {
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

import { hasChanges } from "../../questions/diff/index.js";
import { diffRevisions } from "../../questions/diff/revisions.js";
import { renderDiff, renderDiffMarkdown } from "../../questions/diff/text.js";
import { readCatalog } from "../../questions/own-catalog.js";
import { type OutputOptions, print } from "../output.js";

interface Options extends OutputOptions {
  path: string;
  format?: "text" | "markdown" | "json";
  exitCode?: boolean;
  catalog?: string;
}

export async function run(base: string, head: string | undefined, options: Options): Promise<void> {
  const { path, format, json = format === "json" } = options;
  const catalog = options.catalog === undefined ? undefined : await readCatalog(options.catalog);
  const diff = await diffRevisions(path, base, head, catalog);
  if (options.exitCode && hasChanges(diff)) process.exitCode = 1;
  print(diff, { json }, format === "markdown" ? renderDiffMarkdown : renderDiff);
}

// One offline file: the page's style and script, and the inventory as data. No repository's text becomes markup.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { assetPath } from "../../../base/assets.js";
import { safe } from "../../../text/terminal.js";
import { readJsonFile } from "../../../tree/named-file.js";
import { builtInVocabulary } from "../../query/built-in.js";
import { endOfLifeFor } from "../../query/dates.js";
import type { Term } from "../../query/vocabulary.js";
import type { AskOptions } from "../asker.js";
import { type PageData, type PageRow, REPORT_FIELDS, type Subject } from "../page-data.js";
import type { FleetRow, ScannedRow } from "../row.js";
import type { Selection } from "../select.js";

export async function* renderHtml(
  rows: AsyncIterable<FleetRow>,
  options: AskOptions,
  selection?: Selection,
): AsyncGenerator<string> {
  const style = readFileSync(assetPath("fleet-page.css"), "utf8");
  const script = readFileSync(assetPath("fleet-page.js"), "utf8");
  const data = await pageDataOf(rows, options, selection);
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Stack inventory</title>
<style>${style}</style>
<body>
<noscript>This inventory needs JavaScript. It loads nothing from the network.</noscript>
<script type="application/json" id="data">`;
  for await (const part of data) yield part.replaceAll("<", "\\u003c");
  yield `</script>
<script>${script}</script>
</body>
</html>
`;
}

/** PageData as JSON, a repository at a time, so that memory does not grow with the fleet. Bad dates throw at once. */
async function pageDataOf(
  rows: AsyncIterable<FleetRow>,
  { on, eolData }: AskOptions,
  selection: Selection | undefined,
): Promise<AsyncIterable<string>> {
  const vocabulary = selection?.asker.context.vocabulary ?? builtInVocabulary();
  const endOfLife =
    selection?.asker.context.endOfLife ??
    (await endOfLifeFor(vocabulary, on, eolData === undefined ? undefined : await readJsonFile(eolData)));
  const queries = selection?.queries.map(({ text }) => text) ?? [];
  return jsonParts(selection?.filter(rows) ?? rows, { vocabulary, dates: endOfLife.data, on, queries });
}

async function* jsonParts(
  rows: AsyncIterable<FleetRow>,
  known: Omit<PageData, "repositories" | "subjects">,
): AsyncGenerator<string> {
  const terms = new Map(known.vocabulary.terms.map((term) => [term.id, term]));
  const subjects = new Map<string, Subject>();
  let separator = "";
  yield '{"repositories":[';
  for await (const row of rows) {
    yield separator + toJson({ name: row.repo, ...("report" in row ? { packed: pack(row) } : { error: row.error }) });
    separator = ",";
    if (!("report" in row)) continue;
    for (const { id, name, category } of row.report.technologies) subjects.set(id, { id, name, category });
    for (const term of termsOf(row)) if (!terms.has(term.id)) terms.set(term.id, term);
  }
  const vocabulary = { ...known.vocabulary, terms: [...terms.values()] };
  yield `],${toJson({ ...known, vocabulary, subjects: [...subjects.values()] }).slice(1)}`;
}

/** A row may have ids that this release lacks: a team's own, a service's image, or those of a later release. */
function termsOf({ report: { technologies, services = [] }, ownTechnologies = [] }: ScannedRow): Term[] {
  const nameOf = (id: string): string => technologies.find((one) => one.id === id)?.name ?? id;
  return [
    ...ownTechnologies.map((id): Term => ({ id, name: nameOf(id), origin: "team" })),
    ...[...technologies, ...services].map(({ id }) => ({ id, name: nameOf(id) })),
  ];
}

function pack({ repo: _, report, ...row }: ScannedRow): string {
  const shown = Object.fromEntries(REPORT_FIELDS.map((field) => [field, report[field]])) as PageRow["report"];
  return deflateSync(toJson({ ...row, report: shown })).toString("base64");
}

/** Characters that reorder a line would mislead on a page as they do in a terminal. */
function toJson(value: Partial<PageData> | PageData["repositories"][number] | PageRow): string {
  return JSON.stringify(value, (_, field: unknown) => (typeof field === "string" ? safe(field) : field));
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

// One offline file: the page's style and script, and the inventory as data. No repository's text becomes markup.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { safe } from "../../../text/terminal.js";
import { readJsonFile } from "../../../tree/named-file.js";
import { builtInVocabulary } from "../../query/built-in.js";
import { endOfLifeFor } from "../../query/dates.js";
import type { Term } from "../../query/vocabulary.js";
import type { AskOptions } from "../asker.js";
import { assetPath } from "../assets.js";
import type { Subject } from "../page-data.js";
import { type PageData, type PageRow, REPORT_FIELDS } from "../page-data.js";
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
<script type="application/json" id="data">${toJson(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}

async function pageDataOf(
  rows: AsyncIterable<FleetRow>,
  { on, eolData }: AskOptions,
  selection: Selection | undefined,
): Promise<PageData> {
  const vocabulary = selection?.asker.context.vocabulary ?? builtInVocabulary();
  const endOfLife =
    selection?.asker.context.endOfLife ??
    (await endOfLifeFor(vocabulary, on, eolData === undefined ? undefined : await readJsonFile(eolData)));
  const terms = new Map(vocabulary.terms.map((term) => [term.id, term]));
  const subjects = new Map<string, Subject>();
  const repositories: PageData["repositories"] = [];
  for await (const row of selection?.filter(rows) ?? rows) {
    if (!("report" in row)) {
      repositories.push({ name: row.repo, error: row.error });
      continue;
    }
    for (const { id, name, category } of row.report.technologies) subjects.set(id, { id, name, category });
    for (const term of termsOf(row)) if (!terms.has(term.id)) terms.set(term.id, term);
    repositories.push({ name: row.repo, packed: pack(row) });
  }
  return {
    subjects: [...subjects.values()],
    vocabulary: { ...vocabulary, terms: [...terms.values()] },
    dates: endOfLife.data,
    on,
    queries: selection?.queries.map(({ text }) => text) ?? [],
    repositories,
  };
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
function toJson(value: PageData | PageRow): string {
  return JSON.stringify(value, (_, field: unknown) => (typeof field === "string" ? safe(field) : field));
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

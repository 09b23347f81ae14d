// One offline file: the page's style and script, and the inventory as data. No repository's text becomes markup.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { safe } from "../../../text/terminal.js";
import { assetPath } from "../assets.js";
import type { FleetRow } from "../row.js";
import { type Details, type PageData, type Subject, takeStock } from "../stock.js";

export async function* renderHtml(rows: AsyncIterable<FleetRow>): AsyncGenerator<string> {
  const style = readFileSync(assetPath("fleet-page.css"), "utf8");
  const script = readFileSync(assetPath("fleet-page.js"), "utf8");
  const subjects = new Map<string, Subject>();
  const repositories: PageData["repositories"] = [];
  for await (const row of rows) {
    repositories.push({ ...takeStock(row, subjects), details: "report" in row ? pack(row.report) : undefined });
  }
  const data: PageData = { subjects: [...subjects.values()], repositories };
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

function pack({ technologies, packages, diagnostics }: Details): string {
  return deflateSync(toJson({ technologies, packages, diagnostics })).toString("base64");
}

/** Characters that reorder a line would mislead on a page as they do in a terminal. */
function toJson(value: PageData | Details): string {
  return JSON.stringify(value, (_, field: unknown) => (typeof field === "string" ? safe(field) : field));
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

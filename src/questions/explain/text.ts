import { groupBy } from "../../base/collections.js";
import type { Evidence } from "../../base/terms.js";
import { showVersion } from "../../base/versions.js";
import { diagnosticsSection, location, safe, section, type Terminal, table } from "../../text/terminal.js";
import type { Explanation } from "./index.js";

export function renderExplanation(explanation: Explanation, terminal: Terminal): string {
  const { paint } = terminal;
  const { name, version, confidence, reported } = explanation;
  const rows = (evidence: readonly Evidence[]): string[] =>
    table(evidence.map((one) => [paint.dim(one.kind), location(one), safe(one.detail)]));
  const title = paint.bold(version ? `${name} ${safe(showVersion(version, explanation.versionKind))}` : name);
  const lines = [
    reported ? `${title} is reported, with ${confidence?.toLowerCase()} confidence` : `${title} is not reported`,
    ...section("Evidence", rows(explanation.evidence), terminal),
    ...[...groupBy(explanation.setAside, ({ reason }) => reason)].flatMap(([reason, group]) =>
      section(`Set aside: ${reason}`, rows(group), terminal),
    ),
    ...section("Looked for", reported ? [] : explanation.lookedFor.map((line) => `  ${line}`), terminal),
    ...diagnosticsSection(explanation.diagnostics, terminal),
  ];
  return `${lines.join("\n")}\n`;
}

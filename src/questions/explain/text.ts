import { groupBy } from "../../base/collections.js";
import type { Evidence, Scope } from "../../base/terms.js";
import { showVersion } from "../../base/versions.js";
import { diagnosticsSection, location, safe, section, type Terminal, table } from "../../text/terminal.js";
import type { Explanation } from "./index.js";

const SHOWN_OF_EACH_KIND = 3;

const SCOPE_WORDS: Record<Scope, string> = {
  product: "part of the product",
  optional: "optional: the product only offers it",
  support: "support: the product does not need it",
};

/** With `isFull`, every piece of evidence is listed. Without, the first few of each kind are, and the rest counted. */
export function renderExplanation(explanation: Explanation, terminal: Terminal, isFull = false): string {
  const { paint } = terminal;
  const { name, version, confidence, scope, because = [], rejected = [] } = explanation;
  const rows = (evidence: readonly Evidence[]): string[] => {
    const most = isFull ? evidence.length : SHOWN_OF_EACH_KIND;
    return table(
      [...groupBy(evidence, ({ kind }) => kind)].flatMap(([kind, all]) => [
        ...all.slice(0, most).map((one) => [paint.dim(kind), location(one), safe(one.detail)]),
        ...(all.length > most ? [["", paint.dim(`and ${all.length - most} more (--full lists them)`)]] : []),
      ]),
    );
  };
  const reasons = [...because.map((one) => ({ ...one, value: scope })), ...rejected].flatMap(
    ({ value, rule, message, file, line }) => [
      `  ${value}${file ? ` in ${location({ file, line })}` : ""}  ${paint.dim(`[${rule}]`)}`,
      `    ${message}`,
    ],
  );
  const title = paint.bold(version ? `${name} ${safe(showVersion(version, explanation.versionKind))}` : name);
  const lines = [
    scope
      ? `${title} is reported, with ${confidence?.toLowerCase()} confidence, as ${SCOPE_WORDS[scope]}`
      : `${title} is not reported`,
    ...section("Scope", reasons, terminal),
    ...section("Evidence", rows(explanation.evidence), terminal),
    ...[...groupBy(explanation.setAside, ({ reason }) => reason)].flatMap(([reason, group]) =>
      section(`Set aside: ${reason}`, rows(group), terminal),
    ),
    ...section("Looked for", scope ? [] : explanation.lookedFor.map((line) => `  ${line}`), terminal),
    ...diagnosticsSection(explanation.diagnostics, terminal),
  ];
  return `${lines.join("\n")}\n`;
}

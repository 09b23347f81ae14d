import { diagnosticsSection, location, safe, section, type Terminal } from "../../text/terminal.js";
import type { DecisionExplanation, ExplainedReason } from "./decision.js";

export function renderDecision(explanation: DecisionExplanation, terminal: Terminal): string {
  const { subject, value, because, rejected, override, diagnostics } = explanation;
  const { paint } = terminal;
  const place = ({ file, line }: ExplainedReason): string => (file ? `  ${paint.dim(location({ file, line }))}` : "");
  const values = value?.split("\n").map((line) => paint.bold(safe(line))) ?? ["none"];
  const folder =
    subject === "ecosystem" || subject === "setup" ? subject : subject.startsWith("package:") ? "kinds" : "commands";
  const lines = [
    ...(values.length === 1
      ? [`${safe(subject)}: ${values[0]}`]
      : [`${subject}:`, ...values.map((line) => `  ${line}`)]),
    ...section(
      "Because",
      because.flatMap((reason) => [`  ${paint.cyan(reason.rule)}${place(reason)}`, `    ${safe(reason.message)}`]),
      terminal,
    ),
    ...section(
      "Rejected",
      rejected.flatMap((rival) => [
        `  ${safe(rival.value)}${place(rival)}`,
        `    ${paint.cyan(rival.rule)}: ${safe(rival.message)}`,
      ]),
      terminal,
    ),
    ...section("To overrule it, in stackprint.json", override ? [`  ${safe(override)}`] : [], terminal),
    ...diagnosticsSection(diagnostics, terminal),
    "",
    paint.dim(
      `Each rule is in stackprint's docs/decisions.md, and its code in src/decisions/${folder}/, under its name.`,
    ),
  ];
  return `${lines.join("\n")}\n`;
}

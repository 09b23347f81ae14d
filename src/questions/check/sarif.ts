// A check as SARIF 2.1.0, which code hosts show beside the lines concerned.
import { VERSION } from "../../base/release.js";
import type { Location } from "../../base/terms.js";
import { safe } from "../../text/terminal.js";
import type { CheckReport, Finding } from "./report.js";

export function sarifOf({ rules, violations, possible, diagnostics }: CheckReport): object {
  const resultOf = (finding: Finding, level: "error" | "note"): object => ({
    ruleId: safe(finding.rule),
    ruleIndex: rules.indexOf(finding.rule),
    level,
    message: messageOf(finding.reason ? `${finding.message}: ${finding.reason}` : finding.message),
    locations: [locationOf(finding)],
  });
  const driver = {
    name: "stackprint",
    version: VERSION,
    rules: rules.map((rule) => ({ id: safe(rule), shortDescription: messageOf(rule) })),
  };
  const toolExecutionNotifications = diagnostics.map(({ code, file, message }) => ({
    descriptor: { id: code },
    level: "warning",
    message: messageOf(message),
    locations: file === undefined ? [] : [locationOf({ file })],
  }));
  const results = [...violations.map((one) => resultOf(one, "error")), ...possible.map((one) => resultOf(one, "note"))];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, invocations: [{ executionSuccessful: true, toolExecutionNotifications }], results }],
  };
}

/** Even in SARIF's plain text, "[a](b)" is a link and "{0}" a placeholder. */
function messageOf(text: string): { text: string } {
  return {
    text: safe(text)
      .replace(/[\\[\]]/g, "\\$&")
      .replace(/[{}]/g, "$&$&"),
  };
}

function locationOf({ file, line }: Location): object {
  // Through a buffer, because half of a surrogate pair cannot be encoded.
  const uri = Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/");
  const region = line === undefined ? undefined : { startLine: line };
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region } };
}

// A check as SARIF 2.1.0, which code hosts show beside the lines concerned.
import { posix } from "node:path";
import { firstOfEach } from "../../base/collections.js";
import { VERSION } from "../../base/release.js";
import type { Location } from "../../base/terms.js";
import { safe } from "../../text/terminal.js";
import type { CheckReport, Finding } from "./report.js";
import type { Rule } from "./rules.js";

type Level = "error" | "warning" | "note";

/** `folder` is the scanned folder's path from the repository's root, where a code host starts its paths. */
export function sarifOf(report: CheckReport, rules: readonly Rule[], folder: string): object {
  const locationOf = ({ file, line }: Location): object => placeOf(posix.join(folder, file), line);
  const resultsOf = (findings: readonly Finding[], level: Level): object[] =>
    findings.map((finding) => ({
      ruleId: safe(finding.rule),
      ruleIndex: report.rules.indexOf(finding.rule),
      level,
      message: messageOf(finding.reason ? `${finding.message}: ${finding.reason}` : finding.message),
      locations: [locationOf(finding)],
    }));
  const driver = {
    name: "stackprint",
    version: VERSION,
    semanticVersion: VERSION,
    rules: firstOfEach(rules, ({ name }) => name).map(descriptorOf),
  };
  const toolExecutionNotifications = report.diagnostics.map(({ code, file, message }) => ({
    descriptor: { id: code },
    level: "warning",
    message: messageOf(message),
    locations: file === undefined ? [] : [locationOf({ file })],
  }));
  const results = [
    ...resultsOf([...report.violations, ...report.unread], "error"),
    ...resultsOf(report.warnings, "warning"),
    ...resultsOf(report.possible, "note"),
  ];
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, invocations: [{ executionSuccessful: true, toolExecutionNotifications }], results }],
  };
}

/** GitHub requires the three texts, and cuts the two descriptions at 1,024 characters. */
function descriptorOf({ name, verb, query, reason, level }: Rule): object {
  const demand = `The repository ${verb === "forbid" ? "may not" : "must"} use ${query.text}`;
  const description = reason ? `${demand}: ${reason}` : `${demand}.`;
  const mend = verb === "forbid" ? "Remove or upgrade it" : "Add it";
  return {
    id: safe(name),
    shortDescription: messageOf(name),
    fullDescription: messageOf(description.slice(0, 1000)),
    help: messageOf(`${description.replace(/\.?$/, ".")} ${mend}, or give the rule an "except" entry for this path.`),
    defaultConfiguration: { level },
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

/** GitHub requires a line, so a finding about a whole file is placed at its first. */
function placeOf(file: string, startLine = 1): object {
  // Through a buffer, because half of a surrogate pair cannot be encoded.
  const uri = Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine } } };
}

// The words of a CI step that only shape its reports or split its work. They may need a plugin, a folder or a network
// that only CI has, so the printed command leaves them out.
import type { SimpleCommand } from "../../formats/shell.js";
import { fitsPattern, isFlag } from "./calls.js";

/** Names are parted by "|", and a star stands for any text. */
const SWITCHES = "cov|cov-*|cover|coverage|coverage.*|coverage-*|collect:*|logger:*|scan|colour";
const WITH_VALUE = [
  "cov-report|cov-config|coverprofile|covermode|coverpkg|coverage.reporter|coverage-xml|coverage-report",
  "junitxml|junit-xml|log-junit|reporter|reporters|formatter|output-format|error-format|outputFile*",
  "logger|collect|shard|color",
].join("|");
/** `--format` and `-f` mean many things, so they go only where they name a format for machines. */
const FORMAT_FLAGS = "format|f";
const MACHINE_FORMATS = "github|github-actions|gitlab|checkstyle|junit|sarif";
/** Of Maven and Gradle. */
const TASKS = "javadoc:*|jacoco:report*|jacoco*Report|coveralls:*|sonar:*";

export function withoutReports({ words, written }: SimpleCommand): string {
  const isValue = (i: number): boolean =>
    !isFlag(words[i]) && !words[i - 1]?.includes("=") && isNamed(WITH_VALUE, words[i - 1]);
  const isFormat = (i: number): boolean =>
    isNamed(FORMAT_FLAGS, words[i]) && fitsPattern(MACHINE_FORMATS, words[i]?.split("=")[1] ?? words[i + 1] ?? "");
  const isReporting = (word: string, i: number): boolean =>
    isNamed(SWITCHES, word) ||
    isNamed(WITH_VALUE, word) ||
    isValue(i) ||
    isFormat(i) ||
    (isFormat(i - 1) && !words[i - 1]?.includes("=")) ||
    (isBuildTool(words) && fitsPattern(TASKS, word));
  return written
    .filter((_, i) => !isReporting(words[i] ?? "", i))
    .join(" ")
    .replace(/ --$/, "");
}

function isNamed(names: string, word = ""): boolean {
  return word.startsWith("-") && fitsPattern(names, word.replace(/^--?|=.*/g, ""));
}

function isBuildTool([program = ""]: readonly string[]): boolean {
  return /(?:mvn|gradle)w?$/.test(program);
}

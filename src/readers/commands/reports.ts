// The words of a CI step that only shape its reports or split its work. They may need a plugin, a folder or a network
// that only CI has, so the printed command leaves them out.

import type { SimpleCommand } from "../../formats/shell.js";
import { fitsPattern, isFlag } from "./calls.js";

/** Names are parted by "|", and a star stands for any text. */
const SWITCHES = "cov-*|cover|coverage|coverage.*|coverage-*|collect:*|logger:*|scan|record|color|colour";
const WITH_VALUE = [
  "cov|cov-report|cov-config|cov-context|cov-fail-under|coverprofile|covermode|coverpkg",
  "coverage.reporter|coverage.provider|coverage.include|coverage.exclude|coverage.reportsDirectory",
  "coverage-xml|coverage-report|coverage-clover|coverage-cobertura|coverage-html|coverage-php|coverage-filter",
  "junitxml|junit-xml|log-junit|reporter|reporters|formatter|output-format|error-format|outputFile*",
  "logger|collect|shard|shard-index|total-shards|only-group|splits|ci-build-id|results-directory",
].join("|");
/** `--color` takes one of these in Cargo, and nothing in Mocha, where the next word is a path. */
const WHEN_TO_COLOR = "always|never|auto|yes|no|on|off|true|false";
/** Their value is a flag for another program: `busted -Xoutput --color`. */
const PASSING_ON = "Xoutput|Xhelper|Xswiftc|Xcc|Xlinker|*-arg|*-args|*-arguments|*-opts|*-option|*-options";
/** `--format` and `-f` mean many things, so they go only where they name a format for machines. */
const FORMAT_FLAGS = "format|f";
const MACHINE_FORMATS = "github|github-actions|gitlab|checkstyle|junit|sarif";

/** `onlyInCi` is that of the command's program. */
export function withoutReports({ words, written }: SimpleCommand, onlyInCi = ""): string {
  const dropped = new Set<number>();
  for (let i = 0; i < words.length; i++) {
    const [word = "", next] = words.slice(i, i + 2);
    if (isNamed(PASSING_ON, word) && !word.includes("=")) i++;
    else if (fitsPattern(onlyInCi, word)) dropped.add(i);
    // With the interpreter of one cell of the matrix, `uv run` would replace the environment that the setup filled.
    else if (word === "--python" && words[i - 1] === "run") dropped.add(i).add(++i);
    else if (isReporting(word, next)) {
      dropped.add(i);
      if (isValueOf(word, next)) dropped.add(++i);
    }
  }
  return written
    .filter((_, i) => !dropped.has(i))
    .join(" ")
    .replace(/ --$/, "");
}

function isReporting(flag: string, next = ""): boolean {
  if (isNamed(FORMAT_FLAGS, flag)) return fitsPattern(MACHINE_FORMATS, flag.split("=")[1] ?? next);
  return isNamed(SWITCHES, flag) || isNamed(WITH_VALUE, flag);
}

function isValueOf(flag: string, next: string | undefined): boolean {
  if (next === undefined || isFlag(next) || flag.includes("=")) return false;
  if (isNamed("color|colour", flag)) return fitsPattern(WHEN_TO_COLOR, next);
  return isNamed(WITH_VALUE, flag) || isNamed(FORMAT_FLAGS, flag);
}

function isNamed(names: string, word = ""): boolean {
  return word.startsWith("-") && fitsPattern(names, word.replace(/^--?|=.*/g, ""));
}

// Whether a run of a program takes only a part of the tests or of the project.

import { flagValue, isFlag, keptFlags } from "../../readers/commands/calls.js";
import { wordsOfName } from "../../readers/commands/names.js";
import type { Run } from "./effects.js";

/** The flags by which test runners pick tests by name or by mark. */
const TEST_FILTERS = ["-run", "--filter", "-k", "-m", "--tests", "-Dtest", "--grep", "--testNamePattern"];
const SIDE_TESTS = ["integration", "integ", "e2e", "smoke", "bench", "benchmark", "benchmarks", "fuzz"];

/** A filter that only leaves some tests out, such as `-k "not slow"`, still runs most. */
export function picksTests({ words }: Run): boolean {
  const conditions = flagValue(words, TEST_FILTERS)?.split(/&| and /) ?? [];
  return conditions.some((condition) => !/!|\bnot\b|^\.\*?$/.test(condition));
}

export function picksPart(run: Run): boolean {
  const { program, words } = run;
  return program?.picksPart?.(words) || (program?.job === "test" && (picksTests(run) || namesOnlySideTests(run)));
}

export const doesMore = ({ program, words }: Run): boolean => program?.doesMore?.(words) === true;

/** `pytest tests/integration`, `pytest --e2e`, or one corner such as tests/transfers/ssh. */
function namesOnlySideTests({ words }: Run): boolean {
  if (words.includes("--e2e")) return true;
  const paths = words.slice(1).filter((word, i) => !isFlag(word) && !isFlag(words[i]) && /[/_]/.test(word));
  return (
    paths.length > 0 &&
    paths.every(
      (path) => /^\w+\/\w+\/\w+\/?$/.test(path) || wordsOfName(path).some((word) => SIDE_TESTS.includes(word)),
    )
  );
}

/** The flags by which a run leaves out some tests, such as those that need a network. */
export function leftOutBy({ words }: Run): string[] {
  return keptFlags(
    ["--ignore=", "--deselect=", "--exclude=", "--exclude-tag=", "--skip=", "-short", "-k=", "-m="],
    words,
  );
}

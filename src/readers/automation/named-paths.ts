// The file or folder without which a command cannot start.
import type { Program } from "../ecosystems/program.js";

const SCRIPT = /^[\w./][\w./-]*\.(?:sh|py|rb|php|[cm]?[jt]s)$/;
const WRAPPER = /^\.\/(?:gradlew|mvnw)$/;
const SETTINGS =
  / (?:--config|-c|--project|-r|--requirement)[ =]([\w./-]+\.(?:txt|ini|toml|json|ya?ml|[cm]?[jt]s))(?: |$)/;
/** Only these runners take nothing but paths. To Jest, "spec/" is a pattern. */
const TESTS = /^(?:pytest|rspec) (?:-[qvxs]+ )*(\w[\w./-]*)(?: |$)/;

/** Its script, its wrapper, its settings or its tests, as written. `program` is undefined if it is not known. */
export function pathNeededBy(words: readonly string[], program: Program | undefined): string | undefined {
  if (WRAPPER.test(words[0] ?? "")) return words[0];
  if (!program) return words.slice(0, 2).find((word) => SCRIPT.test(word));
  const text = words.join(" ");
  return (SETTINGS.exec(text) ?? TESTS.exec(text))?.[1];
}

/** Whether a build or an install may make the folder of this path. Those for scripts and tests are written by hand. */
export function mayBeMade(path: string): boolean {
  return !/^(?:scripts?|ci|hack|tests?|spec)\//.test(path);
}

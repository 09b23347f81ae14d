// The file or folder without which a command cannot start.
import { ownWords } from "../commands/calls.js";
import type { Program } from "../ecosystems/program.js";

const SCRIPT = /^[\w./][\w./-]*\.(?:sh|py|rb|php|[cm]?[jt]s)$/;
const WRAPPER = /^\.\/(?:gradlew|mvnw)$/;
const SETTINGS =
  / (?:--config|-c|--project|-p|-r|--requirement)[ =]([\w./-]+\.(?:txt|ini|toml|json|ya?ml|[cm]?[jt]s))(?: |$)/;
/** Only these runners take nothing but paths. To Jest, "spec/" is a pattern. */
const TESTS = /^(?:pytest|rspec) (?:-[qvxs]+ )*(\w[\w./-]*)(?: |$)/;
/** `go build ./cmd/server` and `go test ./pkg/...`. */
const GO_PACKAGE = /^go (?:build|test|vet|run) (?:.* )?(?<!-o |profile |dir )(\.\/\w[\w/-]*\w)(?:\/\.\.\.)?$/;

/** `make -C api test`, `npm --prefix web test`, `cargo test --manifest-path core/Cargo.toml`. */
const ELSEWHERE =
  /^(?:make (?:.* )?-[Cf]|(?:npm|pnpm|yarn|bun) (?:.* )?(?:--prefix|--cwd|--dir|-C)|cargo .*--manifest-path|(?:mvn|docker[ -]compose) (?:-\S+ )*-f)[ =]([\w./-]+)(?: |$)/;

/** Its script, its wrapper, its settings or its tests, as written. `program` is undefined if it is not known. */
export function pathNeededBy(words: readonly string[], program: Program | undefined): string | undefined {
  // CI may have downloaded a linter into the work tree: `./actionlint`.
  if (WRAPPER.test(words[0] ?? "") || (program?.job === "check" && /^\.\/[\w-]+$/.test(words[0] ?? "")))
    return words[0];
  const [, elsewhere] = ELSEWHERE.exec(ownWords(words).slice(0, 20).join(" ")) ?? [];
  if (elsewhere) return isOutput(elsewhere) ? undefined : elsewhere;
  if (!program) return words.slice(0, 2).find((word) => SCRIPT.test(word));
  const text = words.join(" ");
  return (SETTINGS.exec(text) ?? TESTS.exec(text) ?? GO_PACKAGE.exec(text))?.[1];
}

/** Whether a word may name the repository's own script, though it has a tool's name: bin/npm may start a container. */
export function mayBeOwnScript(word = ""): boolean {
  return /^(?:\.\/)?(?:bin|scripts?|tools|hack)\//.test(word);
}

/** Whether a build or an install may make the folder of this path. Those for scripts, programs and tests are written by hand. */
export function mayBeMade(path: string): boolean {
  return !/^(?:scripts?|ci|hack|tests?|spec|cmd|docker)\//.test(path);
}

/** Whether a path leads through a folder that a build or an install usually makes, or through a hidden one. */
export function isOutput(path: string): boolean {
  return /(?:^|\/)(?:\.\w|_|(?:[\w.]+[-_])?build|(?:dist|out|output|target|bin|obj|te?mp|coverage|gen|generated|deps|vendor|v?env|node_modules|release|debug)(?:$|[/_-]))/i.test(
    path,
  );
}

/** The housekeeping that makes a file or a folder. */
export const MAKERS = ["mkdir", "cp", "mv", "ln"];

export function makesPath([program = "", ...rest]: readonly string[], name: string): boolean {
  return MAKERS.includes(program) && rest.some((word) => word.includes(name));
}

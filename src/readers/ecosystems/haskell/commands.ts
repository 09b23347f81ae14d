import { defined } from "../../../base/collections.js";
import { shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";

export interface Targets {
  /** A package of a larger project, which is built alone. */
  isMember: boolean;
  hasTests: boolean;
  executable?: string;
}

export function cabalCommands({ isMember, hasTests, executable }: Targets): Commands {
  const target = isMember ? "" : " all";
  return defined({
    // A new installation of Cabal has no list of packages.
    install: `cabal update && cabal build all --only-dependencies${hasTests ? " --enable-tests" : ""}`,
    build: `cabal build${target}`,
    test: hasTests ? `cabal test${target}` : undefined,
    start: executable && `cabal run ${shellWord(`exe:${executable}`)}`,
  });
}

export function stackCommands({ isMember, hasTests, executable }: Targets): Commands {
  const target = isMember ? " ." : "";
  return defined({
    install: `stack build --only-dependencies${hasTests ? " --test" : ""}`,
    build: `stack build${target}`,
    test: hasTests ? `stack test${target}` : undefined,
    start: executable && `stack run ${shellWord(executable)}`,
  });
}

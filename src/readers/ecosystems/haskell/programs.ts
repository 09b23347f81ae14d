import type { Program } from "../program.js";

const SOURCE = /\.l?hs$/;
const ONLY_DEPENDENCIES = ["--only-dependencies", "--dependencies-only"];

function formatter(call: string): Program[] {
  return [
    { call: `${call} check|--mode=check`, job: "check", actions: [`haskell-actions/run-${call}`] },
    { call, job: "format", note: "rewrites", forFile: `${call} --mode inplace FILE`, takes: SOURCE },
  ];
}

// Cabal and Stack run whole test suites, so there is no command for one test file.
export const programs: readonly Program[] = [
  { call: "cabal|stack upload", job: "deploy" },
  { call: "cabal|stack", flags: ONLY_DEPENDENCIES, job: "install" },
  { call: "cabal update|v2-update|new-update", job: "install" },
  { call: "cabal build|v2-build|new-build", job: "build" },
  { call: "cabal test|v2-test|new-test", job: "test" },
  { call: "cabal check", job: "check" },
  { call: "stack setup", job: "install" },
  { call: "stack", flags: ["--no-run-tests"], job: "build" },
  { call: "stack test", flags: ["--file-watch"], job: "test", note: "watches" },
  { call: "stack test", job: "test" },
  { call: "stack build", flags: ["--test"], job: "test" },
  { call: "stack build", flags: ["--file-watch"], job: "dev", note: "watches" },
  { call: "stack build", job: "build" },
  { call: "ghcid|ghciwatch", job: "dev", note: "watches" },
  { call: "hlint", flags: ["--refactor"], job: "lint-fix", note: "rewrites" },
  {
    call: "hlint",
    job: "lint",
    actions: ["haskell-actions/hlint-run", "haskell-actions/hlint-scan"],
    forFile: "hlint FILE",
    takes: SOURCE,
    keeps: ["--hint="],
  },
  ...formatter("fourmolu"),
  ...formatter("ormolu"),
  {
    call: "stylish-haskell",
    job: "format",
    note: "rewrites",
    forFile: "stylish-haskell --inplace FILE",
    takes: SOURCE,
  },
];

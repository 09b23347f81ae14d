import type { Program } from "../program.js";

const SOURCE = /\.l?hs$/;
const ONLY_DEPENDENCIES = ["--only-dependencies", "--dependencies-only"];

// Neither uses what the other has installed, so a package with files for both keeps to its manager.
const CABAL: Partial<Program> = { worksIn: ({ facts }) => facts.manager !== "stack" };
const STACK: Partial<Program> = { worksIn: ({ facts }) => facts.manager !== "cabal" };

function formatter(call: string, paths: string[]): Program[] {
  return [
    { call: `${call} check|--mode=check`, job: "check", isMinorLinter: true, actions: [`haskell-actions/run-${call}`] },
    {
      call,
      job: "format",
      note: "rewrites",
      command: `${call} --mode inplace .`,
      paths,
      forFile: `${call} --mode inplace FILE`,
      takes: SOURCE,
    },
  ];
}

// Cabal and Stack run whole test suites, so there is no command for one test file.
export const programs: readonly Program[] = [
  { call: "cabal|stack upload", job: "deploy" },
  { call: "cabal|stack", flags: ["--dry-run"], job: "check" },
  { call: "cabal|stack", flags: ONLY_DEPENDENCIES, job: "install" },
  { call: "cabal update|v2-update|new-update", job: "install" },
  { call: "cabal build|v2-build|new-build", job: "build", ...CABAL },
  { call: "cabal test|v2-test|new-test", job: "test", ...CABAL },
  { call: "cabal check", job: "check" },
  { call: "stack setup", job: "install" },
  { call: "stack", flags: ["--no-run-tests"], job: "build", ...STACK },
  { call: "stack test", flags: ["--file-watch"], job: "test", note: "watches", ...STACK },
  { call: "stack test", job: "test", ...STACK },
  { call: "stack build", flags: ["--test"], job: "test", ...STACK },
  { call: "stack build", flags: ["--file-watch"], job: "dev", note: "watches", ...STACK },
  { call: "stack build", job: "build", ...STACK },
  { call: "ghcid|ghciwatch", job: "dev", note: "watches" },
  { call: "hlint", flags: ["--refactor"], job: "lint-fix", note: "rewrites" },
  {
    call: "hlint",
    job: "lint",
    actions: ["haskell-actions/hlint-run", "haskell-actions/hlint-scan", "rwe/actions-hlint-run"],
    command: "hlint .",
    paths: [".hlint.yaml"],
    forFile: "hlint FILE",
    takes: SOURCE,
    keeps: ["--hint="],
  },
  ...formatter("fourmolu", ["fourmolu.yaml"]),
  // Ormolu takes files, not a folder, so it has no default command.
  ...formatter("ormolu", []),
  {
    call: "stylish-haskell",
    job: "format",
    note: "rewrites",
    forFile: "stylish-haskell --inplace FILE",
    takes: SOURCE,
  },
];

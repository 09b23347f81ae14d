import type { Program } from "../program.js";

const SOURCE = /\.l?hs$/;
const ONLY_DEPENDENCIES = ["--only-dependencies", "--dependencies-only"];

function formatter(call: string): Program[] {
  return [
    { call: `${call} check`, job: "lint", forFile: `${call} --mode check FILE`, takes: SOURCE },
    { call, flags: ["--mode=check"], job: "lint", forFile: `${call} --mode check FILE`, takes: SOURCE },
    { call, job: "format", forFile: `${call} --mode inplace FILE`, takes: SOURCE },
  ];
}

export const PROGRAMS: readonly Program[] = [
  { call: "cabal", flags: ONLY_DEPENDENCIES, job: "install" },
  { call: "cabal build", job: "build" },
  { call: "cabal v2-build", job: "build" },
  { call: "cabal test", job: "test" },
  { call: "cabal v2-test", job: "test" },
  { call: "cabal check", job: "check" },
  { call: "stack", flags: ONLY_DEPENDENCIES, job: "install" },
  { call: "stack", flags: ["--no-run-tests"], job: "build" },
  { call: "stack test", flags: ["--file-watch"], job: "test", note: "watches" },
  { call: "stack test", job: "test" },
  { call: "stack build", flags: ["--test"], job: "test" },
  { call: "stack build", job: "build" },
  { call: "ghcid", job: "dev" },
  { call: "hlint", job: "lint", forFile: "hlint FILE", takes: SOURCE },
  ...formatter("fourmolu"),
  ...formatter("ormolu"),
  { call: "stylish-haskell", job: "format", forFile: "stylish-haskell --inplace FILE", takes: SOURCE },
];

import type { Program } from "../program.js";

const SOURCE = /\.[eh]rl$/;

export const PROGRAMS: readonly Program[] = [
  { call: "rebar3 get-deps", job: "install" },
  { call: "rebar3 compile", job: "build" },
  { call: "rebar3 escriptize", job: "build" },
  { call: "rebar3 release", job: "build" },
  { call: "rebar3 shell", job: "dev" },
  { call: "rebar3 ct", job: "test", forFile: "rebar3 ct --suite FILE", takes: /_SUITE\.erl$/ },
  { call: "rebar3 eunit", job: "test", forFile: "rebar3 eunit --file FILE", takes: /_tests?\.erl$/ },
  { call: "rebar3 proper", job: "test" },
  { call: "rebar3 lint", job: "lint" },
  { call: "elvis rock", job: "lint" },
  { call: "rebar3 xref", job: "check" },
  { call: "rebar3 hank", job: "check" },
  { call: "rebar3 dialyzer", job: "typecheck" },
  { call: "rebar3 fmt", flags: ["--check", "-c"], job: "lint", forFile: "rebar3 fmt --check FILE", takes: SOURCE },
  { call: "rebar3 fmt", job: "format", forFile: "rebar3 fmt --write FILE", takes: SOURCE },
  { call: "rebar3 format", flags: ["--verify"], job: "lint" },
  { call: "rebar3 format", job: "format" },
];

import { nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Launcher, Program } from "../program.js";

/** A task may follow `as PROFILE` or `do`, and then end in a comma. */
function rebar(...tasks: string[]): string {
  return `rebar3 ... ${tasks.flatMap((task) => [task, `${task},`]).join("|")}`;
}

export const programs: readonly Program[] = [
  { call: rebar("publish", "coveralls"), job: "deploy" },
  { call: rebar("ct"), job: "test", forFile: "rebar3 ct --suite FILE", takes: /_SUITE\.erl$/ },
  {
    call: rebar("eunit"),
    job: "test",
    forFile: (file) => `rebar3 eunit --module ${shellWord(nameOf(file).slice(0, -".erl".length))}`,
    takes: /_tests?\.erl$/,
  },
  { call: rebar("proper"), job: "test" },
  { call: rebar("lint"), job: "lint" },
  { call: "elvis rock", job: "lint" },
  { call: rebar("dialyzer"), job: "typecheck" },
  { call: rebar("xref", "hank"), job: "check" },
  { call: rebar("fmt"), flags: ["--check", "-c"], job: "check", isMinorLinter: true },
  { call: rebar("fmt"), job: "format", note: "rewrites", forFile: "rebar3 fmt --write FILE", takes: /\.[eh]rl$/ },
  { call: rebar("format"), flags: ["--verify", "-v"], job: "check", isMinorLinter: true },
  { call: rebar("format"), job: "format", note: "rewrites" },
  { call: rebar("compile", "escriptize", "release"), job: "build" },
  { call: rebar("get-deps"), job: "install" },
  { call: rebar("shell"), job: "dev" },
];

export const launchers: readonly Launcher[] = [{ call: "rebar3", scripts: /rebar\.config$/ }];

import type { Program } from "../program.js";

const SOURCE = /\.gleam$/;

// gleeunit runs every module under test/, so there is no command for one test file.
export const programs: readonly Program[] = [
  { call: "gleam publish", job: "deploy" },
  { call: "gleam deps download", job: "install" },
  { call: "gleam build", job: "build" },
  { call: "gleam test", job: "test" },
  { call: "gleam check", job: "typecheck" },
  { call: "gleam dev", job: "dev" },
  { call: "gleam run lustre/dev start", job: "dev", note: "watches" },
  { call: "gleam run lustre/dev build", job: "build" },
  {
    call: "gleam format",
    flags: ["--check"],
    job: "check",
    isMinorLinter: true,
    forFile: "gleam format --check FILE",
    takes: SOURCE,
  },
  { call: "gleam format", job: "format", note: "rewrites", forFile: "gleam format FILE", takes: SOURCE },
];

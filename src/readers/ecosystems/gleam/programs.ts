import type { Program } from "../program.js";

export const PROGRAMS: readonly Program[] = [
  { call: "gleam deps download", job: "install" },
  { call: "gleam build", job: "build" },
  { call: "gleam test", job: "test" },
  { call: "gleam check", job: "typecheck" },
  { call: "gleam dev", job: "dev" },
  { call: "gleam format", flags: ["--check"], job: "lint", forFile: "gleam format --check FILE", takes: /\.gleam$/ },
  { call: "gleam format", job: "format", forFile: "gleam format FILE", takes: /\.gleam$/ },
];

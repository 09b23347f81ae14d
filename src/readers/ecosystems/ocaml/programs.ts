import type { Program } from "../program.js";

const WATCH = ["--watch", "-w"];

export const PROGRAMS: readonly Program[] = [
  { call: "opam install", flags: ["--deps-only"], job: "install" },
  { call: "opam lint", job: "check" },
  { call: "dune runtest", flags: WATCH, job: "test", note: "watches" },
  { call: "dune runtest", job: "test" },
  { call: "dune test", job: "test" },
  { call: "dune build @runtest", job: "test" },
  { call: "dune build @fmt", flags: ["--auto-promote"], job: "format" },
  { call: "dune build @fmt", job: "lint" },
  { call: "dune build @check", job: "typecheck" },
  { call: "dune build @doc", job: "check" },
  { call: "dune build", flags: WATCH, job: "dev" },
  { call: "dune build", job: "build" },
  { call: "dune fmt", job: "format" },
];

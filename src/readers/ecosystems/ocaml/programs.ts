import { folderOf, join } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import type { Program, Workplace } from "../program.js";

const WATCH = ["--watch", "-w"];
const tests = { job: "test", forFile: testsOfFile, takes: /\.(?:ml|t)$/ } as const;
const format = { job: "format", note: "rewrites", forFile: "ocamlformat --inplace FILE", takes: /\.mli?$/ } as const;

export const programs: readonly Program[] = [
  { call: "opam publish", job: "deploy" },
  { call: "opam install", flags: ["--deps-only"], job: "install" },
  { call: "opam lint", job: "check" },
  { call: "dune runtest|test", flags: WATCH, job: "test", note: "watches" },
  { call: "dune build|b ... @*runtest", flags: WATCH, job: "test", note: "watches" },
  { call: "dune runtest|test", ...tests },
  { call: "dune build|b ... @*runtest", ...tests },
  { call: "dune build|b @fmt", flags: ["--auto-promote"], ...format },
  { call: "dune build|b @fmt", job: "check", isMinorLinter: true, actions: ["ocaml/setup-ocaml/lint-fmt"] },
  { call: "dune build|b @check", job: "typecheck" },
  { call: "dune build|b @doc", job: "check" },
  { call: "dune build|b|exec", flags: WATCH, job: "dev", note: "watches" },
  { call: "dune build|b", job: "build" },
  { call: "dune fmt", ...format },
];

/** A cram test has an alias of its own name. Other tests are run by folder, where that folder's dune file has any. */
async function testsOfFile(file: string, { files, folder }: Workplace): Promise<string | undefined> {
  if (file.endsWith(".t")) return `dune build ${shellWord(`@${file.replace(/(?:\.t\/run)?\.t$/, "")}`)}`;
  const rules = files.pick(join(folder, folderOf(file)), "dune");
  const hasTests = rules && /^\(tests?\b|\(alias runtest\)/m.test((await files.text(rules)) ?? "");
  return hasTests ? `dune runtest ${shellPath(folderOf(file))}` : undefined;
}

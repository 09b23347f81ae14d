import type { Program } from "../program.js";

// Pkg is called from Julia code (`julia -e 'using Pkg; Pkg.test()'`), so its jobs have no subcommands to list.
export const PROGRAMS: readonly Program[] = [
  { call: "julia test/runtests.jl", job: "test" },
  { call: "runic", flags: ["--check", "-c"], job: "lint", forFile: "runic --check FILE", takes: /\.jl$/ },
  { call: "runic", flags: ["--inplace", "-i"], job: "format", forFile: "runic --inplace FILE", takes: /\.jl$/ },
];

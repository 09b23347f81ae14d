import type { Program } from "../program.js";

// Pkg is called from code, as in `julia -e 'using Pkg; Pkg.test()'`. A test file is included by test/runtests.jl and
// may need what that sets up, so there is no command for one.
export const programs: readonly Program[] = [
  { call: "julia ... *Pkg.test(*|*test/runtests.jl", job: "test", actions: ["julia-actions/julia-runtest"] },
  { call: "julia ... *Pkg.build(*|*Pkg.precompile(*", job: "build", actions: ["julia-actions/julia-buildpkg"] },
  { call: "julia ... *Pkg.instantiate(*", job: "install" },
  { call: "runic", flags: ["--check", "-c"], job: "check", isMinorLinter: true },
  {
    call: "runic",
    flags: ["--inplace", "-i"],
    job: "format",
    note: "rewrites",
    forFile: "runic --inplace FILE",
    takes: /\.jl$/,
  },
];

import type { Program } from "../program.js";

const SOURCE = /\.(?:zig|zon)$/;

// `zig test FILE` knows nothing of the modules that build.zig provides, so there is no command for one test file.
export const programs: readonly Program[] = [
  { call: "zig build", flags: ["--fetch"], job: "install" },
  { call: "zig build ... test", flags: ["--watch"], job: "test", note: "watches" },
  { call: "zig build ... test", job: "test" },
  { call: "zig build run", job: "start" },
  // Any other step is the project's own, and only its name says what it does.
  { call: "zig build $", job: "build" },
  { call: "zig build install", job: "build" },
  { call: "zig test", job: "test" },
  {
    call: "zig fmt",
    flags: ["--check"],
    job: "check",
    isMinorLinter: true,
    forFile: "zig fmt --check FILE",
    takes: SOURCE,
  },
  { call: "zig fmt", job: "format", note: "rewrites", forFile: "zig fmt FILE", takes: SOURCE },
];

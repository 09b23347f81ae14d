import type { Program } from "../program.js";

const SOURCE = /\.(?:zig|zon)$/;

// `zig test FILE` knows nothing of the modules that build.zig provides, so there is no command for one test file.
export const PROGRAMS: readonly Program[] = [
  { call: "zig build", flags: ["--fetch"], job: "install" },
  { call: "zig build test", job: "test" },
  { call: "zig build run", job: "start" },
  { call: "zig build", job: "build" },
  { call: "zig test", job: "test" },
  { call: "zig fmt", flags: ["--check"], job: "lint", forFile: "zig fmt --check FILE", takes: SOURCE },
  { call: "zig fmt", job: "format", forFile: "zig fmt FILE", takes: SOURCE },
];

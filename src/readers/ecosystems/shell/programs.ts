import type { Program } from "../program.js";

const SOURCE = /\.(?:sh|bash|bats)$/;

// ShellCheck serves every ecosystem, and so is in automation/programs.ts.
export const programs: readonly Program[] = [
  // A command that names a .bats file seldom runs the whole suite, so it is not offered as `test`.
  { call: "bats ... *.bats $", job: "check" },
  { call: "bats", job: "test", forFile: "bats FILE", takes: /\.bats$/ },
  { call: "shellspec", job: "test", forFile: "shellspec FILE", takes: /_spec\.sh$/ },
  { call: "bashunit", job: "test", forFile: "bashunit FILE", takes: /[Tt]est\.sh$/ },
  { call: "zunit|urchin|shunit2|bash_unit", job: "test" },
  { call: "shfmt", flags: ["-w", "--write"], job: "format", note: "rewrites", forFile: "shfmt -w FILE", takes: SOURCE },
  { call: "shfmt|checkbashisms|bashate", job: "check" },
];

import type { Program } from "../program.js";

const SOURCE = /\.lua$/;
const SPEC = /_spec\.(?:lua|moon)$/;

export const PROGRAMS: readonly Program[] = [
  { call: "luarocks", flags: ["--only-deps", "--deps-only"], job: "install" },
  { call: "luarocks make", job: "build" },
  { call: "luarocks build", job: "build" },
  { call: "luarocks test", job: "test" },
  { call: "luarocks lint", job: "check" },
  { call: "busted", job: "test", forFile: "busted FILE", takes: SPEC },
  { call: "luacheck", job: "lint", forFile: "luacheck FILE", takes: SOURCE },
  { call: "selene", job: "lint", forFile: "selene FILE", takes: SOURCE },
  { call: "stylua", flags: ["--check", "-c"], job: "lint", forFile: "stylua --check FILE", takes: SOURCE },
  { call: "stylua", job: "format", forFile: "stylua FILE", takes: SOURCE },
  { call: "lua-language-server", flags: ["--check"], job: "typecheck" },
];

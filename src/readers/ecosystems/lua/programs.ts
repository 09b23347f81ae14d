import type { Program } from "../program.js";

const SOURCE = /\.lua$/;

export const programs: readonly Program[] = [
  { call: "luarocks upload", job: "deploy" },
  { call: "luarocks", flags: ["--only-deps", "--deps-only"], job: "install" },
  { call: "luarocks install", job: "install", addsPackages: true },
  { call: "luarocks make|build", job: "build" },
  { call: "luarocks test", job: "test" },
  { call: "luarocks lint", job: "check" },
  {
    call: "busted",
    job: "test",
    actions: ["lunarmodules/busted"],
    forFile: "busted FILE",
    takes: /_spec\.(?:lua|moon)$/,
    keeps: ["--lua=", "--helper=", "--lpath="],
  },
  {
    call: "luacheck",
    job: "lint",
    actions: ["lunarmodules/luacheck"],
    forFile: "luacheck FILE",
    takes: SOURCE,
    keeps: ["--config=", "--std="],
  },
  { call: "selene", job: "lint", forFile: "selene FILE", takes: SOURCE, keeps: ["--config="] },
  { call: "stylua", flags: ["--check", "-c"], job: "check" },
  { call: "stylua", job: "format", note: "rewrites", forFile: "stylua FILE", takes: SOURCE },
  { call: "lua-language-server", flags: ["--check"], job: "typecheck" },
];

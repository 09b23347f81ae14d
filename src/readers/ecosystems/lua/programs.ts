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
    command: "luacheck .",
    paths: [".luacheckrc"],
    forFile: "luacheck FILE",
    takes: SOURCE,
    keeps: ["--config=", "--std="],
  },
  {
    call: "selene",
    job: "lint",
    command: "selene .",
    paths: ["selene.toml"],
    forFile: "selene FILE",
    takes: SOURCE,
    keeps: ["--config="],
  },
  { call: "stylua", flags: ["--check", "-c"], job: "check", isMinorLinter: true },
  {
    call: "stylua",
    job: "format",
    note: "rewrites",
    command: "stylua .",
    paths: ["stylua.toml", ".stylua.toml"],
    forFile: "stylua FILE",
    takes: SOURCE,
  },
  { call: "lua-language-server", flags: ["--check"], job: "typecheck" },
];

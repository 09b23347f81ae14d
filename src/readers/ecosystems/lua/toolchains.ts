import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "lua",
    name: "Lua",
    versionFiles: [".lua-version"],
    images: ["nickblah/lua"],
    setupActions: {
      "leafo/gh-actions-lua": "luaVersion",
      "luarocks/gh-actions-lua": "luaVersion",
      "hishamhm/gh-actions-lua": "luaVersion",
    },
    hasMinorReleases: true,
  },
  { id: "luajit", name: "LuaJIT", hasMinorReleases: true },
  { id: "luarocks", name: "LuaRocks" },
];

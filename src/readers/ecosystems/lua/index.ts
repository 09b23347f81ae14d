import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { lowerCase, type Registry } from "../registry.js";
import { TOOLCHAINS } from "./toolchains.js";

const LUAROCKS: Registry = { id: "luarocks", purlType: "luarocks", canonicalName: lowerCase, purlPath: lowerCase };

export const LUA: Ecosystem = {
  name: "Lua",
  registry: LUAROCKS,
  manifests: ["*.rockspec", "luarocks.lock"],
  languages: [
    {
      extensions: ["lua"],
      registry: LUAROCKS,
      // A string in long brackets counts as a comment: neither holds an import.
      syntax: { opener: /((?:--)?\[(=*)\[.*?(?:\]\2\]|$)|--)|["']/gs },
      separator: ".",
      scan: scanFor(/\brequire[ (]{0,3}["']([\w.-]+)["']/g),
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

import type { Ecosystem } from "../ecosystem.js";
import { HEX } from "../elixir/registry.js";
import { scanFor } from "../language.js";
import { TOOLCHAINS } from "./toolchains.js";

export const GLEAM: Ecosystem = {
  name: "Gleam",
  registry: HEX,
  manifests: ["gleam.toml"],
  languages: [
    {
      extensions: ["gleam"],
      registry: HEX,
      syntax: { opener: /(\/\/)|"/g, multiline: true },
      separator: "/",
      scan: scanFor(/^import ([a-z][\w/]*)/gm),
      packageName: "first part",
      importsOnlyDeclared: true,
    },
  ],
  toolchains: TOOLCHAINS,
  runsOn: ["erlang"],
  load: () => import("./reader.js"),
};

import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { HEX } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const ELIXIR: Ecosystem = {
  name: "Elixir",
  registry: HEX,
  manifests: ["mix.exs", "mix.lock"],
  languages: [
    {
      extensions: ["ex", "exs"],
      registry: HEX,
      syntax: SYNTAX.python,
      separator: ".",
      scan: scanFor(/^[ \t]*(?:use|import|alias|require) ([A-Z][\w.]*)/gm),
    },
  ],
  toolchains: TOOLCHAINS,
  runsOn: ["erlang"],
  load: () => import("./reader.js"),
};

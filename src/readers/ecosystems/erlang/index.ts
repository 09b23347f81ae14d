import type { Ecosystem } from "../ecosystem.js";
import { HEX } from "../elixir/registry.js";
import { scanFor } from "../language.js";
import { TOOLCHAINS } from "./toolchains.js";

export const ERLANG: Ecosystem = {
  name: "Erlang",
  registry: HEX,
  manifests: ["rebar.config", "rebar.lock", "src/*.app.src", "erlang.mk"],
  languages: [
    {
      extensions: ["erl", "hrl"],
      registry: HEX,
      // `$%` and `$"` are characters.
      syntax: { opener: /(?<!\$\\?)(?:(%)|")/g, multiline: true },
      separator: "/",
      scan: scanFor(/^-include_lib\("(\w+)/gm),
      packageName: "first part",
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

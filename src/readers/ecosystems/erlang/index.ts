import type { Ecosystem } from "../ecosystem.js";
import { HEX } from "../elixir/registry.js";
import type { Found } from "../language.js";
import { TOOLCHAINS } from "./toolchains.js";

/** Erlang calls a module without importing it. A header, or a call such as `cowboy:start_clear(`, shows a library. */
function scan(text: string, found: Found): void {
  for (const { 1: header, 2: started, index } of text.matchAll(/^-include_lib\("(\w+)|\b([a-z]\w{0,40}):start/gm)) {
    found(header ?? started ?? "", index);
  }
}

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
      scan,
      packageName: "first part",
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

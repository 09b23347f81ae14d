import type { Ecosystem } from "../ecosystem.js";
import { HEX } from "../elixir/registry.js";

export const ERLANG: Ecosystem = {
  name: "Erlang",
  registry: HEX,
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};

import type { Ecosystem } from "../ecosystem.js";
import { HEX } from "../elixir/registry.js";

export const GLEAM: Ecosystem = {
  name: "Gleam",
  registry: HEX,
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};

import type { Ecosystem } from "../ecosystem.js";

export const OCAML: Ecosystem = {
  name: "OCaml",
  registry: { id: "opam", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};

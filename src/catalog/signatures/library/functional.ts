// Haskell, Clojure, OCaml and Erlang.
import type { Signature } from "../../signature.js";

export const FUNCTIONAL: readonly Signature[] = [
  { id: "brick", name: "Brick", category: "library", packages: { hackage: ["brick"] } },
  {
    id: "optparse-applicative",
    name: "optparse-applicative",
    category: "library",
    packages: { hackage: ["optparse-applicative"] },
  },
  { id: "megaparsec", name: "Megaparsec", category: "library", packages: { hackage: ["megaparsec"] } },
  { id: "effectful", name: "effectful", category: "library", packages: { hackage: ["effectful", "effectful-core"] } },
  { id: "integrant", name: "Integrant", category: "library", packages: { maven: ["integrant:integrant"] } },
  { id: "component", name: "Component", category: "library", packages: { maven: ["com.stuartsierra:component"] } },
  { id: "core-async", name: "core.async", category: "library", packages: { maven: ["org.clojure:core.async"] } },
  { id: "malli", name: "Malli", category: "library", packages: { maven: ["metosin:malli"] } },
  { id: "lwt", name: "Lwt", category: "library", packages: { opam: ["lwt"] } },
  { id: "eio", name: "Eio", category: "library", packages: { opam: ["eio", "eio_main"] } },
  { id: "jane-street-core", name: "Jane Street Core", category: "library", packages: { opam: ["core"] } },
  { id: "cmdliner", name: "Cmdliner", category: "library", packages: { opam: ["cmdliner"] } },
  { id: "menhir", name: "Menhir", category: "library", packages: { opam: ["menhir"] } },
  { id: "mirageos", name: "MirageOS", category: "library", packages: { opam: ["mirage", "mirage-runtime"] } },
];

// Haskell, Clojure, OCaml, Erlang, Elixir and Gleam.
import type { Signature } from "../../signature.js";

export const FUNCTIONAL: readonly Signature[] = [
  {
    id: "hspec",
    name: "Hspec",
    category: "testing",
    packages: { hackage: ["hspec"] },
    imports: { hackage: ["Test.Hspec"] },
  },
  {
    id: "tasty",
    name: "Tasty",
    category: "testing",
    packages: { hackage: ["tasty"] },
    imports: { hackage: ["Test.Tasty"] },
  },
  {
    id: "hunit",
    name: "HUnit",
    category: "testing",
    packages: { hackage: ["HUnit"] },
    imports: { hackage: ["Test.HUnit"] },
  },
  {
    id: "quickcheck",
    name: "QuickCheck",
    category: "testing",
    packages: { hackage: ["QuickCheck"] },
    imports: { hackage: ["Test.QuickCheck"] },
  },
  { id: "hedgehog", name: "Hedgehog", category: "testing", packages: { hackage: ["hedgehog"] } },
  { id: "clojure-test", name: "clojure.test", category: "testing", imports: { maven: ["clojure.test"] } },
  { id: "kaocha", name: "Kaocha", category: "testing", packages: { maven: ["lambdaisland:kaocha"] } },
  { id: "midje", name: "Midje", category: "testing", packages: { maven: ["midje:midje"] } },
  { id: "alcotest", name: "Alcotest", category: "testing", packages: { opam: ["alcotest", "alcotest-lwt"] } },
  { id: "ounit", name: "OUnit", category: "testing", packages: { opam: ["ounit2", "ounit"] } },
  { id: "ppx-expect", name: "ppx_expect", category: "testing", packages: { opam: ["ppx_expect"] } },
  { id: "qcheck", name: "QCheck", category: "testing", packages: { opam: ["qcheck", "qcheck-core"] } },
  { id: "eunit", name: "EUnit", category: "testing", imports: { hex: ["eunit"] } },
  {
    id: "common-test",
    name: "Common Test",
    category: "testing",
    imports: { hex: ["common_test"] },
    fileTypes: ["*_SUITE.erl"],
  },
  { id: "proper", name: "PropEr", category: "testing", packages: { hex: ["proper"] } },
  { id: "gleeunit", name: "gleeunit", category: "testing", packages: { hex: ["gleeunit"] } },
  { id: "wallaby", name: "Wallaby", category: "testing", packages: { hex: ["wallaby"] } },
];

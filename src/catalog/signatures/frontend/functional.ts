// Haskell, Clojure, OCaml and Gleam in the browser.
import type { Signature } from "../../signature.js";

export const FUNCTIONAL: readonly Signature[] = [
  {
    id: "reagent",
    name: "Reagent",
    category: "frontend",
    role: "FRONTEND",
    packages: { maven: ["reagent:reagent"] },
    imports: { maven: ["reagent"] },
  },
  {
    id: "re-frame",
    name: "re-frame",
    category: "frontend",
    role: "FRONTEND",
    implies: ["reagent"],
    packages: { maven: ["re-frame:re-frame"] },
  },
  {
    id: "fulcro",
    name: "Fulcro",
    category: "frontend",
    role: "FRONTEND",
    packages: { maven: ["com.fulcrologic:fulcro"] },
  },
  { id: "hiccup", name: "Hiccup", category: "frontend", packages: { maven: ["hiccup:hiccup"] } },
  { id: "lustre", name: "Lustre", category: "frontend", role: "FRONTEND", packages: { hex: ["lustre"] } },
  { id: "miso", name: "Miso", category: "frontend", role: "FRONTEND", packages: { hackage: ["miso"] } },
  {
    id: "reflex-frp",
    name: "Reflex FRP",
    category: "frontend",
    role: "FRONTEND",
    packages: { hackage: ["reflex-dom", "reflex-dom-core"] },
  },
];

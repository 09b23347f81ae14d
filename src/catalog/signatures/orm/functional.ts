// Haskell, Clojure and OCaml.
import type { Signature } from "../../signature.js";

export const FUNCTIONAL: readonly Signature[] = [
  {
    id: "persistent",
    name: "Persistent",
    category: "orm",
    role: "DATABASE",
    packages: { hackage: ["persistent"] },
    companions: { hackage: ["esqueleto"] },
  },
  {
    id: "hasql",
    name: "Hasql",
    category: "orm",
    role: "DATABASE",
    implies: ["postgresql"],
    packages: { hackage: ["hasql"] },
  },
  {
    id: "opaleye",
    name: "Opaleye",
    category: "orm",
    role: "DATABASE",
    implies: ["postgresql"],
    packages: { hackage: ["opaleye"] },
  },
  {
    id: "next-jdbc",
    name: "next.jdbc",
    category: "orm",
    role: "DATABASE",
    packages: { maven: ["com.github.seancorfield:next.jdbc", "seancorfield:next.jdbc"] },
  },
  {
    id: "honeysql",
    name: "HoneySQL",
    category: "orm",
    role: "DATABASE",
    packages: { maven: ["com.github.seancorfield:honeysql", "honeysql:honeysql"] },
  },
  { id: "caqti", name: "Caqti", category: "orm", role: "DATABASE", packages: { opam: ["caqti", "caqti-lwt"] } },
];

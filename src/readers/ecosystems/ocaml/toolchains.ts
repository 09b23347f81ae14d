import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "ocaml",
    name: "OCaml",
    versionFiles: [".ocaml-version"],
    setupActions: { "ocaml/setup-ocaml": "ocaml-compiler", "avsm/setup-ocaml": "ocaml-compiler" },
    hasMinorReleases: true,
  },
  { id: "opam", name: "opam" },
  { id: "dune", name: "Dune", hasMinorReleases: true },
];

import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import type { Registry } from "../registry.js";
import { TOOLCHAINS } from "./toolchains.js";

const OPAM: Registry = { id: "opam", purlType: "opam" };

export const OCAML: Ecosystem = {
  name: "OCaml",
  registry: OPAM,
  manifests: ["dune-project", "*.opam", "opam"],
  languages: [
    {
      extensions: ["ml", "mli"],
      registry: OPAM,
      // A single quote is more often a type variable than a character.
      syntax: { opener: /(\(\*.*?(?:\*\)|$))|(?<!'\\?)"/gs, multiline: true },
      separator: ".",
      scan: scanFor(/^(?:open!?|include|module \w+ =) ([A-Z][\w.]*)/gm),
    },
  ],
  toolchains: TOOLCHAINS,
  alsoBuilds: ["re", "rei"],
  load: () => import("./reader.js"),
};

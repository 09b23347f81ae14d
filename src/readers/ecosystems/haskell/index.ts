import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import type { Registry } from "../registry.js";
import { TOOLCHAINS } from "./toolchains.js";

const HACKAGE: Registry = { id: "hackage", purlType: "hackage" };

export const HASKELL: Ecosystem = {
  name: "Haskell",
  registry: HACKAGE,
  manifests: ["*.cabal", "package.yaml", "cabal.project", "cabal.project.freeze", "stack.yaml", "stack.yaml.lock"],
  languages: [
    {
      extensions: ["hs", "lhs", "hsc"],
      registry: HACKAGE,
      // A single quote is more often part of a name than a character.
      syntax: { opener: /(\{-.*?(?:-\}|$)|--)|(?<!'\\?)"/gs },
      separator: ".",
      scan: scanFor(/^import +(?:qualified +)?(?:"[\w-]+" +)?([A-Z][\w.]*)/gm),
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

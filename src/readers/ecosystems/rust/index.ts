import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { CRATES } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const RUST: Ecosystem = {
  name: "Rust",
  registry: CRATES,
  manifests: ["Cargo.toml", "Cargo.lock"],
  languages: [
    {
      extensions: ["rs"],
      registry: CRATES,
      syntax: SYNTAX.rust,
      separator: "::",
      scan: scanFor(/(?<![\w:])([a-z]\w*)::/g),
      packageName: "first part",
      importsOnlyDeclared: true,
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

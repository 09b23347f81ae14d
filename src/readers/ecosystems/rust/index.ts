import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { CRATES } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

// Matches `mod name;`, unless #[cfg(test)] stands before it, and `use crate::path`.
const OWN_MODULE = /\bmod (?<!test\)\]\s{1,80}(?:pub\S{0,9} )?mod )(\w+);|(?<=^(?:pub )?use )(crate::[\w:]+)/gm;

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
      scanOwn(text, found) {
        for (const { 1: module, 2: path = "", index } of text.matchAll(OWN_MODULE))
          found(module ? `./${module}` : path, index);
      },
      packageName: "first part",
      importsOnlyDeclared: true,
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

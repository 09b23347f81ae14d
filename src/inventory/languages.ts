// The language bar: first-party files by language. Data and prose are left out.
import { compareText } from "../base/collections.js";
import type { Inventory } from "./inventory.js";
import { isAside } from "./zones.js";

const EXTENSIONS: Record<string, string> = {
  Assembly: "asm",
  Astro: "astro",
  C: "c",
  "C#": "cs",
  "C++": "cc cpp cxx hh hpp hxx",
  Clojure: "clj cljs cljc",
  CSS: "css pcss",
  CUDA: "cu",
  Dart: "dart",
  Elixir: "ex exs heex",
  Elm: "elm",
  Erlang: "erl",
  "F#": "fs fsx",
  Fortran: "f90 f95",
  Gleam: "gleam",
  Go: "go",
  Groovy: "groovy",
  Haskell: "hs",
  HCL: "tf hcl",
  HTML: "html htm erb",
  Java: "java",
  JavaScript: "js mjs cjs jsx",
  Julia: "jl",
  "Jupyter Notebook": "ipynb",
  Kotlin: "kt",
  Less: "less",
  Lua: "lua",
  MoonScript: "moon",
  Nix: "nix",
  OCaml: "ml",
  Perl: "pl pm",
  PHP: "php",
  PowerShell: "ps1",
  Python: "py pyw pyx",
  Quarto: "qmd",
  R: "r rmd",
  Razor: "razor cshtml",
  Ruby: "rb rake",
  Rust: "rs",
  SAS: "sas",
  Sass: "scss sass",
  Scala: "scala",
  Shell: "sh bash zsh",
  Solidity: "sol",
  SQL: "sql",
  Stata: "do ado",
  Svelte: "svelte",
  Swift: "swift",
  TypeScript: "ts mts cts tsx",
  "Visual Basic": "vb",
  Vue: "vue",
  Zig: "zig",
};

/** The commonest first. */
export function countLanguages(inventory: Inventory): { name: string; files: number }[] {
  const byExtension = new Map<string, number>();
  for (const [folder, files] of inventory.files.folders) {
    if (isAside(inventory.placeOf({ folder }).zone)) continue;
    for (const { extension } of files) byExtension.set(extension, (byExtension.get(extension) ?? 0) + 1);
  }
  const count = (extensions: string): number =>
    extensions.split(" ").reduce((sum, extension) => sum + (byExtension.get(extension) ?? 0), 0);
  return Object.entries(EXTENSIONS)
    .map(([name, extensions]) => ({ name, files: count(extensions) }))
    .filter(({ files }) => files > 0)
    .sort((a, b) => b.files - a.files || compareText(a.name, b.name));
}

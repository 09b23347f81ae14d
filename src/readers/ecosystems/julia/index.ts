import type { Ecosystem } from "../ecosystem.js";
import type { Found } from "../language.js";
import type { Registry } from "../registry.js";
import { TOOLCHAINS } from "./toolchains.js";

const GENERAL: Registry = { id: "julia", purlType: "julia" };

/** `using A, B.C` names two modules, and `using A: b, c` one. A leading dot marks the package's own. */
function scan(text: string, found: Found): void {
  for (const { 1: names = "", index } of text.matchAll(/^[ \t]*(?:using|import) ([\w., ]+)/gm)) {
    for (const [name] of names.matchAll(/(?<![\w.]|as )[A-Za-z][\w.]*/g)) if (name !== "as") found(name, index);
  }
}

export const JULIA: Ecosystem = {
  name: "Julia",
  registry: GENERAL,
  locksToolchain: true,
  manifests: ["Project.toml", "JuliaProject.toml", "Manifest.toml"],
  languages: [
    {
      extensions: ["jl"],
      registry: GENERAL,
      // A single quote is more often a transpose than a character.
      syntax: { opener: /(#=.*?(?:=#|$)|#)|"""|(?<!'\\?)"/gs, multiline: true },
      separator: ".",
      scan,
      packageName: "first part",
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

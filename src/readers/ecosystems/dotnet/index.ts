import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { NUGET } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const DOTNET: Ecosystem = {
  name: ".NET",
  registry: NUGET,
  manifests: [
    "*.csproj",
    "*.fsproj",
    "*.vbproj",
    "*.sln",
    "*.slnx",
    "packages.config",
    "packages.lock.json",
    "paket.dependencies",
  ],
  languages: [
    {
      extensions: ["cs", "fs", "vb"],
      registry: NUGET,
      syntax: SYNTAX.c,
      separator: ".",
      scan: scanFor(/^[ \t]*(?:(?:global )?using|open|Imports) (?:static )?([A-Z][\w.]*)/gm),
    },
  ],
  toolchains: TOOLCHAINS,
  buildsNativeShells: true,
  load: () => import("./reader.js"),
};

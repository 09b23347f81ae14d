import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import type { Registry } from "../registry.js";
import { TOOLCHAINS } from "./toolchains.js";

// Zig has no central registry, and so no type of package URL.
const PACKAGES: Registry = { id: "zig", purlType: "generic" };

export const ZIG: Ecosystem = {
  name: "Zig",
  registry: PACKAGES,
  manifests: ["build.zig", "build.zig.zon"],
  languages: [
    {
      extensions: ["zig"],
      registry: PACKAGES,
      // Two backslashes open a string that runs to the end of the line, as a comment does.
      syntax: { opener: /(\/\/|\\\\)|["']/g },
      separator: "/",
      scan: scanFor(/@import\("([\w-]+)"\)/g),
      packageName: "first part",
      importsOnlyDeclared: true,
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

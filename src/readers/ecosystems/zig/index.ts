import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import type { Registry } from "../registry.js";
import { ZIG_SYNTAX } from "./syntax.js";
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
      syntax: ZIG_SYNTAX,
      separator: "/",
      scan: scanFor(/@import\("([\w-]+)"\)/g),
      packageName: "first part",
      importsOnlyDeclared: true,
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

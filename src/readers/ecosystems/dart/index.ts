import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { PUB } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const DART: Ecosystem = {
  name: "Dart",
  registry: PUB,
  locksToolchain: true,
  manifests: ["pubspec.yaml", "pubspec.lock", "melos.yaml"],
  languages: [
    {
      extensions: ["dart"],
      registry: PUB,
      syntax: SYNTAX.c,
      separator: "/",
      scan: scanFor(/^(?:import|export) ["']package:(\w+)/gm),
      packageName: "first part",
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { SWIFT_PACKAGES } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

/** `import Vapor`, or in full `@_spi(Private) public import struct NIO.Buffer`. */
const IMPORT = /^[ \t]*(?:@\w+(?:\(\w+\))? ){0,4}(?:[a-z]+ )?import (?:[a-z]+ )?([A-Z]\w*)/gm;

export const SWIFT: Ecosystem = {
  name: "Swift",
  registry: SWIFT_PACKAGES,
  otherPurlTypes: ["cocoapods"],
  manifests: ["Package.swift", "Package.resolved", "project.pbxproj", "Podfile", "Podfile.lock"],
  languages: [
    {
      extensions: ["swift"],
      registry: SWIFT_PACKAGES,
      syntax: SYNTAX.c,
      separator: ".",
      scan: scanFor(IMPORT),
    },
  ],
  toolchains: TOOLCHAINS,
  buildsNativeShells: true,
  alsoBuilds: ["m", "mm"],
  load: () => import("./reader.js"),
};

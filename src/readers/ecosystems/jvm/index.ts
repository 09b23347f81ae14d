import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { MAVEN } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const JVM: Ecosystem = {
  name: "JVM",
  registry: MAVEN,
  manifests: ["pom.xml", "*.gradle", "*.gradle.kts", "gradle.lockfile", "build.sbt"],
  languages: [
    {
      extensions: ["java", "kt", "scala", "groovy"],
      registry: MAVEN,
      syntax: SYNTAX.c,
      separator: ".",
      scan: scanFor(/^import (?:static )?([\w.]+)/gm),
    },
  ],
  toolchains: TOOLCHAINS,
  buildsNativeShells: true,
  unreadBuildFiles: ["ivy.xml", "build.sc", "build.mill", "build.mill.yaml"],
  developmentImports: "provided",
  load: () => import("./reader.js"),
};

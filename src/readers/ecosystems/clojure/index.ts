import type { Ecosystem } from "../ecosystem.js";
import { MAVEN } from "../jvm/registry.js";
import { scanFor } from "../language.js";
import { TOOLCHAINS } from "./toolchains.js";

export const CLOJURE: Ecosystem = {
  name: "Clojure",
  registry: MAVEN,
  manifests: ["project.clj", "deps.edn", "shadow-cljs.edn"],
  languages: [
    {
      extensions: ["clj", "cljs", "cljc"],
      registry: MAVEN,
      // `\;` and `\"` are characters.
      syntax: { opener: /(?<!\\)(?:(;)|")/g, multiline: true },
      separator: ".",
      scan: scanFor(/(?<!#_)\[([a-z][\w.-]*)\s+:(?:as|refer)\s/g),
    },
  ],
  toolchains: TOOLCHAINS,
  // Clojure's tools write a pom.xml in order to publish.
  replaces: "JVM",
  runsOn: ["java"],
  load: () => import("./reader.js"),
};

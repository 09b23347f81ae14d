import type { Toolchain } from "../toolchain.js";

// The tags of the `clojure` image name a JDK and a build tool, and so give no version of Clojure.
export const TOOLCHAINS: readonly Toolchain[] = [
  { id: "clojure", name: "Clojure", hasMinorReleases: true },
  { id: "clojure-cli", name: "Clojure CLI", setupActions: { "DeLaGuardo/setup-clojure": "cli" } },
  { id: "leiningen", name: "Leiningen", aliases: ["lein"], setupActions: { "DeLaGuardo/setup-clojure": "lein" } },
  {
    id: "babashka",
    name: "Babashka",
    images: ["babashka/babashka"],
    setupActions: { "DeLaGuardo/setup-clojure": "bb" },
  },
];

import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { needsBuildTag } from "./build-tags.js";
import { GO_MODULES } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

// One import, or a block of them. A comment in the block may hold a ")".
const IMPORTS = /^import\b[ \t]*(?:\((?:[^)/]+|\/\/.*|\/\*[^*\n]*|\/)*|.*)/gm;

export const GO: Ecosystem = {
  name: "Go",
  registry: GO_MODULES,
  manifests: ["go.mod", "go.work", "go.sum"],
  languages: [
    {
      extensions: ["go"],
      registry: GO_MODULES,
      syntax: SYNTAX.go,
      separator: "/",
      scan(text, found) {
        for (const statement of text.matchAll(IMPORTS)) {
          for (const path of statement[0].matchAll(/"([^"\n]+)"/g))
            found(path[1] as string, statement.index + path.index);
        }
      },
      isOptional: needsBuildTag,
      packageName: "leading parts",
      importsFolders: true,
    },
  ],
  listsAllImports: true,
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

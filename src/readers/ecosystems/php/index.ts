import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { PACKAGIST } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const PHP: Ecosystem = {
  name: "PHP",
  registry: PACKAGIST,
  manifests: ["composer.json", "composer.lock"],
  languages: [
    {
      extensions: ["php"],
      registry: PACKAGIST,
      syntax: SYNTAX.php,
      separator: "\\",
      scan: scanFor(/^[ \t]*use (?:function )?\\?([\w\\]+)/gm),
    },
  ],
  toolchains: TOOLCHAINS,
  load: () => import("./reader.js"),
};

import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { scanFor } from "../language.js";
import { PACKAGIST } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

const INCLUDE = /\b(?:require|include)(?:_once)?[ (]{0,3}(?:__DIR__ ?\. ?)?["']\/?([\w/.-]+)/g;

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
      scanOwn(text, found) {
        for (const { 1: path, index } of text.matchAll(INCLUDE)) found(`./${path}`, index);
      },
    },
  ],
  toolchains: TOOLCHAINS,
  developmentImports: "optional",
  load: () => import("./reader.js"),
};

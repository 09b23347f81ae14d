import { SYNTAX } from "../../../formats/syntax.js";
import type { Ecosystem } from "../ecosystem.js";
import { isOnlyTried, scanFor } from "../language.js";
import { RUBYGEMS } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const RUBY: Ecosystem = {
  name: "Ruby",
  registry: RUBYGEMS,
  manifests: ["Gemfile", "gems.rb", "*.gemspec", "Gemfile.lock", "gems.locked"],
  languages: [
    {
      extensions: ["rb", "rake", "ru"],
      registry: RUBYGEMS,
      syntax: SYNTAX.ruby,
      separator: "/",
      // Looking back for the word's start is twice as fast as trying every start.
      scan: scanFor(/require(?<=\brequire)[ (]["']([\w/.-]+)/g),
      scanOwn(text, found) {
        for (const { 1: path, index } of text.matchAll(/require_relative[ (]["']([\w/.-]+)/g))
          found(`./${path}`, index);
      },
      isOptional: isOnlyTried,
      packageName: "first part",
      localModules: { extensions: ["rb"] },
    },
  ],
  toolchains: TOOLCHAINS,
  buildsNativeShells: true,
  developmentImports: "optional",
  load: () => import("./reader.js"),
};

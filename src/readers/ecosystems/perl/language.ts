import type { Language } from "../language.js";
import { CPAN } from "./registry.js";

// A command of POD, the end of the code, or an import.
const POD_END_OR_IMPORT = /^=([a-z]+)|^__(?:END|DATA)__|^[ \t]*(?:use|require)[ \t]+([A-Z][\w:]*)/gm;

export const PERL_LANGUAGE: Language = {
  extensions: ["pl", "pm", "psgi"],
  registry: CPAN,
  // "$#list" is the last index of a list.
  syntax: { opener: /((?<![$\\])#)|["']/g },
  separator: "::",
  packageName: "leading parts",
  scan(text, found) {
    let isInPod = false;
    for (const { 1: command, 2: module, index } of text.matchAll(POD_END_OR_IMPORT)) {
      if (command) isInPod = command !== "cut";
      else if (!module) return;
      else if (!isInPod) found(module, index);
    }
  },
};

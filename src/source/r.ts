import type { Language } from "./language.js";
import { blankComments, SYNTAX } from "./syntax.js";

const LOAD = /\b(?:library|require|requireNamespace)\s*\(\s*(?:package\s*=\s*)?["']?([\w.]+)/;
const LOAD_SEVERAL = /\b(?:p_load|shelf|(?<=box::)use)\(([^()]*)/;
// Research code often keeps its packages in a vector, and loads them in a loop.
const VECTOR = /\b[\w.]{0,20}(?:[pP]ackages|pkgs|libs|libraries)[\w.]{0,20}\s*(?:<-|=)\s*c\(([^()]*)/;
const QUALIFIED = /(?<![\w.])([a-zA-Z][\w.]*)::/;

const USE = new RegExp([LOAD, LOAD_SEVERAL, VECTOR, QUALIFIED].map(({ source }) => source).join("|"), "g");

export const R: Language = {
  registry: "cran",
  syntax: SYNTAX.r,
  separator: "::",
  scan(text, found) {
    for (const { 1: loaded, 2: several, 3: vector, 4: qualified, index } of text.matchAll(USE)) {
      const list = several ?? vector;
      const names = list === undefined ? [loaded ?? qualified] : blankComments(list, SYNTAX.r).split(",");
      for (const item of names) {
        const name = /^\s*["']?([\w.]+)/.exec(item ?? "")?.[1];
        if (name) found(name, index);
      }
    }
  },
};

import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Language } from "../language.js";
import { CRAN } from "./registry.js";

const LOAD = /\b(?:library|require|requireNamespace)\s*\(\s*(?:package\s*=\s*)?["']?([\w.]+)/;
const LOAD_SEVERAL = /\b(?:p_load|shelf|(?<=box::)use)\(([^()]*)/;
// Looking ahead leaves the calls inside a vector to be found too.
const VECTOR = /(?<![\w.])([\w.]+) {0,20}(?:<-|=) {0,20}c\((?=([^()]*))/;
const QUALIFIED = /(?<![\w.])([a-zA-Z][\w.]*)::/;

const USE = new RegExp([LOAD, LOAD_SEVERAL, VECTOR, QUALIFIED].map(({ source }) => source).join("|"), "g");

export const R_LANGUAGE: Language = {
  extensions: ["r"],
  registry: CRAN,
  packageName: "first part",
  // These come with R itself.
  importsAreDependencies: {
    except:
      "base compiler datasets graphics grDevices grid methods parallel splines stats stats4 tcltk tools utils".split(
        " ",
      ),
  },
  syntax: SYNTAX.r,
  separator: "::",
  scanOwn(text, found) {
    for (const { 1: path, index } of text.matchAll(/\bsource\((?:here(?:::here)?\()?["']([\w/.-]+)/g)) {
      // The path starts at the project's folder, or at the script's.
      found(`~/${path}`, index);
      found(`./${path}`, index);
    }
  },
  scan(text, found) {
    // Research code often keeps its packages in a vector, and loads them in a loop.
    const loadsInLoop = text.includes("character.only");
    for (const { 1: loaded, 2: several, 3: variable, 4: vector, 5: qualified, index } of text.matchAll(USE)) {
      if (variable && !loadsInLoop && !/packages|pkgs|libs|libraries/i.test(variable)) continue;
      const list = several ?? vector;
      const names = list === undefined ? [loaded ?? qualified] : blankComments(list, SYNTAX.r).split(",");
      for (const item of names) {
        const name = (variable ? /^\s*["']([\w.]+)["']/ : /^\s*["']?([\w.]+)/).exec(item ?? "")?.[1];
        if (name) found(name, index);
      }
    }
  },
};

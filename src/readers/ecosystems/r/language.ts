import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Language } from "../language.js";
import { CRAN } from "./registry.js";

// A word before "=" names an argument, as in library(help = "shiny").
const LOAD = /\b(?:library|require|requireNamespace)\s*\(\s*(?:package\s*=\s*)?(["']?[\w.]+)(?![\w.]| {0,20}=)/;
const LOAD_SEVERAL = /\b(?:p_load|shelf|(?<=box::)use)\(([^()]*)/;
// The vector's content is matched in a lookahead, so that a `pkg::name` inside it is still found afterwards.
const VECTOR = /(?<![\w.])([\w.]+) {0,20}(?:<-|=) {0,20}c\((?=([^()]*))/;
const QUALIFIED = /(?<![\w.])([a-zA-Z][\w.]*)::/;

const LOOP = /(?:\bin |apply\(|walk\(|map\(|p_load\()\s{0,20}([\w.]+)/g;
// box::use may select from a package: dplyr[filter]. An argument such as `install = FALSE` names none.
const PACKAGE_NAME = /^(["']?)([a-z][a-z\d.]*[a-z\d])(?:["'[]|$)/i;
const LONGEST_CALL = 300;

const USE = new RegExp([LOAD, LOAD_SEVERAL, VECTOR, QUALIFIED].map(({ source }) => source).join("|"), "g");

export const R_LANGUAGE: Language = {
  extensions: ["r"],
  registry: CRAN,
  packageName: "first part",
  // These come with R itself.
  importsAreDependencies: {
    except: [
      "base",
      "compiler",
      "datasets",
      "graphics",
      "grDevices",
      "grid",
      "methods",
      "parallel",
      "splines",
      "stats",
      "stats4",
      "tcltk",
      "tools",
      "utils",
    ],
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
    let loadedVectors: Set<string | undefined> | undefined;
    for (const match of text.matchAll(USE)) {
      const { 1: loaded, 2: several, 3: variable, 4: vector, 5: qualified, index } = match;
      if (variable && !/packages|pkgs|libs|libraries/i.test(variable)) {
        loadedVectors ??= vectorsLoadedInLoops(text);
        if (!loadedVectors.has(variable)) continue;
      }
      // A bare word is a package's name in library(shiny), but a variable in library(each, character.only = TRUE).
      const call = loaded && text.slice(index, index + LONGEST_CALL).split(")", 1)[0];
      const needsQuotes = variable !== undefined || /^requireNamespace|character\.only/.test(call ?? several ?? "");
      const list = several ?? vector;
      for (const item of list === undefined ? [loaded ?? qualified] : blankComments(list, SYNTAX.r).split(",")) {
        const [, quote, name] = PACKAGE_NAME.exec(item?.trim() ?? "") ?? [];
        if (name && (quote || !needsQuotes)) found(name, index);
      }
    }
  },
};

/** Research code often keeps its packages in a vector: `for (p in needed) library(p, character.only = TRUE)`. */
function vectorsLoadedInLoops(text: string): Set<string | undefined> {
  const loops = text.includes("character.only") ? [...text.matchAll(LOOP)] : [];
  const loading = loops.filter(({ index }) => text.slice(index, index + LONGEST_CALL).includes("character.only"));
  return new Set(loading.map((loop) => loop[1]));
}

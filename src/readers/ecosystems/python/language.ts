import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { isOnlyTried, type Language } from "../language.js";
import { PYPI } from "./registry.js";

// It finds the keyword and then looks back, which is several times faster than trying the start of each line.
// The names follow in brackets, or on the same line, which a backslash may continue.
const STATEMENT =
  /import(?<=(?:^|;)[ \t]{0,80}(?:from {1,9}(\w[\w.]{0,200}) {1,9})?import)[ \t]+(?:\(([^()]{1,500})|(?:\\\n)?([\w., \t*]{1,500}))/gm;

const RELATIVE = /\bfrom (\.{1,9})([\w.]*) import[ (]([\w, ]*)/g;
// Django loads the apps that its settings list, often in parts such as LOCAL_APPS.
const APPS = /_APPS \+?= [[(]([^[\]()]*)/g;

export const PYTHON_LANGUAGE: Language = {
  extensions: ["py", "pyw"],
  registry: PYPI,
  packageName: "first part",
  localModules: { extensions: ["py"], besideImporter: true },
  syntax: SYNTAX.python,
  separator: ".",
  isOptional: isOnlyTried,
  scanOwn(text, found) {
    for (const { 1: dots = "", 2: module, 3: names = "", index } of text.matchAll(RELATIVE)) {
      const start = `./${"../".repeat(dots.length - 1)}`;
      for (const name of module ? [module] : names.split(",")) found(start + name.trim().replaceAll(".", "/"), index);
    }
    for (const { 1: list = "", index } of text.matchAll(APPS)) {
      for (const [, app = ""] of blankComments(list, SYNTAX.python).matchAll(/["']([\w.]+)["']/g)) found(app, index);
    }
  },
  scan(text, found) {
    STATEMENT.lastIndex = 0;
    for (let match = STATEMENT.exec(text); match; match = STATEMENT.exec(text)) {
      // `from google.cloud import storage` names the module google.cloud.storage.
      const parent = match[1] === undefined ? "" : `${match[1]}.`;
      const list = match[2]?.replace(/#.*/g, "") ?? (match[3] as string);
      for (const item of list.split(",")) {
        const name = item.trim().split(" ", 1)[0];
        if (name) found(parent + name, match.index);
      }
    }
  },
};

// Tells languages apart by the start of a file, where its name cannot.
import type { Files } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import { LANGUAGE_NAMES } from "./language-names.js";

/**
 * The first whose pattern matches decides, and one without a pattern always does. If none does, the file is not code.
 */
type Choices = readonly (readonly [language: string | undefined, sign?: RegExp])[];

const START_LENGTH = 8000;

const SHARED = new Map<string, Choices>(
  Object.entries({
    cls: [
      ["Apex", /^(?:public|global|private) [a-z ]{0,40}(?:class|interface) /im],
      ["VBA", /^Attribute VB_/m],
    ],
    // Compilers write lists of headers as .d files, and DTrace's scripts have the extension too.
    d: [["D", /^(?:module|import|public import) [\w.]+/m]],
    fs: [["GLSL", /^#version |^(?:uniform|varying|precision) /m], ["Forth", /^(?::|\\) \S/m], ["F#"]],
    gml: [[undefined, /^(?:<|graph\b|Creator )/m], ["GameMaker Language"]],
    m: [
      ["Objective-C", /^(?:#import|#include|@import|@interface|@implementation)\b/m],
      ["Mercury", /^:- module /m],
      ["Wolfram Language", /^\(\*|^BeginPackage\[/m],
      ["MATLAB"],
    ],
    pl: [["Perl", /^(?:#!.{0,60}perl|use \w|my [$@%(]|sub \w)/m], ["Prolog", /^:- |\) ?:-/m], ["Perl"]],
    pp: [["Pascal", /^(?:unit|program|library) [\w.]+ ?;|\{\$mode /im], ["Puppet"]],
    // QGIS saves a layer's metadata as XML in a .qmd file.
    qmd: [[undefined, /^\s*<(?:\?xml|!DOCTYPE|qgis)\b/i], ["Quarto"]],
    // re2c's lexers are C.
    re: [["Reason", /^(?:open [A-Z]|let \w+ =|module [A-Z])/m]],
    res: [["ReScript", /^(?:open [A-Z]|let \w|module [A-Z]|type \w|@react)/m]],
    // Tree-sitter's queries are patterns with captures, and define nothing.
    scm: [["Scheme", /^\((?:define|import|library|use-modules|module)\b/m]],
    sls: [["Scheme", /^\(library\b/m], ["Salt"]],
    st: [["Smalltalk", /^(?:Class|Extension) \{| subclass: | methodsFor: /m]],
    v: [
      ["Verilog", /^[ \t]{0,8}(?:endmodule|always|assign |`timescale|`define|`include|module \w{1,80}\s{0,9}[(#;])/m],
      ["Coq", /^(?:Require|From|Theorem|Lemma|Definition|Inductive) /m],
      ["V", /^(?:pub )?(?:fn|struct) |^module \w+$/m],
      ["Verilog"],
    ],
  } satisfies Record<string, Choices>),
);

/** Qt keeps its translations in XML files called .ts. */
const QT_OR_TYPESCRIPT: Choices = [[undefined, /^\s*(?:<\?xml|<!DOCTYPE TS|<TS\b)/], ["TypeScript"]];

/** Only where this is true are .ts files opened to tell Qt's translations from TypeScript. */
export function mayUseQt(files: Files): boolean {
  return ["*.cpp", "*.ui", "*.qml", "*.qrc", "*.qm", "*.pro"].some((pattern) => files.find(pattern).length > 0);
}

const YAML: Choices = [
  ["Kubernetes", /^apiVersion: ["']?(?:v1|[\w.-]+\/v\d|\{\{)/m],
  // Playbooks and tasks are lists. A table with an indented `hosts:` is some other tool's settings.
  [undefined, /^\w[\w.-]*:/m],
  ["Ansible", /^[- ] (?:hosts|become|register|notify|import_playbook|(?:include|import)_tasks|ansible\.\w+\.\w+):/m],
];

const INTERPRETERS: Choices = Object.entries({
  Shell: "(?:ba|da|z|k)?sh",
  Perl: "perl",
  Python: "python[\\d.]*",
  Ruby: "ruby",
}).map(([language, program]) => [language, new RegExp(`^#!.{0,60}[/ ]${program}(?:\\s|$)`)]);

/** The languages that share an extension. Undefined if it belongs to one language, or to none. */
export function choicesFor(extension: string, mayUseQt: boolean): Choices | undefined {
  return extension === "ts" && mayUseQt ? QT_OR_TYPESCRIPT : SHARED.get(extension);
}

/** How the names of common files that have no extension start. Dockerfile, Makefile and so on end in "file". */
const NOT_SCRIPTS = ["license", "licence", "copying", "notice", "readme", "authors", "change", "codeowners", "version"];

/** The possible languages of files that are usually not code: YAML, and those with no extension. */
export function choicesForOther({ name, extension }: File): Choices | undefined {
  if (name === "snakefile") return [["Snakemake"]];
  if (extension === "yml" || extension === "yaml") return YAML;
  const mayBeScript =
    extension === "" && !name.endsWith("file") && !NOT_SCRIPTS.some((start) => name.startsWith(start));
  return mayBeScript ? INTERPRETERS : undefined;
}

export function languageIn(text: string, { extension }: File, choices: Choices | undefined): string | undefined {
  const start = text.slice(0, START_LENGTH);
  if (start.includes("\0")) return undefined;
  return choices ? choices.find(([, sign]) => !sign || sign.test(start))?.[0] : LANGUAGE_NAMES.get(extension);
}

/** Whether a file has an extension that some language uses, but holds no code: a .qmd file of QGIS. */
export async function isOtherFormat(files: Files, file: File): Promise<boolean> {
  const choices = SHARED.get(file.extension);
  return choices !== undefined && languageIn((await files.source(file.path)) ?? "", file, choices) === undefined;
}

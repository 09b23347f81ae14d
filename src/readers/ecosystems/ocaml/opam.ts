// An opam file, or the NAME.opam.locked that `opam lock` writes in the same format.

import { atomsIn, type Form, formAfter, type Grammar } from "../../../formats/forms.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { readForms } from "../forms.js";
import { OPERATOR, requirementFrom, scopeOf } from "./constraints.js";

const OPAM: Grammar = {
  name: "opam file",
  comment: /#[^\n]*|\(\*.*?(?:\*\)|$)/sy,
  string: /"""((?:\\.|[^\\])*?)(?:"""|\\?$)|"([^"\\]*(?:\\.[^"\\]*)*)"?/sy,
  word: /[\w-]+|[<>=!]+|[&|]/y,
};

export async function readOpamFile(files: Files, file: string): Promise<Dependency[]> {
  const forms = await readForms(files, file, OPAM);
  const listed = (field: string): Dependency[] => packagesIn(formAfter(forms, field)?.items ?? [], file);
  const optional = listed("depopts").map((one): Dependency => ({ ...one, scope: "development", isOffered: true }));
  return [...listed("depends"), ...optional];
}

/** `"lwt" {>= "5.7" & with-test} ("tls" | "ssl")`. Of alternatives, all are listed. */
function packagesIn(formula: Form[], file: string): Dependency[] {
  return formula.flatMap((form, i): Dependency[] => {
    if (form.kind === "list") return form.text === "(" ? packagesIn(form.items, file) : [];
    if (form.kind !== "string" || form.text === "") return [];
    const next = formula[i + 1];
    const condition = next?.kind === "list" && next.text === "{" ? atomsIn(next) : [];
    const words = condition.filter(({ kind }) => kind === "word").map(({ text }) => text);
    const bounds = condition.flatMap(({ text: operator }, j) => {
      // With something on its left, an operator compares a variable: `os != "win32"`.
      const isBound = OPERATOR.test(operator) && /^[&|]$/.test(condition[j - 1]?.text ?? "&");
      const version = condition[j + 1];
      return isBound && version?.kind === "string" ? [{ operator, version: version.text }] : [];
    });
    const requirement = requirementFrom(bounds, words.includes("|") && !words.includes("&") ? "|" : "&");
    return [{ name: form.text, ...requirement, scope: scopeOf(form.text, words), file, line: () => form.line }];
  });
}

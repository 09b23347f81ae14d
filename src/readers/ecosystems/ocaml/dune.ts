// dune-project, from which Dune may write the opam files.

import type { ToolchainVersion } from "../../../base/terms.js";
import {
  atomOf,
  atomsIn,
  DOUBLE_QUOTED,
  type Form,
  type Grammar,
  listsNamed,
  valueNamed,
} from "../../../formats/forms.js";
import { oncePerScan } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { readForms } from "../forms.js";
import { statedToolchain } from "../stated-toolchain.js";
import { type Bound, OPERATOR, requirementFrom, scopeOf } from "./constraints.js";

interface DuneProject {
  file: string;
  name?: string;
  /** The names of the packages that it defines. */
  packages: string[];
  dependencies: Dependency[];
  toolchains: ToolchainVersion[];
  generatesOpamFiles: boolean;
}

export const DUNE: Grammar = {
  name: "dune file",
  comment: /;.*/y,
  // A string that opens with "\| or "\> runs to the end of the line.
  string: new RegExp(`"\\\\[|>]([^\\n]*)|${DOUBLE_QUOTED.source}`, "sy"),
  word: /[^\s()";]+/y,
};

export const duneProjectAt = oncePerScan(async (files, folder): Promise<DuneProject | undefined> => {
  const file = files.pick(folder, "dune-project");
  if (file === undefined) return undefined;
  const stanzas = await readForms(files, file, DUNE);
  const packages = listsNamed(stanzas, "package");
  const listed = (field: string): Dependency[] =>
    packages
      .flatMap(({ items }) => listsNamed(items, field))
      .flatMap(({ items }) => items.slice(1).flatMap((entry) => dependencyOf(entry, file)));
  const optional = listed("depopts").map((one): Dependency => ({ ...one, scope: "development", isOffered: true }));
  const language = listsNamed(stanzas, "lang")[0]?.items[2];
  const [generate] = listsNamed(stanzas, "generate_opam_files");
  return {
    file,
    name: atomOf(valueNamed(stanzas, "name")),
    packages: packages.flatMap(({ items }) => atomOf(valueNamed(items, "name")) ?? []),
    dependencies: [...listed("depends"), ...optional],
    toolchains: statedToolchain("dune", { version: /^[\d.]+$/.exec(language?.text ?? "")?.[0] }, file, language?.line),
    generatesOpamFiles: generate !== undefined && generate.items[1]?.text !== "false",
  };
});

/** `lwt` or `(alcotest (and :with-test (>= 1.7)))` */
function dependencyOf(entry: Form, file: string): Dependency[] {
  const [first = entry, condition] = entry.items;
  const name = atomOf(first);
  if (!name) return [];
  const variables = atomsIn(condition).flatMap(({ text }) => (text.startsWith(":") ? text.slice(1) : []));
  const requirement = requirementFrom(boundsIn(condition), condition?.items[0]?.text === "or" ? "|" : "&");
  return [{ name, ...requirement, scope: scopeOf(name, variables), file, line: () => entry.line }];
}

/** With two operands, an operator compares a variable: `(<> :os win32)`. */
function boundsIn(condition: Form | undefined): Bound[] {
  const items = condition?.items ?? [];
  const [operator = "", version] = items.map(atomOf);
  if (!OPERATOR.test(operator)) return items.flatMap(boundsIn);
  return items.length === 2 && version && !version.startsWith(":") ? [{ operator, version }] : [];
}

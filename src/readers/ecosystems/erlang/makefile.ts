// A Makefile that includes erlang.mk, which takes its settings from variables.

import { lineAt } from "../../../formats/lines.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { soleManager } from "../manager.js";
import { requirementOf } from "../requirement.js";
import { manifestText } from "../text.js";

const ASSIGNMENT = /^(\w+) *[:+?]?=((?:\\\n|[^\n#])*)/gm;
const LISTS = /^(?:(?:BUILD|TEST|DOC|SHELL|REL)_)?DEPS$/;

export async function readMakefile(files: Files, file: string): Promise<PackageFacts> {
  const text = await manifestText(files, file);
  const assignments = Array.from(text.matchAll(ASSIGNMENT), ({ 1: variable = "", 2: value = "", index }) => ({
    variable,
    words: value.split(/[\s\\]+/).filter(Boolean),
    index,
  }));
  const values = new Map(assignments.map(({ variable, words }) => [variable, words]));
  const dependencies = assignments.flatMap(({ variable, words, index }) =>
    (LISTS.test(variable) ? words.filter((word) => /^[\w.]+$/.test(word)) : []).map((name): Dependency => {
      // "dep_cowboy = hex 2.12.0" or "dep_cowboy = git URL 2.12.0", which "dep_cowboy_commit = 2.12.0" overrides.
      const source = values.get(`dep_${name}_commit`) ?? values.get(`dep_${name}`);
      const version = source?.find((word) => /^v?\d+\.\d[\w.-]*$/.test(word));
      const scope = variable === "DEPS" || variable === "REL_DEPS" ? "runtime" : "development";
      // "dep_uuid = hex 2.0.7 uuid_erl" gives the package's name, where that is not the application's.
      const [method, , onHex] = values.get(`dep_${name}`) ?? [];
      const names = method === "hex" && onHex && /^\w+$/.test(onHex) ? { name: onHex, alias: name } : { name };
      return { ...names, ...requirementOf(version, /./), scope, file, line: () => lineAt(text, index) };
    }),
  );
  return {
    ...soleManager("make", undefined),
    name: values.get("PROJECT")?.[0],
    manifests: [file],
    dependencies,
    defaultCommands: { install: "make deps", build: "make", test: "make tests" },
  };
}

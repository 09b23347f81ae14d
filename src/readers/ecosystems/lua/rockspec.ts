// Rockspecs and luarocks.lock are Lua programs. Only their literal tables are read.

import { atomOf, atomsIn, type Form, formAfter, type Grammar, stringOf } from "../../../formats/forms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockedDependency } from "../facts.js";
import { readForms } from "../forms.js";
import { requirementOf } from "../requirement.js";

interface Rockspec {
  /** With the interpreter among them. */
  dependencies: Dependency[];
  /** It says how `luarocks test` is to run. */
  hasTests: boolean;
}

// `=` and commas are skipped, so an assignment is its name and then its value.
const LUA: Grammar = {
  name: "Lua",
  comment: /--\[(=*)\[.*?(?:\]\1\]|$)|--[^\n]*/sy,
  string: /"([^"\\\n]*(?:\\.[^"\\\n]*)*)"?|'([^'\\\n]*(?:\\.[^'\\\n]*)*)'?|\[(=*)\[(.*?)(?:\]\3\]|$)/sy,
  word: /[\w.]+/y,
};

const TABLES = {
  dependencies: "runtime",
  build_dependencies: "development",
  test_dependencies: "development",
} as const;
const RULE = /^(?:[\w-]+\/)?(\w[\w.-]*)(.*)/;
const EXACT = /^(?:==? *)?\d[^,]*$/;

export async function readRockspec(files: Files, file: string): Promise<Rockspec> {
  const forms = await readForms(files, file, LUA);
  const dependencies = Object.entries(TABLES).flatMap(([table, scope]) =>
    // The tables within hold what one platform needs.
    atomsIn(tableNamed(forms, table)).flatMap((rule): Dependency[] => {
      const [, name, constraint = ""] = RULE.exec(stringOf(rule)?.trim() ?? "") ?? [];
      if (name === undefined) return [];
      return [{ name, ...requirementOf(constraint.trim() || undefined, EXACT), scope, file, line: () => rule.line }];
    }),
  );
  return { dependencies, hasTests: tableNamed(forms, "test") !== undefined };
}

function tableNamed(forms: Form[], name: string): Form | undefined {
  const value = formAfter(forms, name);
  return value?.kind === "list" ? value : undefined;
}

/** `return { dependencies = { argparse = "0.7.1-1", ["lua-cjson"] = "2.1.0-1" } }` */
export const lockedRocks = oncePerScan(async (files, file): Promise<Map<string, LockedDependency>> => {
  const tables = tableNamed(await readForms(files, file, LUA, "lock"), "return")?.items ?? [];
  const rocks = new Map<string, LockedDependency>();
  for (const [table, scope] of Object.entries(TABLES)) {
    const entries = tableNamed(tables, table)?.items ?? [];
    for (const [i, key] of entries.entries()) {
      const name = i % 2 === 0 ? atomOf(key.items[0] ?? key) : undefined;
      if (!name || name === "lua" || rocks.has(name)) continue;
      rocks.set(name, { name, version: stringOf(entries[i + 1]), scope, file, line: key.line });
    }
  }
  return rocks;
});

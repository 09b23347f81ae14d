// Clues in what packages declare: dependencies and scripts.

import { unique } from "../../../base/collections.js";
import type { Catalog } from "../../../catalog/catalog.js";
import type { Inventory } from "../../inventory.js";
import { isOwnDependency } from "../../packages/edges.js";
import { type AnalysedPackage, declarationsOf } from "../../packages/package.js";
import type { Clue } from "../clue.js";
import { ownTechnologies } from "../own-technologies.js";

export function dependencyClues(inventory: Inventory, owner: AnalysedPackage): Clue[] {
  return declarationsOf(owner.facts).flatMap((dependency) => {
    const { name, version, file, line, registry = owner.ecosystem.registry } = dependency;
    // Product code may really be built on a release of the repository's own framework, as a dashboard is.
    const isShipped =
      owner.kind === "main" && dependency.scope === "runtime" && !("alias" in dependency && dependency.alias);
    const matches = inventory.catalog
      .matchPackage(registry, name)
      .filter(({ signature }) => isShipped || !ownTechnologies(inventory).has(signature));
    if (matches.length === 0 || isOwnDependency(inventory, owner, dependency)) return [];
    const detail = version === undefined ? name : `${name} ${version}`;
    // What comes with an SDK has its version, where no package gives one. A crate's feature says nothing of a version.
    const lastRank =
      "kind" in dependency && (dependency.kind === "sdk" || dependency.kind === "switch")
        ? Number.MAX_SAFE_INTEGER
        : undefined;
    return matches.map(({ signature, rank = lastRank }) => ({
      signature,
      kind: "dependency",
      file,
      line,
      detail,
      owner,
      dependency,
      rank,
    }));
  });
}

export function scriptClues(catalog: Catalog, owner: AnalysedPackage): Clue[] {
  const clues: Clue[] = [];
  for (const { name, command, file, line } of owner.facts.scripts ?? []) {
    // A script may hold a token, so the evidence names it and quotes none of it.
    for (const program of programsIn(command)) {
      for (const signature of catalog.signaturesWith("programs", program)) {
        clues.push({ signature, kind: "script", file, line, owner, detail: `script "${name}" runs ${program}` });
      }
    }
    for (const signature of catalog.signaturesWith("rules", "flag")) {
      if (!signature.flag?.test(command)) continue;
      clues.push({ signature, kind: "flag", file, line, owner, detail: `script "${name}" turns on ${signature.name}` });
    }
  }
  return clues;
}

/** Runners wrap one another (`dotenv -- npx jest`), so any bare word may be the program, unless it is a script's name. */
function programsIn(command: string): string[] {
  const words = command.split(/[\s;&|()"']+/);
  return unique(words.filter((_, i) => !/^(?:run|echo|cd|--\w.*)$/.test(words[i - 1] ?? "")).map(withoutBinFolder));
}

function withoutBinFolder(word: string): string {
  const bin = word.lastIndexOf("bin/");
  return bin < 0 ? word : word.slice(bin + "bin/".length);
}

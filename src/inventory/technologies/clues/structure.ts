// Clues that only verify or suggest: a framework's layout, and weak hints.

import { append, groupBy, memoize, unique } from "../../../base/collections.js";
import { join } from "../../../base/paths.js";
import type { Signature } from "../../../catalog/signature.js";
import { lineAt } from "../../../formats/lines.js";
import { searchCode } from "../../../formats/syntax.js";
import { isTestFile } from "../../../readers/source/file-names.js";
import { syntaxOf } from "../../../readers/source/languages.js";
import { isAside } from "../../code/zones.js";
import type { Inventory } from "../../inventory.js";
import type { Clue } from "../clue.js";
import { ownerOfConfig } from "../owners.js";

/** Looks for each technology's layouts, in the packages that show some other sign of it. */
export function layoutClues(inventory: Inventory, known: readonly Clue[]): Clue[] {
  const framed = known.filter(({ signature }) => signature.layouts);
  if (framed.length === 0) return [];
  const { files } = inventory;
  const folders = foldersOfPackages(inventory);
  const pathsFrom = memoize((root: string) =>
    (folders.get(root) ?? []).flatMap((folder) => files.inFolder(folder).map(({ path }) => files.relative(root, path))),
  );
  const clues: Clue[] = [];
  for (const [signature, own] of groupBy(framed, (clue) => clue.signature)) {
    for (const owner of unique(own.map((clue) => clue.owner))) {
      const root = owner?.path ?? ".";
      const paths = pathsFrom(root);
      for (const { paths: patterns, shows, variant } of signature.layouts ?? []) {
        const found = patterns.map((pattern) => paths.find((path) => pattern.test(path)));
        if (found[0] === undefined || found.includes(undefined)) continue;
        clues.push({ signature, kind: "structure", file: join(root, found[0]), detail: shows, owner, variant });
      }
    }
  }
  return clues;
}

/** The folders of each package, by its path. A package also holds those of the packages inside it. */
function foldersOfPackages(inventory: Inventory): Map<string, string[]> {
  const folders = new Map<string, string[]>();
  for (const folder of inventory.files.folders.keys()) {
    const { zone, holders } = inventory.placeOf({ folder });
    if (isAside(zone)) continue;
    for (const root of new Set([".", ...holders.map((pkg) => pkg.path)])) append(folders, root, folder);
  }
  return folders;
}

/** Hints are only heard for a role that nothing firmer fills: Preact has .tsx files and `useState` too. */
export async function hintClues(inventory: Inventory, found: readonly Signature[]): Promise<Clue[]> {
  const filled = new Set(found.map(({ role }) => (role === "FULLSTACK" ? "BACKEND" : role)));
  const clues: Clue[] = [];
  for (const signature of inventory.catalog.signaturesWith("rules", "hint")) {
    const { hint, role } = signature;
    if (!hint || found.includes(signature) || filled.has(role === "FULLSTACK" ? "BACKEND" : role)) continue;
    for (const file of hint.files.flatMap((pattern) => inventory.find(pattern))) {
      const { zone, isServed } = inventory.placeOf(file);
      const text =
        zone === "test" || isServed || isTestFile(file.name) ? undefined : await inventory.files.source(file.path);
      const offset = text && searchCode(text, syntaxOf(file.extension), hint.pattern);
      if (!text || typeof offset !== "number") continue;
      const line = lineAt(text, offset);
      const common = {
        signature,
        kind: "hint",
        file: file.path,
        owner: ownerOfConfig(inventory, file, signature),
      } as const;
      clues.push({ ...common, detail: "a usual file name" }, { ...common, line: () => line, detail: hint.shows });
      break;
    }
  }
  return clues;
}

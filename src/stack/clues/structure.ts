// Clues that only verify or suggest: a framework's layout, and weak hints.
import { signaturesWith } from "../../catalog/lookup.js";
import type { Signature } from "../../catalog/signature.js";
import { append, groupBy, memoize, unique } from "../../collections.js";
import { lineAt } from "../../formats/lines.js";
import { syntaxOf } from "../../source/languages.js";
import { searchCode } from "../../source/syntax.js";
import { join } from "../../tree/paths.js";
import type { Clue } from "../clue.js";
import type { Survey } from "../survey.js";
import { isAside, isTestFile } from "../zones.js";

/** Looks for each technology's layouts, in the packages that show some other sign of it. */
export function layoutClues(survey: Survey, known: readonly Clue[]): Clue[] {
  const pathsByRoot = memoize(() => pathsOfPackages(survey));
  const clues: Clue[] = [];
  const framed = known.filter(({ signature }) => signature.layouts);
  for (const [signature, own] of groupBy(framed, (clue) => clue.signature)) {
    for (const owner of unique(own.map((clue) => clue.owner))) {
      const root = owner?.path ?? ".";
      const paths = pathsByRoot(undefined).get(root) ?? [];
      for (const { paths: patterns, shows, variant } of signature.layouts ?? []) {
        const found = patterns.map((pattern) => paths.find((path) => pattern.test(path)));
        if (found[0] === undefined || found.includes(undefined)) continue;
        clues.push({ signature, kind: "structure", file: join(root, found[0]), detail: shows, owner, variant });
      }
    }
  }
  return clues;
}

/** Each package's paths, from its own folder. A package also holds those of the packages inside it. */
function pathsOfPackages(survey: Survey): Map<string, string[]> {
  const paths = new Map<string, string[]>();
  for (const [folder, files] of survey.files.folders) {
    const { zone, holders } = survey.placeOf({ folder });
    if (isAside(zone)) continue;
    for (const root of new Set([".", ...holders.map((unit) => unit.path)])) {
      for (const { path } of files) append(paths, root, root === "." ? path : path.slice(root.length + 1));
    }
  }
  return paths;
}

/** Hints are only heard for a role that nothing firmer fills: Preact has .tsx files and `useState` too. */
export async function hintClues(survey: Survey, found: readonly Signature[]): Promise<Clue[]> {
  const filled = new Set(found.map(({ role }) => (role === "FULLSTACK" ? "BACKEND" : role)));
  const clues: Clue[] = [];
  for (const signature of signaturesWith("rules", "hint")) {
    const { hint, role } = signature;
    if (!hint || found.includes(signature) || filled.has(role === "FULLSTACK" ? "BACKEND" : role)) continue;
    for (const file of hint.files.flatMap((pattern) => survey.find(pattern))) {
      const { zone, isServed } = survey.placeOf(file);
      const text =
        zone === "test" || isServed || isTestFile(file.name) ? undefined : await survey.files.source(file.path);
      const offset = text && searchCode(text, syntaxOf(file.extension), hint.pattern);
      if (!text || typeof offset !== "number") continue;
      const line = lineAt(text, offset);
      const common = {
        signature,
        kind: "hint",
        file: file.path,
        owner: survey.ownerOfConfig(file, signature),
      } as const;
      clues.push({ ...common, detail: "a usual file name" }, { ...common, line: () => line, detail: hint.shows });
      break;
    }
  }
  return clues;
}

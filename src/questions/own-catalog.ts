// The catalogue with a team's own technologies, from stackprint.json and from --catalog.
import { UsageError } from "../base/errors.js";
import type { OwnTechnology } from "../base/terms.js";
import { builtInCatalog } from "../catalog/built-in.js";
import type { Catalog } from "../catalog/catalog.js";
import { ownSignatures } from "../catalog/own.js";
import { at } from "../formats/values.js";
import { OVERRIDES_FILE, type Overrides } from "../readers/overrides.js";
import { type JsonFile, readJsonFile } from "../tree/named-file.js";

export type CatalogContent = { technologies: readonly OwnTechnology[] };

export async function catalogWith(given: string | CatalogContent | undefined, overrides?: Overrides): Promise<Catalog> {
  const content = typeof given === "string" ? await readCatalog(given) : given;
  const files = [
    { source: OVERRIDES_FILE, entries: overrides?.technologies ?? [] },
    { source: "the catalog option", entries: content ? content.technologies : [] },
  ];
  return builtInCatalog().with(ownSignatures(builtInCatalog(), files));
}

export async function readCatalog(path: string): Promise<CatalogContent> {
  return catalogIn(await readJsonFile(path));
}

/** Other keys are left alone, so that one file can serve as --policy too. */
export function catalogIn({ name, data }: JsonFile): CatalogContent {
  const entries = at(data, "technologies");
  if (entries === undefined) throw new UsageError(`${name}: expected an object with a list of "technologies"`);
  // Called only to check the entries now, so that an error names this file.
  ownSignatures(builtInCatalog(), [{ source: name, entries }]);
  return { technologies: entries as OwnTechnology[] };
}

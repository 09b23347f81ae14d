// Clues in first-party source: imports, and the code patterns that settle what a package is used for.

import { memoize, unique } from "../../../base/collections.js";
import { belongsTo } from "../../../catalog/catalog.js";
import type { Signature } from "../../../catalog/signature.js";
import { searchCode } from "../../../formats/syntax.js";
import type { Code, Language } from "../../../readers/ecosystems/language.js";
import { isTaskFile, isTestFile } from "../../../readers/source/file-names.js";
import { importsIn, readCode } from "../../../readers/source/index.js";
import { LANGUAGES } from "../../../readers/source/languages.js";
import type { Preview } from "../../../readers/source/preview.js";
import type { File } from "../../../tree/listing.js";
import { isAside, nest, type Zone } from "../../code/zones.js";
import type { Inventory } from "../../inventory.js";
import { type AnalysedPackage, declaredBy } from "../../packages/package.js";
import type { Clue } from "../clue.js";
import { isLocalImport } from "../local-imports.js";
import { ownTechnologies } from "../own-technologies.js";

type Owner = AnalysedPackage | undefined;

/** What has been learned so far from one package's source in one language. */
interface Progress {
  owner: Owner;
  /** The technologies that it or a package around it declares. */
  declared: Set<Signature>;
  /** The technologies that its product code imports. One import says as much as a hundred. */
  imported: Set<Signature>;
  /** Those that its helper scripts import. */
  importedByScripts: Set<Signature>;
  /** Those that its tests and examples import. */
  importedElsewhere: Set<Signature>;
  /** Those whose `usage` has yet to be seen. */
  unproven: Set<Signature>;
  match(name: string): Signature[];
}

/** Below this, starting a thread costs more than it saves. */
const MANY_SOURCES = 1000;

const previewed = new WeakMap<Inventory, { patterns: RegExp[]; previewOf(path: string): Preview | undefined }>();

/** Lets a second thread look through the source of a large work tree. It changes no answer. */
export async function previewSources(inventory: Inventory, workerFile: () => string): Promise<void> {
  const { files, catalog, analysed } = inventory;
  const paths =
    files.all.length < MANY_SOURCES ? [] : inventory.sources(({ zone }) => !isAside(zone)).map(({ path }) => path);
  if (files.root === undefined || paths.length < MANY_SOURCES) return;
  const patterns = unique(
    analysed.flatMap((pkg) => declaredBy(catalog, pkg).flatMap(({ usage }) => usage?.pattern ?? [])),
  );
  const { startPreviews } = await import("../../../readers/source/preview.js");
  previewed.set(inventory, { patterns, previewOf: startPreviews(workerFile(), { root: files.root, paths, patterns }) });
}

export class SourceClues {
  readonly clues: Clue[] = [];

  readonly #progress = memoize((language: Language) => {
    const match = memoize((name: string) => this.inventory.catalog.matchImport(language, name));
    return memoize((owner: Owner) => this.#startProgress(owner, language, match));
  });

  constructor(
    private readonly inventory: Inventory,
    private readonly dependencies: ReadonlyMap<Owner, Clue[]>,
    /** The technology of which every import is wanted, not just the first. */
    private readonly focus?: Signature,
  ) {}

  async read(sources: readonly File[]): Promise<void> {
    for (const file of sources) {
      const place = this.inventory.placeOf(file);
      if (place.isServed && LANGUAGES.get(file.extension)?.registry.isForBrowsers) continue;
      const zone = nest(place.zone, isTestFile(file.name) ? "test" : isTaskFile(file.name) ? "support" : "main");
      if (!this.#mayShowMore(file, zone)) continue;
      for (const code of await readCode(this.inventory.files, file)) this.#examine(code, file, zone);
    }
  }

  /** False where a preview shows that the file has only what its package is already known to use. */
  #mayShowMore(file: File, zone: Zone): boolean {
    const ahead = previewed.get(this.inventory);
    const preview = ahead?.previewOf(file.path);
    const language = preview && LANGUAGES.get(file.extension);
    if (!ahead || !language || this.focus) return true;
    const { patterns } = ahead;
    const progress = this.#progress(language)(this.inventory.ownerOfSource(file, language.registry));
    const seen = seenIn(progress, zone);
    const isNew = (signature: Signature): boolean => !seen.has(signature) && !progress.imported.has(signature);
    const mayFit = ({ usage }: Signature): boolean =>
      usage !== undefined &&
      (!patterns.includes(usage.pattern) || preview.fitting.includes(patterns.indexOf(usage.pattern)));
    return preview.imports.some((name) => progress.match(name).some(isNew)) || [...progress.unproven].some(mayFit);
  }

  #examine(code: Code, file: File, zone: Zone): void {
    const { registry } = code.language;
    if (code.language.isCopy?.(code.text)) return;
    const owner = this.inventory.ownerOfSource(file, registry);
    const progress = this.#progress(code.language)(owner);
    this.#findImports(code, file, zone, progress, seenIn(progress, zone));
    if (progress.unproven.size > 0 && !isAside(zone)) this.#findUsage(code, file, zone, progress);
  }

  #findImports(code: Code, file: File, zone: Zone, progress: Progress, seen: Set<Signature>): void {
    const { owner, imported, match } = progress;
    const isNew = (signature: Signature): boolean =>
      signature === this.focus || !(seen.has(signature) || imported.has(signature));

    const { isTypeOnly, isBundled } = code.language;
    const isWanted = (name: string, offset: number): boolean =>
      match(name).some(isNew) && !(seen !== progress.importedElsewhere && isTypeOnly?.(code.text, offset));

    for (const { name, offset } of importsIn(code, isWanted)) {
      if (isBundled?.(code.text, offset)) return;
      for (const signature of match(name).filter(isNew)) {
        if (!progress.declared.has(signature)) {
          if (ownTechnologies(this.inventory).has(signature)) continue;
          if (isLocalImport(this.inventory, name, file, code.language)) continue;
          if (signature.usage) progress.unproven.add(signature);
        }
        const isFirstInFile = signature !== this.focus || this.clues.at(-1)?.file !== file.path || !seen.has(signature);
        const isOptional =
          owner && zone === "main" && code.language.isOptional?.(code.text, offset, progress.declared.has(signature));
        if (!isOptional) seen.add(signature);
        const clue = { signature, kind: "import", detail: `imports ${name}`, owner, zone, isOptional } as const;
        if (isFirstInFile) this.#add(clue, file, code.lineAt(offset));
      }
    }
  }

  #findUsage(code: Code, file: File, zone: Zone, { owner, unproven }: Progress): void {
    for (const signature of unproven) {
      const { usage, category } = signature;
      if (!usage || (zone === "test" && category !== "testing")) continue;
      const offset = searchCode(code.text, code.language.syntax, usage.pattern);
      if (offset === undefined) continue;
      if (signature !== this.focus) unproven.delete(signature);
      this.#add({ signature, kind: "code", detail: usage.shows, owner, zone }, file, code.lineAt(offset));
    }
  }

  /** The line is found now, because the text is not kept. */
  #add(clue: Omit<Clue, "file">, { path }: File, line: number | undefined): void {
    this.clues.push({ ...clue, file: path, line: () => line });
  }

  #startProgress(owner: Owner, { registry, separator }: Language, match: Progress["match"]): Progress {
    const aliased = (owner?.facts.dependencies ?? []).filter(({ alias }) => alias !== undefined);
    const aliases = new Map(aliased.map(({ alias = "", name }) => [alias, name]));
    const holders = owner ? this.inventory.placeOf({ folder: owner.path }).holders : [];
    const declared = holders.flatMap((pkg) => this.dependencies.get(pkg) ?? []).map(({ signature }) => signature);
    return {
      owner,
      declared: new Set(declared),
      imported: new Set(),
      importedByScripts: new Set(),
      importedElsewhere: new Set(),
      unproven: new Set(declared.filter((signature) => signature.usage && belongsTo(signature, registry))),
      match: aliases.size === 0 ? match : memoize((name: string) => match(unalias(name, separator, aliases))),
    };
  }
}

function seenIn({ imported, importedByScripts, importedElsewhere }: Progress, zone: Zone): Set<Signature> {
  return zone === "main" ? imported : zone === "support" ? importedByScripts : importedElsewhere;
}

function unalias(name: string, separator: string, aliases: ReadonlyMap<string, string>): string {
  const parts = name.split(separator);
  const head = parts.splice(0, name.startsWith("@") ? 2 : 1).join(separator);
  return [aliases.get(head) ?? head, ...parts].join(separator);
}

// Clues in first-party source: imports, and the code patterns that settle what a package is used for.
import { belongsTo, matchImport } from "../../catalog/lookup.js";
import type { Signature } from "../../catalog/signature.js";
import { memoize } from "../../collections.js";
import type { Registry } from "../../ecosystems/registries.js";
import { importsIn, readCode } from "../../source/index.js";
import { isBundled, isCopiedLibrary, isTypeOnly } from "../../source/javascript.js";
import type { Code, Language } from "../../source/language.js";
import { LANGUAGES } from "../../source/languages.js";
import { searchCode } from "../../source/syntax.js";
import type { File } from "../../tree/listing.js";
import type { Clue } from "../clue.js";
import type { OwnNames } from "../own-names.js";
import type { Survey } from "../survey.js";
import type { AnalysedUnit } from "../units.js";
import { isAside, isTestFile, type Zone } from "../zones.js";

type Owner = AnalysedUnit | undefined;

/** What has been learned so far from one package's source in one language. */
interface Ledger {
  owner: Owner;
  /** The technologies that it or a package around it declares. */
  declared: Set<Signature>;
  /** The technologies that its product code imports. One import says as much as a hundred. */
  imported: Set<Signature>;
  /** Those that its tests and examples import. */
  importedElsewhere: Set<Signature>;
  /** Those whose `usage` has yet to be seen. */
  unproven: Set<Signature>;
  match(name: string): Signature[];
}

// So that one generated file cannot outweigh a product, and an empty one still counts.
const FILE_WEIGHT = { least: 100, most: 20_000 };

export class SourceClues {
  readonly clues: Clue[] = [];
  /** How much product code each package has; loose scripts are counted by their registry. */
  readonly weights = new Map<AnalysedUnit | Registry, number>();

  readonly #ledgers = memoize((language: Language) => {
    const match = memoize((name: string) => matchImport(language.registry, language.separator, name));
    return memoize((owner: Owner) => this.#openLedger(owner, language, match));
  });

  constructor(
    private readonly survey: Survey,
    private readonly own: OwnNames,
    private readonly dependencies: ReadonlyMap<Owner, Clue[]>,
    /** The technology of which every import is wanted, not just the first. */
    private readonly focus?: Signature,
  ) {}

  async read(sources: readonly File[]): Promise<void> {
    for (const file of sources) {
      const place = this.survey.placeOf(file);
      if (place.isServed && LANGUAGES.get(file.extension)?.registry === "npm") continue;
      const zone = !isAside(place.zone) && isTestFile(file.name) ? "test" : place.zone;
      for (const code of await readCode(this.survey.files, file)) this.#examine(code, file, zone);
    }
  }

  #examine(code: Code, file: File, zone: Zone): void {
    const { registry } = code.language;
    if (registry === "npm" && isCopiedLibrary(code.text)) return;
    const owner = this.survey.ownerOfSource(file, registry);
    const ledger = this.#ledgers(code.language)(owner);
    const isProduct = zone !== "test" && !isAside(zone);
    this.#findImports(code, file, zone, ledger, isProduct ? ledger.imported : ledger.importedElsewhere);
    if (ledger.unproven.size > 0 && !isAside(zone)) this.#findUsage(code, file, zone, ledger);
    if (!isProduct || this.survey.manifests.has(file.path)) return;
    const weight = Math.min(FILE_WEIGHT.least + code.text.length, FILE_WEIGHT.most);
    this.weights.set(owner ?? registry, (this.weights.get(owner ?? registry) ?? 0) + weight);
  }

  #findImports(code: Code, file: File, zone: Zone, ledger: Ledger, seen: Set<Signature>): void {
    const { owner, imported, match } = ledger;
    const isNew = (signature: Signature): boolean =>
      signature === this.focus || !(seen.has(signature) || imported.has(signature));

    const isJavaScript = code.language.registry === "npm";
    const isWanted = (name: string, offset: number): boolean =>
      match(name).some(isNew) && !(isJavaScript && seen === imported && isTypeOnly(code.text, offset));

    for (const { name, offset } of importsIn(code, isWanted)) {
      if (isJavaScript && isBundled(code.text, offset)) return;
      for (const signature of match(name).filter(isNew)) {
        if (!ledger.declared.has(signature)) {
          if (this.own.isLocalImport(name, file, owner, code.language)) continue;
          if (signature.usage) ledger.unproven.add(signature);
        }
        const isFirstInFile = signature !== this.focus || this.clues.at(-1)?.file !== file.path || !seen.has(signature);
        seen.add(signature);
        if (isFirstInFile)
          this.#add({ signature, kind: "import", detail: `imports ${name}`, owner, zone }, file, code.lineAt(offset));
      }
    }
  }

  #findUsage(code: Code, file: File, zone: Zone, { owner, unproven }: Ledger): void {
    for (const signature of unproven) {
      const { usage, category } = signature;
      if (!usage || (zone === "test" && category !== "testing")) continue;
      const offset = searchCode(code.text, code.language.syntax, usage.pattern);
      if (offset === undefined) continue;
      if (signature !== this.focus) unproven.delete(signature);
      this.#add({ signature, kind: "code", detail: usage.shows, owner }, file, code.lineAt(offset));
    }
  }

  /** The line is found now, because the text is not kept. */
  #add(clue: Omit<Clue, "file">, { path }: File, line: number | undefined): void {
    this.clues.push({ ...clue, file: path, line: () => line });
  }

  #openLedger(owner: Owner, { registry, separator }: Language, match: Ledger["match"]): Ledger {
    const aliased = (owner?.project.dependencies ?? []).filter(({ alias }) => alias !== undefined);
    const aliases = new Map(aliased.map(({ alias = "", name }) => [alias, name]));
    const holders = owner ? this.survey.placeOf({ folder: owner.path }).holders : [];
    const declared = holders.flatMap((unit) => this.dependencies.get(unit) ?? []).map(({ signature }) => signature);
    return {
      owner,
      declared: new Set(declared),
      imported: new Set(),
      importedElsewhere: new Set(),
      unproven: new Set(declared.filter((signature) => signature.usage && belongsTo(signature, registry))),
      match: aliases.size === 0 ? match : memoize((name: string) => match(unalias(name, separator, aliases))),
    };
  }
}

function unalias(name: string, separator: string, aliases: ReadonlyMap<string, string>): string {
  const parts = name.split(separator);
  const head = parts.splice(0, name.startsWith("@") ? 2 : 1).join(separator);
  return [aliases.get(head) ?? head, ...parts].join(separator);
}

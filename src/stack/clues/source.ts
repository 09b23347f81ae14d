// Clues in first-party source: imports, and the code patterns that settle what a package is used for.
import { belongsTo, matchImport } from "../../catalog/lookup.js";
import type { Signature } from "../../catalog/signature.js";
import { memoize } from "../../collections.js";
import type { Registry } from "../../ecosystems/registries.js";
import { importsIn, readCode } from "../../source/index.js";
import { importClause } from "../../source/javascript.js";
import type { Code, Language } from "../../source/language.js";
import { searchCode } from "../../source/syntax.js";
import type { File } from "../../tree/listing.js";
import type { Clue } from "../clue.js";
import type { OwnNames } from "../own-names.js";
import type { Survey } from "../survey.js";
import type { AnalysedUnit } from "../units.js";
import { isAside, isTestFile, type Zone } from "../zones.js";

type Owner = AnalysedUnit | undefined;

/** What is known of one package while its source is read. */
interface Ledger {
  /** The technologies that it or a package around it declares. */
  declared: Set<Signature>;
  /** Real names, by the alias under which they are imported. */
  aliases: Map<string, string>;
  /** The technologies that its product code has been seen to import. One import says as much as a hundred. */
  imported: Set<Signature>;
  importedElsewhere: Set<Signature>;
  /** The technologies whose `usage` has yet to be seen. */
  unproven: Set<Signature>;
}

// A line this long was written by a bundler.
const LONGEST_LINE = 2000;
// So that one generated file cannot outweigh a product.
const MOST_WEIGHT_OF_A_FILE = 20_000;

export class SourceClues {
  readonly clues: Clue[] = [];
  /** How much product code each package has; loose scripts are counted by their registry. */
  readonly weights = new Map<AnalysedUnit | Registry, number>();

  readonly #ledgers = memoize((owner: Owner) => this.#openLedger(owner));
  readonly #matchers = memoize(({ registry, separator }: Language) =>
    memoize((name: string) => matchImport(registry, separator, name)),
  );

  constructor(
    private readonly survey: Survey,
    private readonly own: OwnNames,
    private readonly declaredBy: ReadonlyMap<Owner, Clue[]>,
    /** The technology of which every import is wanted, not just the first. */
    private readonly focus?: Signature,
  ) {}

  async read(file: File): Promise<void> {
    const { zone: folderZone, isServed, holders } = this.survey.placeOf(file);
    const zone = !isAside(folderZone) && isTestFile(file.name) ? "test" : folderZone;
    for (const code of await readCode(this.survey.files, file)) {
      const { registry } = code.language;
      if (registry === "npm" && (isServed || code.text.startsWith("/*!"))) continue;
      const owner = this.survey.ownerOfSource(file, registry);
      this.#findImports(file, zone, code, owner);
      if (!isAside(zone)) this.#findUsage(file, zone, code, owner);
      if (zone === "test" || isAside(zone) || holders[0]?.project.manifests.includes(file.path)) continue;
      const weight = Math.min(code.text.length + 100, MOST_WEIGHT_OF_A_FILE);
      this.weights.set(owner ?? registry, (this.weights.get(owner ?? registry) ?? 0) + weight);
    }
  }

  #findImports(file: File, zone: Zone, code: Code, owner: Owner): void {
    const { registry, separator } = code.language;
    const ledger = this.#ledgers(owner);
    const seen = zone === "test" || isAside(zone) ? ledger.importedElsewhere : ledger.imported;
    const matcher = this.#matchers(code.language);
    const match = (name: string): Signature[] =>
      matcher(ledger.aliases.size > 0 ? unalias(name, separator, ledger) : name);
    const isNew = (signature: Signature): boolean =>
      signature === this.focus || !(seen.has(signature) || ledger.imported.has(signature));

    const inThisFile = new Set<Signature>();
    for (const { name, offset } of importsIn(code, (wanted) => match(wanted).some(isNew))) {
      const fresh = match(name).filter((signature) => isNew(signature) && !inThisFile.has(signature));
      if (fresh.length === 0 || (registry === "npm" && isNoRealUse(code.text, offset))) continue;
      for (const signature of fresh) {
        if (!ledger.declared.has(signature) && this.own.isLocalImport(file, owner, registry, name.split(separator)))
          continue;
        seen.add(signature);
        inThisFile.add(signature);
        const line = code.lineAt(offset);
        this.clues.push({
          signature,
          kind: "import",
          file: file.path,
          line: () => line,
          detail: `imports ${name}`,
          owner,
          zone,
        });
        if (signature.usage && !ledger.declared.has(signature)) ledger.unproven.add(signature);
      }
    }
  }

  #findUsage(file: File, zone: Zone, code: Code, owner: Owner): void {
    const { unproven } = this.#ledgers(owner);
    for (const signature of unproven) {
      if (!signature.usage || !belongsTo(signature, code.language.registry)) continue;
      if (signature.category !== "testing" && zone === "test") continue;
      const offset = searchCode(code.text, code.language.syntax, signature.usage.pattern);
      if (offset === undefined) continue;
      if (signature !== this.focus) unproven.delete(signature);
      const line = code.lineAt(offset);
      this.clues.push({
        signature,
        kind: "code",
        file: file.path,
        line: () => line,
        detail: signature.usage.shows,
        owner,
      });
    }
  }

  #openLedger(owner: Owner): Ledger {
    const holders = owner ? this.survey.placeOf({ folder: owner.path }).holders : [];
    const declared = new Set(holders.flatMap((unit) => this.declaredBy.get(unit) ?? []).map((clue) => clue.signature));
    const aliased = (owner?.project.dependencies ?? []).filter(({ alias }) => alias !== undefined);
    return {
      declared,
      aliases: new Map(aliased.map(({ alias = "", name }) => [alias, name])),
      imported: new Set(),
      importedElsewhere: new Set(),
      unproven: new Set([...declared].filter(({ usage }) => usage)),
    };
  }
}

function unalias(name: string, separator: string, { aliases }: Ledger): string {
  const parts = name.split(separator);
  const head = parts.splice(0, name.startsWith("@") ? 2 : 1).join(separator);
  return [aliases.get(head) ?? head, ...parts].join(separator);
}

/** Types are borrowed from packages that never run, and a bundle's imports are other people's. */
function isNoRealUse(text: string, offset: number): boolean {
  const line = text.slice(Math.max(0, offset - LONGEST_LINE), offset + LONGEST_LINE).split("\n");
  return line.some(({ length }) => length >= LONGEST_LINE) || /^type\s/.test(importClause(text, offset));
}

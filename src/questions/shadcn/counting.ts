// Which imports count, and so which bases are in use. shadcn's own Radix components take their Combobox from Base UI,
// and its React Aria components their Drawer. Such an import is "borrowed", and does not make a project mixed.
import { BASES, isLegacyStyle, TRAITS } from "./bases.js";
import type { Config } from "./config.js";
import type { BaseImport } from "./imports.js";
import type { ShadcnBase } from "./report.js";
import type { Signals } from "./signals.js";

export interface Counting {
  /** The bases with an import that counts. */
  imported: ReadonlySet<ShadcnBase>;
  /** Those, and the bases of the styles that score. */
  inUse: ReadonlySet<ShadcnBase>;
  whyNotCounted(found: BaseImport): string | undefined;
}

export function countingOf({ dependencies, imports }: Signals, configs: readonly Config[]): Counting {
  // First find the bases that are surely in use. They decide whether a Combobox or a Drawer is borrowed.
  const alwaysCounted = basesOf(imports.filter((found) => !found.isTypeOnly && !borrowerOf(found)));
  const styled = stylesThatScore(configs, alwaysCounted);
  const certain = new Set([...alwaysCounted, ...styled]);
  const possibleBorrowers = certain.size > 0 ? certain : basesOf(dependencies);

  function whyNotCounted(found: BaseImport): string | undefined {
    const borrower = borrowerOf(found);
    if (borrower && possibleBorrowers.has(borrower) && !styled.has("base")) {
      return `the stock ${TRAITS[borrower].name} components use it`;
    }
    return found.isTypeOnly && certain.size > 0 && !certain.has(found.base) ? "types alone render nothing" : undefined;
  }

  const imported = basesOf(imports.filter((found) => !whyNotCounted(found)));
  return { imported, inUse: new Set([...imported, ...stylesThatScore(configs, imported)]), whyNotCounted };
}

/** A legacy style that was left behind by a move away from Radix. */
export function isStale({ style }: Config, imported: ReadonlySet<ShadcnBase>): boolean {
  return isLegacyStyle(style) && imported.size > 0 && !imported.has("radix");
}

function stylesThatScore(configs: readonly Config[], imported: ReadonlySet<ShadcnBase>): Set<ShadcnBase> {
  return new Set(configs.flatMap((config) => (config.base && !isStale(config, imported) ? [config.base] : [])));
}

/**
 * The base that borrows these primitives from Base UI, if the file imports no other component. Helpers such as
 * useRender are ignored.
 */
export function borrowerOf({ base, primitives }: BaseImport): ShadcnBase | undefined {
  if (base !== "base") return undefined;
  const components = primitives.filter((name) => /^[A-Z]/.test(name));
  return BASES.find((other) => {
    const { borrows } = TRAITS[other];
    return borrows && components.length > 0 && components.every((name) => name.startsWith(borrows));
  });
}

function basesOf(found: readonly { base: ShadcnBase }[]): Set<ShadcnBase> {
  return new Set(found.map(({ base }) => base));
}

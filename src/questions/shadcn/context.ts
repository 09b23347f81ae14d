// Which imports count, and which bases a project's style and imports speak for.
import type { Facts } from "./areas.js";
import { BASES, isLegacyStyle, TRAITS } from "./bases.js";
import type { Config } from "./config.js";
import type { ShadcnBase } from "./report.js";
import type { Use } from "./uses.js";

export interface Context {
  /** The bases with a counted import. */
  imported: ReadonlySet<ShadcnBase>;
  /** The bases that a style which scores, or a counted import, speaks for. */
  spokenFor: ReadonlySet<ShadcnBase>;
  /** Why an import does not count, if it does not. */
  excuse(use: Use): string | undefined;
}

export function contextOf({ declared, uses }: Facts, configs: readonly Config[]): Context {
  // What is beyond doubt comes first, as it settles whether a Combobox or a Drawer is a borrowed one.
  const plain = basesOf(uses.filter((use) => !use.isTypeOnly && !borrowerOf(use)));
  const styled = stylesThatScore(configs, plain);
  const known = new Set([...plain, ...styled]);
  const hosts = known.size > 0 ? known : basesOf(declared);

  function excuse(use: Use): string | undefined {
    const host = borrowerOf(use);
    if (host && hosts.has(host) && !styled.has("base")) return `the stock ${TRAITS[host].name} components use it`;
    return use.isTypeOnly && known.size > 0 && !known.has(use.base) ? "types alone render nothing" : undefined;
  }

  const imported = basesOf(uses.filter((use) => !excuse(use)));
  return { imported, spokenFor: new Set([...imported, ...stylesThatScore(configs, imported)]), excuse };
}

/** A legacy style that was left behind by a move away from Radix. */
export function isStale({ style }: Config, imported: ReadonlySet<ShadcnBase>): boolean {
  return isLegacyStyle(style) && imported.size > 0 && !imported.has("radix");
}

function stylesThatScore(configs: readonly Config[], imported: ReadonlySet<ShadcnBase>): Set<ShadcnBase> {
  return new Set(configs.flatMap((config) => (config.base && !isStale(config, imported) ? [config.base] : [])));
}

/** The base whose stock components take just this from Base UI. Helpers such as useRender may come along. */
function borrowerOf({ base, primitives }: Use): ShadcnBase | undefined {
  if (base !== "base") return undefined;
  const components = primitives.filter((name) => /^[A-Z]/.test(name));
  return BASES.find((host) => {
    const { borrows } = TRAITS[host];
    return borrows && components.length > 0 && components.every((name) => name.startsWith(borrows));
  });
}

function basesOf(found: readonly { base: ShadcnBase }[]): Set<ShadcnBase> {
  return new Set(found.map(({ base }) => base));
}

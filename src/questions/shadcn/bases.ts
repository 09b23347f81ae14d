// The three component bases, and how each is recognised.
import type { ShadcnBase } from "./report.js";

interface Traits {
  name: string;
  /** The package to install. */
  library: string;
  packages: RegExp;
  /** As an attribute, a selector or a Tailwind variant. */
  attribute: RegExp;
  /** Examples of what its components are styled by. */
  states: string;
  composition: string;
  /** The Base UI primitive that shadcn's own components use with this base, because the base lacks one. */
  borrows?: string;
}

export const BASES: readonly ShadcnBase[] = ["base", "radix", "aria"];

export const TRAITS: Record<ShadcnBase, Traits> = {
  base: {
    name: "Base UI",
    library: "@base-ui/react",
    packages: /^@base-ui(?:-components)?\/react$/,
    attribute: /\bdata-\[?open(?![\w-])/,
    states: "data-open, data-popup-open, data-checked, data-active",
    composition: "the `render` prop, not `asChild`",
  },
  radix: {
    name: "Radix",
    library: "radix-ui",
    packages: /^(?:radix-ui|@radix-ui\/react-(?!icons$).+)$/,
    attribute: /\bdata-\[?state(?![\w-])/,
    states: "data-[state=open], data-[state=checked]",
    composition: "`asChild`, not the `render` prop",
    borrows: "Combobox",
  },
  aria: {
    name: "React Aria",
    library: "react-aria-components",
    packages: /^react-aria-components$/,
    // React Aria's Tailwind plugin spells its variants without "data-".
    attribute: /\bdata-\[?(?:entering|placement)(?![\w-])|\b(?:entering|placement-(?:top|right|bottom|left)):[a-z-]/,
    states: "data-entering, data-expanded, data-selected",
    composition: "a trigger wrapper, `slot` and `onPress`, not `asChild`",
    borrows: "Drawer",
  },
};

/** Every package of a base has one of these in its name. */
export const PACKAGE_MARKS = ["@base-ui", "radix-ui", "react-aria-components"];

export function baseOfPackage(name: string): ShadcnBase | undefined {
  return BASES.find((base) => TRAITS[base].packages.test(name));
}

/** These styles are older than the choice of a base, and all mean Radix. */
export function isLegacyStyle(style: string | undefined): boolean {
  return style === "new-york" || style === "new-york-v4" || style === "default";
}

export function baseOfStyle(style: string): ShadcnBase | undefined {
  return isLegacyStyle(style) ? "radix" : BASES.find((base) => style.startsWith(`${base}-`));
}

/**
 * What shadcn's CLI reports as `config.base`. It also knows the prefix "ui-sdk-", and says "radix" for any other style.
 */
export function configuredBaseOf(style: string): string {
  return baseOfStyle(style) ?? (style.startsWith("ui-sdk-") ? "ui-sdk" : "radix");
}

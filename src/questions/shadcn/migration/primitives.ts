// What becomes of each primitive that one file imports.
import { defined } from "../../../base/collections.js";
import type { BaseImport } from "../imports.js";
import type { ShadcnBase, ShadcnPrimitive } from "../report.js";
import { counterpartIn, type Family, familiesOf, HELPERS } from "./counterparts.js";
import { renamedParts } from "./parts.js";
import { silentChangesOf } from "./silent-changes.js";

/** React Aria builds these from a ListBox or a TagGroup, which the other bases have built in. */
const LIST_OWNERS = ["Select", "ComboBox", "Autocomplete"];

/** React Aria names a component's types and contexts after it: ButtonProps, SelectStateContext. */
const SUFFIX = /(?:RenderProps|Props|StateContext|Context)$/;

/** The file's primitives that the target has no counterpart for. */
export function lackingIn(target: ShadcnBase, { base, primitives }: BaseImport): string[] {
  const hasListOwner = primitives.some((name) => LIST_OWNERS.includes(name));
  return primitives.filter((name) => {
    const owner = name.replace(SUFFIX, "");
    if (HELPERS[base].includes(name) || HELPERS[base].includes(owner)) return false;
    const family = familiesOf(base).get(owner);
    if (!family) return true;
    return !counterpartIn(target, family) && !(family.id === "ListBox" && hasListOwner);
  });
}

/**
 * `isBaseKept` says that some file must stay on this file's base. Then a file that imports only helpers stays too, as
 * that file may need them.
 */
export function planPrimitives(found: BaseImport, target: ShadcnBase, isBaseKept: boolean): ShadcnPrimitive[] {
  const { base, primitives } = found;
  if (base === target) return primitives.map((name) => ({ name }));
  const families = familiesOf(base);
  const lacking = lackingIn(target, found);
  const moving = primitives.filter((name) => families.has(name) && !lacking.includes(name));
  // React Aria's components find each other by context: a DatePicker opens only with React Aria's Button and Popover.
  const isKeptByContext = base === "aria" && lacking.some(isComponentWithParts);
  // Its Label works by context too: it names the field around it, which another file may supply.
  const hasOnlyHelpers = moving.every((name) => base === "aria" && name === "Label");
  const staysWhole = isKeptByContext || (hasOnlyHelpers && isBaseKept);
  const explained = new Set<Family>();
  return primitives.map((name) => {
    if (staysWhole || lacking.includes(name)) return { name, stays: true };
    const family = families.get(name);
    if (!family) return { name, becomes: "not needed" };
    const becomes = counterpartIn(target, family) ?? "its list parts";
    const isExplained = explained.has(family);
    explained.add(family);
    const once = (notes: string[]): string[] | undefined => (isExplained || notes.length === 0 ? undefined : notes);
    return defined({
      name,
      becomes: becomes === name ? undefined : becomes,
      parts: once(renamedParts(family.id, base, target)),
      behaviour: once(silentChangesOf(family.id, base, target)),
    });
  });
}

/** A hook or I18nProvider works beside any base's components. */
function isComponentWithParts(name: string): boolean {
  const family = familiesOf("aria").get(name);
  return family ? family.id !== "Locale" : /^[A-Z]/.test(name);
}

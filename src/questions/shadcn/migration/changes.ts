// What one element must change when the primitive behind it moves to another base.
import { unique } from "../../../base/collections.js";
import type { Element } from "../../../readers/javascript/elements.js";
import { TRAITS } from "../bases.js";
import type { ShadcnBase } from "../report.js";
import { BEHAVIOURS, type Behaviour } from "./behaviours.js";
import type { Part } from "./lookup.js";
import { FLOATING, PROPS, type PropRow } from "./props.js";

/** The attributes and CSS variables that only one base sets. Classes that use them fail without an error. */
const OWN_STYLING: Record<ShadcnBase, RegExp> = {
  radix: /data-\[state=|--radix-/,
  base: /data-\[?(?:popup-open|panel-open|starting-style|ending-style)|--(?:anchor|available)-(?:width|height)/,
  aria: /data-\[?(?:entering|exiting|placement|hovered|focus-visible)|--trigger-width/,
};

/** Radix's Content and React Aria's overlays take these. In Base UI the Positioner does, and the Popup does not. */
const POSITION_PROPS = ["side", "align", "sideOffset", "alignOffset", "collisionPadding", "collisionBoundary"];

/** For an element that uses a wrapper. */
export function changesOf(element: Element, parts: readonly Part[], target: ShadcnBase): string[] {
  const ofProps = element.props.flatMap(
    (prop) => parts.map((part) => changeOfProp(prop, part, target)).find(Boolean) ?? [],
  );
  return combine(ofProps, behavioursOf(element, parts, target));
}

/** For a primitive that is used directly. Its classes are left out: nearly all of them change. */
export function editsOf(element: Element, part: Part, target: ShadcnBase): string[] {
  const ofProps = element.props.flatMap((prop) => {
    if (prop.name === "className") return [];
    const isPosition = part.base === "radix" && target === "base" && POSITION_PROPS.includes(prop.name);
    if (isPosition && FLOATING.split(" ").includes(part.family)) return `move \`${prop.name}\` to the Positioner`;
    return changeOfProp(prop, part, target) ?? [];
  });
  // What a wrapper needs depends on the props that it is given, so that is said at its call sites.
  const behaviours = behavioursOf(element, [part], target).filter(({ isWhole }) => isWhole || !element.forwardsProps);
  return combine(ofProps, behaviours);
}

function behavioursOf(element: Element, parts: readonly Part[], target: ShadcnBase): Behaviour[] {
  const written = element.props.map(({ text }) => text).join(" ");
  return BEHAVIOURS.filter(
    ({ from, to, families, part, when, unless, nesting }) =>
      to.includes(target) &&
      parts.some(({ base, family, name }) => from.includes(base) && families.includes(family) && name === part) &&
      (when?.test(written) ?? true) &&
      (nesting?.test([...element.around, element.name].join(" ")) ?? true) &&
      !(unless && (unless.test(written) || element.forwardsProps)),
  );
}

function combine(ofProps: string[], behaviours: Behaviour[]): string[] {
  const whole = behaviours.find(({ isWhole }) => isWhole);
  return whole ? [whole.change] : unique([...ofProps, ...behaviours.map(({ change }) => change)]);
}

function changeOfProp({ name, text }: Element["props"][number], part: Part, target: ShadcnBase): string | undefined {
  const { base, family } = part;
  if (name === "className" || name === "style") {
    if (OWN_STYLING[base].test(text)) {
      return `in \`${name}\`, replace ${TRAITS[base].name}'s attributes and variables with ${TRAITS[target].name}'s (${TRAITS[target].states})`;
    }
    const isFunction = /^\w+=\{\s*(?:\([^()]*\)|\w+)\s*=>/.test(text);
    return isFunction && target === "radix" ? `give \`${name}\` a plain value in place of a function` : undefined;
  }
  const place = part.name === "Root" ? "root" : "inner";
  const isOn = (on: PropRow["on"] = place): boolean => (on === "item" ? part.name.endsWith("Item") : on === place);
  const row = PROPS.find(
    ({ names, families, on }) =>
      names[base].includes(name) && isOn(on) && (families.length === 0 || families.includes(family)),
  );
  if (!row || row.names[target].includes(name)) return undefined;
  const [renamed] = row.names[target];
  const usual = renamed ? `rename \`PROP\` to \`${renamed}\`` : `remove \`PROP\`, which ${TRAITS[target].name} lacks`;
  return (row.how?.[target] ?? usual).replace("PROP", name);
}

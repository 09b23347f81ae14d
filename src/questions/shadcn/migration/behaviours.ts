// What the bases do differently with one kind of element, whatever its props are called.
import type { ShadcnBase } from "../report.js";

/** A difference between two bases that is more than a renamed prop. */
export interface Behaviour {
  from: ShadcnBase[];
  to: ShadcnBase[];
  families: string[];
  /** "Root", or another part's name. */
  part: string;
  /** Tried on the element's props, as written and with a space between them. Without it, every element fits. */
  when?: RegExp;
  unless?: RegExp;
  /** Tried on the names of the tags around the element and then its own: "DialogContent form Button". */
  nesting?: RegExp;
  change: string;
  /** The whole element is removed or rebuilt, so no changes to its props are listed. */
  isWhole?: true;
}

const OVERLAYS = ["Dialog", "AlertDialog", "Popover", "Tooltip", "Menu", "HoverCard"];
const MENUS = ["Menu", "ContextMenu", "Menubar"];

export const BEHAVIOURS: readonly Behaviour[] = [
  {
    from: ["radix"],
    to: ["base"],
    families: ["Select"],
    part: "Root",
    when: /\bonValueChange\b/,
    change: "let `onValueChange` take null too",
  },
  {
    from: ["radix"],
    to: ["base"],
    families: ["Select"],
    part: "Root",
    change: "pass `items`, or the Value shows the raw value in place of the item's label",
  },
  {
    from: ["radix"],
    to: ["base"],
    families: ["Slider"],
    part: "Root",
    when: /\bonValue(?:Change|Commit)\b/,
    change: "let the handlers take a number or a readonly array",
  },
  {
    from: ["radix"],
    to: ["base"],
    families: ["Progress"],
    part: "Root",
    unless: /\bvalue=/,
    change: "pass `value`, which is null for unknown progress",
  },
  {
    from: ["radix"],
    to: ["base"],
    families: MENUS,
    part: "Label",
    nesting: /Content (?!.*Group )/,
    change: "put it in a Group with its items: outside one, Base UI's label throws an error",
  },
  ...["CheckboxItem", "RadioItem"].map(
    (part): Behaviour => ({
      from: ["radix"],
      to: ["base"],
      families: MENUS,
      part,
      // An `onSelect` here is most often there to keep the menu open.
      unless: /\bonSelect\b/,
      change: "add `closeOnClick` if choosing it should still close the menu",
    }),
  ),
  {
    from: ["radix"],
    to: ["base"],
    families: ["Slot"],
    part: "Root",
    unless: /\b(?:type|asChild|onClick)\b/,
    // The Button of a trigger submits nothing, nor does one in an overlay, which is rendered outside the form.
    nesting: /\bform (?!.*(?:Trigger|Close|Cancel|(?:Popover|Dialog|Sheet|Drawer)Content) )(?:.* )?Button$/,
    change: 'add `type="submit"` if it submits the form: Base UI makes it `type="button"`',
  },
  {
    from: ["radix"],
    to: ["base", "aria"],
    families: ["Checkbox"],
    part: "Root",
    when: /["']indeterminate["']/,
    change: "keep `checked` and its handler to booleans: the third state is a prop of its own",
  },
  {
    from: ["radix"],
    to: ["base", "aria"],
    families: ["Popover"],
    part: "Anchor",
    change:
      "remove it and its import, and give its element's ref to the popup: as `anchor` in Base UI, `triggerRef` in React Aria",
    isWhole: true,
  },
  {
    from: ["radix"],
    to: ["base", "aria"],
    families: ["Toast"],
    part: "Root",
    change: "rebuild: toasts are added to a queue, and rendered from it",
    isWhole: true,
  },
  {
    from: ["base", "aria"],
    to: ["radix"],
    families: ["Toast"],
    part: "Root",
    change: "rebuild: there is no queue, so keep the toasts in state and give each `open`",
    isWhole: true,
  },
  {
    from: ["base", "aria"],
    to: ["radix"],
    families: ["Accordion", "ToggleGroup"],
    part: "Root",
    unless: /\b(?:multiple|allowsMultipleExpanded|selectionMode)\b/,
    change: 'add `type="single"`, whose value is a string',
  },
  {
    from: ["radix", "base"],
    to: ["aria"],
    families: OVERLAYS,
    part: "Root",
    change: "restructure: a trigger wrapper takes this one's place, and holds the Button and then the overlay",
  },
  {
    from: ["aria"],
    to: ["radix", "base"],
    families: OVERLAYS,
    part: "Root",
    change: "restructure: this becomes the Root, and its first child needs a Trigger",
  },
];

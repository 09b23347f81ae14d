// What a primitive does differently after a move, although the new code type-checks. These are mended once, in the
// file that imports the primitive; behaviours.ts has those that depend on how one element is written.
// Each was checked in the docs or source of radix-ui 1.10.1, @base-ui/react 1.9.0 and react-aria-components 1.23.0, or
// by running them in a browser.
import type { ShadcnBase } from "../report.js";

export interface SilentChange {
  from: ShadcnBase[];
  to: ShadcnBase[];
  families: string[];
  change: string;
}

/** Takes each list as names with spaces between them. */
function row(from: string, to: string, families: string, change: string): SilentChange {
  const bases = (list: string): ShadcnBase[] => list.split(" ") as ShadcnBase[];
  return { from: bases(from), to: bases(to), families: families.split(" "), change };
}

const MENUS = "Menu ContextMenu Menubar";

export const SILENT_CHANGES: readonly SilentChange[] = [
  // What throws an error when it is rendered.
  row(
    "radix aria",
    "base",
    `${MENUS} Popover Tooltip HoverCard`,
    "the Popup throws an error unless it is in a Positioner, and that in a Portal",
  ),
  row("radix aria", "base", "Select", "the Popup throws an error unless it is in a Positioner"),
  row("radix aria", "base", "Dialog AlertDialog", "the Popup throws an error unless it is in a Portal"),
  row(
    "radix",
    "base",
    "NavigationMenu",
    "a Content shows only in a Viewport: render Portal > Positioner > Popup > Viewport once in the Root",
  ),
  row("radix aria", "base", `${MENUS} Select`, "a GroupLabel throws an error outside a Group"),
  row("base aria", "radix", "Tooltip", "the Root throws an error outside a Provider"),

  // Keyboard and pointer.
  row(
    "radix aria",
    "base",
    "Tabs",
    "an arrow key only moves the focus: add `activateOnFocus` to the List, so that it still activates the tab",
  ),
  row("base", "radix", "Tabs", 'an arrow key also activates the tab: `activationMode="manual"` on the Root stops that'),
  row("base", "aria", "Tabs", 'an arrow key also activates the tab: `keyboardActivation="manual"` on Tabs stops that'),
  row("radix", "base", "Accordion", "the arrow keys no longer move between the triggers"),
  row("radix", "base", MENUS, "the arrow keys wrap at the ends: `loopFocus={false}` on the Root stops that"),
  row("radix", "aria", "Menu", "the arrow keys wrap at the ends: `shouldFocusWrap={false}` on the Menu stops that"),
  row("base aria", "radix", MENUS, "the arrow keys stop at the ends: add `loop` to the Content, so that they wrap"),
  row(
    "radix",
    "base",
    MENUS,
    "choosing a CheckboxItem or RadioItem leaves the menu open, unless it has `closeOnClick`",
  ),
  row(
    "base",
    "radix",
    MENUS,
    "choosing a CheckboxItem or RadioItem closes the menu, unless its `onSelect` calls `preventDefault()`",
  ),
  row("radix", "base", "NavigationMenu", "a Link leaves the menu open, unless it has `closeOnClick`"),
  row("radix base", "aria", "Dialog", "a click outside no longer closes it: add `isDismissable` to the ModalOverlay"),
  row("aria", "radix base", "Dialog", "a click outside closes it: use AlertDialog where it must stay open"),
  row("radix base", "aria", "Popover", "it is modal: a click outside closes it, and does not reach the page"),
  row("aria", "radix base", "Popover", "it is not modal, so a click outside reaches the page: `modal` stops that"),
  row("radix", "base", "Slider", 'thumbs push each other: `thumbCollisionBehavior="swap"` lets them pass'),

  // What is shown, and when.
  row("radix", "base aria", "Tabs", "with no value given, the first tab is active, where none was before"),
  row("base aria", "radix", "Tabs", "no tab is active unless the Root has `value` or `defaultValue`"),
  row("radix", "base aria", "Accordion", "the open item can always be closed, as with `collapsible`"),
  row("base aria", "radix", "Accordion", 'with `type="single"`, the open item can be closed only with `collapsible`'),
  row(
    "radix aria",
    "base",
    "Select",
    "the Value shows the raw value, not the item's text, unless the Root has `items`",
  ),
  row("radix", "base", "Slider", 'a thumb at either end juts out of the track: `thumbAlignment="edge"` keeps it in'),
  row("radix base", "aria", "Tooltip", "it opens after 1.5 s, about twice as late: set `delay` on the TooltipTrigger"),
  row("aria", "radix base", "Tooltip", "it opens after 0.6 or 0.7 s in place of 1.5 s, unless a delay is set"),
  row(
    "radix",
    "base aria",
    "Checkbox Switch RadioGroup",
    "the control is no longer a button element, so `disabled:` and `peer-disabled:` classes never match: style by `data-disabled`",
  ),
  row("radix", "base", "Tabs", "a disabled Tab has no `disabled` attribute: style it by `data-disabled`"),
  row("radix", "base", "Separator", "screen readers announce it, even one that was `decorative`"),
];

export function silentChangesOf(familyId: string, source: ShadcnBase, target: ShadcnBase): string[] {
  return SILENT_CHANGES.filter(
    ({ from, to, families }) => from.includes(source) && to.includes(target) && families.includes(familyId),
  ).map(({ change }) => change);
}

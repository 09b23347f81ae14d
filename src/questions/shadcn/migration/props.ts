// The props that the bases name or treat differently. Checked against the types of the versions in counterparts.ts.
import type { ShadcnBase } from "../report.js";

export interface PropRow {
  /** The ids of the families that it applies to; none for all. */
  families: string[];
  /** Each base's names for it; none where it has no such prop. Props that mean different things need different rows. */
  names: Record<ShadcnBase, string[]>;
  /** Where a primitive's root and its inner parts mean different things by one name. An item is an inner part too. */
  on?: "root" | "inner" | "item";
  /** What to do for each target, where renaming or removing the prop is not enough. */
  how?: Partial<Record<ShadcnBase, string>>;
}

/** Takes each list as names with spaces between them. */
function row(families: string, radix: string, base: string, aria: string, more?: Pick<PropRow, "on" | "how">): PropRow {
  const words = (list: string): string[] => list.split(" ").filter(Boolean);
  return { families: words(families), names: { radix: words(radix), base: words(base), aria: words(aria) }, ...more };
}

const MENUS = "Menu ContextMenu Menubar";
export const FLOATING = `${MENUS} Popover Tooltip HoverCard Select`;
const OVERLAYS = `${FLOATING} Dialog AlertDialog`;
const GROUPS = "Accordion ToggleGroup";
const NATIVE_STATES = "disabled required readOnly aria-invalid";

const USE_PART = "remove `slot`, and use the part that has this role, such as Close, Trigger or Title";

/** The first row that fits a prop decides. */
export const PROPS: readonly PropRow[] = [
  // These become plain elements, which have no `render`.
  row("Label AspectRatio Portal VisuallyHidden", "asChild", "", "", {
    how: { base: "remove `asChild`: this becomes a plain element, so put its classes on the child" },
  }),
  // React Aria's own `render` is a function that must return the same kind of element, so it is no counterpart.
  row("", "asChild", "render", "", {
    how: {
      base: "replace `asChild` with `render={<Child />}`, and keep the child's children; on a button or trigger whose child is no <button>, add `nativeButton={false}`",
      radix: "replace `render` with `asChild`, and make that element the only child",
      aria: "drop `PROP`: a trigger wraps its Button and its overlay, and a link is a Link",
    },
  }),
  row("", "", "nativeButton focusableWhenDisabled onOpenChangeComplete", ""),
  row("", "", "", "isPending excludeFromTabOrder"),
  row("", "", "", "slot", { how: { base: USE_PART, radix: USE_PART } }),
  row("", "", "actionsRef handle payload triggerId defaultTriggerId inputRef uncheckedValue hiddenUntilFound", ""),
  row("", "", "", "elementType isEntering isExiting routerOptions shouldCloseOnPress isNonModal valueLabel maxHeight"),
  row("", "", "", "onPressStart onPressEnd onPressChange onHoverStart onHoverEnd onHoverChange onFocusChange"),
  row("", "", "", "validate validationBehavior disabledKeys renderEmptyState dependencies"),
  // React Aria's Input and TextArea take HTML's own attributes.
  row("Input TextArea", NATIVE_STATES, NATIVE_STATES, NATIVE_STATES),
  row("", "disabled", "disabled", "isDisabled"),
  row("", "required", "required", "isRequired"),
  row("", "", "readOnly", "isReadOnly"),
  row("", "aria-invalid", "aria-invalid", "isInvalid"),
  row("Tabs", "forceMount", "keepMounted", "shouldForceMount"),
  row("", "forceMount", "keepMounted", "", {
    how: { base: "replace `forceMount` with `keepMounted`, which a popup takes on its Portal" },
  }),
  row("", "loop", "loopFocus", "shouldFocusWrap"),
  row("", "textValue", "label", "textValue", { on: "item" }),
  row("Button Toggle Link", "onClick", "onClick", "onPress"),
  row(`${MENUS} Tabs`, "", "", "href items", {
    how: {
      base: "remove `PROP`: map over the items yourself, and give a link by `render`",
      radix: "remove `PROP`: map over the items yourself, and give a link by `asChild`",
    },
  }),
  row(MENUS, "onSelect", "onClick", "onAction", {
    on: "item",
    how: { base: "rename `PROP` to `onClick`; `closeOnClick`, true or false, says whether the menu then closes" },
  }),
  row(MENUS, "", "", "onAction", {
    how: {
      base: "replace `PROP` with an `onClick` on each item",
      radix: "replace `PROP` with an `onSelect` on each item",
    },
  }),
  row(
    MENUS,
    "checked onCheckedChange onValueChange",
    "checked onCheckedChange onValueChange",
    "selectionMode selectedKeys defaultSelectedKeys onSelectionChange",
    {
      on: "inner",
      how: {
        aria: "replace `PROP` with `selectionMode`, `selectedKeys` and `onSelectionChange` on the Menu or its section",
        base: "replace `PROP` with a CheckboxItem's `onCheckedChange` or a RadioGroup's `onValueChange`",
        radix: "replace `PROP` with a CheckboxItem's `onCheckedChange` or a RadioGroup's `onValueChange`",
      },
    },
  ),
  row(MENUS, "", "closeOnClick", "shouldCloseOnSelect", {
    how: { radix: "replace `PROP` with `preventDefault()` in `onSelect`" },
  }),
  row("Menubar", "value defaultValue onValueChange", "", "", { on: "root" }),
  row("Collapsible", "open", "open", "isExpanded"),
  row("Collapsible", "defaultOpen", "defaultOpen", "defaultExpanded"),
  row("Collapsible", "onOpenChange", "onOpenChange", "onExpandedChange"),
  row(`${OVERLAYS} Drawer`, "open", "open", "isOpen"),
  row("ContextMenu", "modal", "", ""),
  row("Select", "", "modal", ""),
  row("Dialog Drawer Menu Popover", "modal", "modal", ""),
  row("Dialog AlertDialog Popover", "onOpenAutoFocus", "initialFocus", "", {
    how: {
      base: "replace `onOpenAutoFocus` with `initialFocus`: a ref, or false to leave the focus alone",
      radix: "replace `initialFocus` with an `onOpenAutoFocus` handler",
    },
  }),
  row(`${MENUS} Dialog AlertDialog Popover Select`, "onCloseAutoFocus", "finalFocus", "", {
    how: {
      base: "replace `onCloseAutoFocus` with `finalFocus`: a ref, or false to leave the focus alone",
      radix: "replace `finalFocus` with an `onCloseAutoFocus` handler",
    },
  }),
  row(`${OVERLAYS} NavigationMenu`, "onEscapeKeyDown onPointerDownOutside onInteractOutside onFocusOutside", "", "", {
    how: {
      base: "move `PROP` into the root's `onOpenChange(open, details)`: test `details.reason`, and call `details.cancel()` to stay open",
      aria: "replace `PROP` with `isKeyboardDismissDisabled` or `shouldCloseOnInteractOutside`",
    },
  }),
  row(OVERLAYS, "", "disablePointerDismissal", "isDismissable isKeyboardDismissDisabled shouldCloseOnInteractOutside", {
    how: {
      base: "replace `PROP` with `details.cancel()` in the root's `onOpenChange(open, details)`",
      radix: "replace `PROP` with `preventDefault()` in `onInteractOutside` or `onEscapeKeyDown`",
      aria: "replace `disablePointerDismissal` with `isDismissable`, which means the opposite",
    },
  }),
  row(FLOATING, "side align", "side align", "placement", {
    how: {
      aria: 'put `PROP` into `placement`, as in "bottom start"',
      base: "split `placement` into `side` and `align`",
      radix: "split `placement` into `side` and `align`",
    },
  }),
  row(FLOATING, "sideOffset", "sideOffset", "offset"),
  row(FLOATING, "alignOffset", "alignOffset", "crossOffset"),
  row(FLOATING, "collisionPadding", "collisionPadding", "containerPadding"),
  row(FLOATING, "avoidCollisions", "collisionAvoidance", "shouldFlip", {
    how: {
      base: 'replace `PROP` with `collisionAvoidance`: `{ side: "none" }` turns flipping off',
      radix: "replace `PROP` with `avoidCollisions`, a boolean",
      aria: "replace `PROP` with `shouldFlip`, a boolean",
    },
  }),
  row(FLOATING, "collisionBoundary", "collisionBoundary", "boundaryElement"),
  row(FLOATING, "arrowPadding", "arrowPadding", "arrowBoundaryOffset"),
  row(FLOATING, "", "anchor", "triggerRef", { how: { radix: "replace `PROP` with an Anchor part" } }),
  row(FLOATING, "sticky", "sticky", ""),
  row(FLOATING, "hideWhenDetached updatePositionStrategy collisionStrategy", "", ""),
  row(FLOATING, "", "openOnHover positionMethod disableAnchorTracking highlightItemOnHover trackCursorAxis", ""),
  row(OVERLAYS, "container", "container", "", { how: { aria: "replace `container` with a UNSAFE_PortalProvider" } }),
  row("Select Combobox", "", "multiple", "selectionMode", {
    how: {
      base: "remove `PROP`, and add `multiple` if several may be chosen",
      aria: 'replace `PROP` with `selectionMode="multiple"`',
    },
  }),
  row("Combobox Autocomplete", "", "onInputValueChange", "onInputChange"),
  row("Form", "", "errors", "validationErrors"),
  row("Select", "", "items", "items"),
  row("Select", "", "itemToStringLabel itemToStringValue isItemEqualToValue", ""),
  row("Select", "position", "alignItemWithTrigger", "", {
    how: {
      base: 'replace `position` with `alignItemWithTrigger`, which is false for "popper"',
      radix: 'replace `alignItemWithTrigger` with `position`, which is "popper" for false',
    },
  }),
  row("Tooltip HoverCard NavigationMenu", "delayDuration openDelay", "delay", "delay", {
    how: {
      base: "replace `PROP` with `delay`: on the Trigger, or on a Tooltip's Provider or a NavigationMenu's Root",
      radix: "replace `delay` on the root with `delayDuration`, or for a HoverCard `openDelay`",
    },
  }),
  row("HoverCard", "closeDelay", "", "closeDelay", {
    on: "root",
    how: { base: "move `closeDelay` to the Trigger" },
  }),
  row("Tooltip", "", "closeDelay", "closeDelay"),
  row("Tooltip", "skipDelayDuration", "timeout", ""),
  row("Tooltip", "disableHoverableContent", "disableHoverablePopup", ""),
  row("NavigationMenu", "skipDelayDuration viewport", "", ""),
  row("Avatar", "delayMs", "delay", ""),
  row("Separator", "decorative", "", ""),
  row("ScrollArea", "type scrollHideDelay", "", ""),
  row("Direction", "dir", "direction", "locale", {
    how: { aria: 'replace `PROP` with a `locale` of that direction, such as "ar"' },
  }),
  row("Checkbox", "", "indeterminate", "isIndeterminate", {
    how: { radix: 'replace `PROP` with `checked="indeterminate"`' },
  }),
  row("Checkbox Switch", "checked", "checked", "isSelected"),
  row("Checkbox Switch", "defaultChecked", "defaultChecked", "defaultSelected"),
  row("Checkbox Switch", "onCheckedChange", "onCheckedChange", "onChange"),
  row("Toggle", "pressed", "pressed", "isSelected"),
  row("Toggle", "defaultPressed", "defaultPressed", "defaultSelected"),
  row("Toggle", "onPressedChange", "onPressedChange", "onChange"),
  row(GROUPS, "type", "multiple", "allowsMultipleExpanded selectionMode", {
    on: "root",
    how: {
      base: "remove `PROP`, and add `multiple` if several may be chosen; `value`, `defaultValue` and the argument of `onValueChange` are always arrays",
      radix: 'replace `PROP` with `type`: "multiple" if several may be chosen, else "single"',
      aria: "replace `PROP` with `allowsMultipleExpanded` on an accordion, or `selectionMode` on toggles",
    },
  }),
  row(GROUPS, "collapsible rovingFocus", "", ""),
  row("ToggleGroup", "", "", "disallowEmptySelection"),
  row("Accordion", "value", "value", "expandedKeys", { on: "root" }),
  row("Accordion", "defaultValue", "defaultValue", "defaultExpandedKeys", { on: "root" }),
  row("Accordion", "onValueChange", "onValueChange", "onExpandedChange", { on: "root" }),
  row("ToggleGroup", "value", "value", "selectedKeys", { on: "root" }),
  row("ToggleGroup", "defaultValue", "defaultValue", "defaultSelectedKeys", { on: "root" }),
  // React Aria's Select still takes the deprecated names, which come second.
  row("Select", "value", "value", "value selectedKey", { on: "root" }),
  row("Select", "defaultValue", "defaultValue", "defaultValue defaultSelectedKey", { on: "root" }),
  row("Select", "onValueChange", "onValueChange", "onChange onSelectionChange", { on: "root" }),
  row("Tabs", "value", "value", "selectedKey", { on: "root" }),
  row("Tabs", "defaultValue", "defaultValue", "defaultSelectedKey", { on: "root" }),
  row("Tabs ToggleGroup", "onValueChange", "onValueChange", "onSelectionChange", { on: "root" }),
  row(`Tabs Select ListBox ${GROUPS}`, "value", "value", "id", { on: "inner" }),
  row("Tabs", "activationMode", "activateOnFocus", "keyboardActivation", {
    how: {
      base: 'replace `PROP` with `activateOnFocus` on the List, which is false for "manual"',
      radix: 'replace `PROP` with `activationMode` on the root: "automatic" or "manual"',
      aria: 'replace `PROP` with `keyboardActivation` on the root: "automatic" or "manual"',
    },
  }),
  row("RadioGroup Slider Combobox NumberField", "onValueChange", "onValueChange", "onChange"),
  row("RadioGroup", "orientation", "", "orientation"),
  row("Progress", "", "min", "minValue"),
  row("Slider Progress Meter NumberField", "", "format", "formatOptions"),
  row("Slider Meter NumberField", "min", "min", "minValue"),
  row("Slider Progress Meter NumberField", "max", "max", "maxValue"),
  row("Slider", "onValueCommit", "onValueCommitted", "onChangeEnd"),
  row("Slider", "minStepsBetweenThumbs", "minStepsBetweenValues", ""),
  row("Slider", "inverted preserveThumbOrder origin", "", ""),
  row("Progress", "", "", "isIndeterminate", {
    how: { base: "replace `PROP` with `value={null}`", radix: "replace `PROP` with `value={null}`" },
  }),
  row("Progress", "getValueLabel", "getAriaValueText", ""),
];

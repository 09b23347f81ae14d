// What each primitive of one base is in the other two. Checked against the exports of radix-ui 1.9.1,
// @base-ui/react 1.9.0 and react-aria-components 1.23.0. scripts/check-ui-libraries.js checks the newest releases.
import { memoize } from "../../../base/collections.js";
import type { ShadcnBase } from "../report.js";

/** One kind of component, as each base has it. */
export interface Family {
  /** What the tables of props and parts call it. */
  id: string;
  /** Each base's primitives, the main one first. Others may be the name of a package or a subpath: OtpField. */
  primitives: Partial<Record<ShadcnBase, string[]>>;
  /** What takes its place in a base that has no primitive for it. With neither, the primitive stays. */
  instead?: Partial<Record<ShadcnBase, string>>;
}

/** Takes each base's primitives as names with spaces between them, or "" where it has none. */
function family(id: string, radix: string, base: string, aria: string, instead?: Family["instead"]): Family {
  const wordsOf = (list: string): string[] | undefined => (list ? list.split(" ") : undefined);
  return { id, primitives: { radix: wordsOf(radix), base: wordsOf(base), aria: wordsOf(aria) }, instead };
}

function everywhere(text: string): Family["instead"] {
  return { radix: text, base: text, aria: text };
}

/** Where two rows name one primitive, the first is its family. */
export const FAMILIES: readonly Family[] = [
  family("Collapsible", "Collapsible", "Collapsible", "Disclosure DisclosurePanel"),
  family("Accordion", "Accordion", "Accordion", "DisclosureGroup"),
  family("Avatar", "Avatar", "Avatar", "", { aria: "<img> with a fallback" }),
  family("Button", "", "Button", "Button", { radix: "<button>, or Slot for `asChild`" }),
  family("Checkbox", "Checkbox", "Checkbox", "Checkbox CheckboxField CheckboxButton"),
  family("CheckboxGroup", "", "CheckboxGroup", "CheckboxGroup", { radix: "<fieldset> of Checkbox" }),
  family("Combobox", "", "Combobox", "ComboBox ComboBoxValue"),
  family("Autocomplete", "", "Autocomplete", "Autocomplete"),
  family("Dialog", "Dialog", "Dialog", "Dialog DialogTrigger Modal ModalOverlay"),
  family("AlertDialog", "AlertDialog", "AlertDialog", "", { aria: 'Dialog role="alertdialog"' }),
  family("Drawer", "", "Drawer", "Sheet SheetTrigger SheetOverlay SheetBackdrop SheetContent"),
  family("Menu", "DropdownMenu Menu", "Menu", "Menu MenuTrigger MenuItem MenuSection SubmenuTrigger"),
  family("ContextMenu", "ContextMenu", "ContextMenu", "", { aria: 'MenuTrigger trigger="contextMenu"' }),
  family("Menubar", "Menubar", "Menubar", ""),
  family("NavigationMenu", "NavigationMenu", "NavigationMenu", ""),
  family("HoverCard", "HoverCard", "PreviewCard", "PreviewTrigger"),
  family("Popover", "Popover", "Popover", "Popover"),
  family("Tooltip", "Tooltip", "Tooltip", "Tooltip TooltipTrigger"),
  family("Progress", "Progress", "Progress", "ProgressBar"),
  family("Meter", "", "Meter", "Meter", { radix: "<meter>" }),
  family("RadioGroup", "RadioGroup", "RadioGroup Radio", "RadioGroup Radio RadioField RadioButton"),
  family("ScrollArea", "ScrollArea", "ScrollArea", ""),
  family("Select", "Select", "Select", "Select SelectValue"),
  family("Separator", "Separator", "Separator", "Separator"),
  family("Slider", "Slider", "Slider", "Slider SliderTrack SliderThumb SliderFill SliderOutput"),
  family("Switch", "Switch", "Switch", "Switch SwitchField SwitchButton"),
  family("Tabs", "Tabs", "Tabs", "Tabs TabList Tab TabPanel TabPanels"),
  family(
    "Toast",
    "Toast",
    "Toast",
    "UNSTABLE_Toast UNSTABLE_ToastRegion UNSTABLE_ToastList UNSTABLE_ToastContent UNSTABLE_ToastQueue",
  ),
  family("Toggle", "Toggle", "Toggle", "ToggleButton"),
  family("ToggleGroup", "ToggleGroup", "ToggleGroup", "ToggleButtonGroup"),
  family("Toolbar", "Toolbar", "Toolbar", "Toolbar"),
  family("Form", "Form", "Form", "Form"),
  family("Field", "", "Field", "TextField SearchField FieldError", { radix: "Form.Field" }),
  family("Fieldset", "", "Fieldset", "", everywhere("<fieldset>")),
  family("Input", "", "Input", "Input", { radix: "<input>" }),
  family("TextArea", "", "", "TextArea", everywhere("<textarea>")),
  family("NumberField", "", "NumberField", "NumberField"),
  family("OTPField", "unstable_OneTimePasswordField OneTimePasswordField", "OTPField OtpField", ""),
  family("PasswordToggleField", "unstable_PasswordToggleField PasswordToggleField", "", ""),
  family("Label", "Label", "", "Label", { base: "<label>" }),
  family("Link", "", "", "Link", everywhere("<a>")),
  family("Keyboard", "", "", "Keyboard", everywhere("<kbd>")),
  family("Breadcrumbs", "", "", "Breadcrumbs Breadcrumb", everywhere("<nav> with an <ol>")),
  family("FileTrigger", "", "", "FileTrigger", everywhere('<input type="file">')),
  family("Slot", "Slot Slottable", "useRender", "", { aria: "a plain element, or Link" }),
  family("AspectRatio", "AspectRatio", "", "", everywhere("CSS aspect-ratio")),
  family("Portal", "Portal", "", "", everywhere("react-dom's createPortal")),
  family("AccessibleIcon", "AccessibleIcon", "", "", everywhere("aria-label")),
  family("VisuallyHidden", "VisuallyHidden", "", "VisuallyHidden", { base: "the sr-only class" }),
  // I18nProvider can replace a DirectionProvider, but not the other way round: it also sets the locale of dates and
  // numbers.
  family("Direction", "Direction", "DirectionProvider useDirection", "", { aria: "I18nProvider, with a locale" }),
  family("Locale", "", "", "I18nProvider useLocale"),
  family("Calendar", "", "", "Calendar RangeCalendar"),
  family("DatePicker", "", "", "DatePicker DateRangePicker DateField TimeField"),
  family(
    "ColorPicker",
    "",
    "",
    "ColorPicker ColorArea ColorField ColorSlider ColorSwatch ColorSwatchPicker ColorWheel",
  ),
  family("Table", "", "", "Table"),
  family("ListBox", "", "", "ListBox GridList TagGroup"),
  family("Tree", "", "", "Tree NavigationTree"),
  family("Steps", "", "", "Wizard ProgressList"),
  family("TokenField", "", "", "TokenField"),
  family("DragAndDrop", "", "", "DropZone useDragAndDrop useDrag useDrop"),
  family("Virtualizer", "", "", "Virtualizer"),
];

/**
 * Small parts, helpers and types that serve a base's components, and are not needed once those have moved. Any other
 * name that is in no family stays: the target may have nothing like it.
 */
export const HELPERS: Record<ShadcnBase, string[]> = {
  radix: ["Arrow", "createSlot", "createSlottable"],
  base: ["mergeProps", "mergePropsN", "Types", "CSPProvider", "CspProvider"],
  aria: [
    ...["Collection", "Focusable", "Group", "Header", "Heading", "OverlayArrow", "Pressable", "Section", "Text"],
    ...["ListBoxItem", "ListBoxSection", "SelectionIndicator", "Tag", "TagList"],
    ...["Provider", "RouterProvider", "SSRProvider", "composeRenderProps", "useContextProps", "useSlottedContext"],
    ...["Key", "PressEvent", "Selection", "ValidationResult"],
  ],
};

/** The family of each primitive of a base. */
export const familiesOf: (base: ShadcnBase) => ReadonlyMap<string, Family> = memoize(
  (base: ShadcnBase) =>
    new Map(FAMILIES.toReversed().flatMap((one) => (one.primitives[base] ?? []).map((name) => [name, one] as const))),
);

/** Undefined where the base has nothing like it. */
export function counterpartIn(base: ShadcnBase, { primitives, instead }: Family): string | undefined {
  return primitives[base]?.[0] ?? instead?.[base];
}

// The parts of a primitive that the bases name or nest differently. "A > B" is B inside A.
import type { ShadcnBase } from "../report.js";

type Row = [families: string, radix: string, base: string, aria: string];

const MENUS = "Menu ContextMenu Menubar";
const DIALOGS = "Dialog AlertDialog";

export const PARTS: readonly Row[] = [
  ["Accordion", "Item", "Item", "Disclosure"],
  ["Accordion Collapsible", "Trigger", "Trigger", 'Button slot="trigger"'],
  ["Accordion Collapsible", "Content", "Panel", "DisclosurePanel"],
  [`${DIALOGS} Popover`, "Root", "Root", "DialogTrigger"],
  [DIALOGS, "Overlay", "Backdrop", "ModalOverlay"],
  [DIALOGS, "Content", "Popup", "Modal > Dialog"],
  [DIALOGS, "Title", "Title", 'Heading slot="title"'],
  ["Dialog Popover", "Close", "Close", 'Button slot="close"'],
  ["AlertDialog", "Action and Cancel", "Close", 'Button slot="close"'],
  ["Popover HoverCard", "Content", "Portal > Positioner > Popup", "Popover"],
  ["Tooltip", "Root", "Root", "TooltipTrigger"],
  ["Tooltip", "Content", "Portal > Positioner > Popup", "Tooltip"],
  [MENUS, "Root", "Root", "MenuTrigger"],
  [MENUS, "Content", "Portal > Positioner > Popup", "Popover > Menu"],
  [MENUS, "Item", "Item", "MenuItem"],
  [MENUS, "Label", "Group > GroupLabel", "MenuSection > Header"],
  [MENUS, "ItemIndicator", "CheckboxItemIndicator or RadioItemIndicator", "the isSelected render prop"],
  [MENUS, "Sub", "SubmenuRoot", "SubmenuTrigger"],
  [MENUS, "SubTrigger", "SubmenuTrigger", "MenuItem"],
  ["Menubar", "Menu", "Menu.Root, with Menu's parts inside", ""],
  ["NavigationMenu", "Viewport", "Portal > Positioner > Popup > Viewport", ""],
  ["Progress", "Indicator", "Track > Indicator", "a <div>"],
  ["RadioGroup", "Root", "RadioGroup", "RadioGroup"],
  ["RadioGroup", "Item", "Radio.Root", "Radio"],
  ["Select", "Trigger", "Trigger", "Button"],
  ["Select", "Content", "Portal > Positioner > Popup", "Popover"],
  ["Select", "Viewport", "List", "ListBox"],
  ["Select", "Item", "Item", "ListBoxItem"],
  ["Select", "Label", "Group > GroupLabel", "ListBoxSection > Header"],
  ["Select", "ScrollUpButton and ScrollDownButton", "ScrollUpArrow and ScrollDownArrow", ""],
  ["Separator", "Root", "Separator", "Separator"],
  ["Slider", "Track", "Control > Track", "SliderTrack"],
  ["Slider", "Range", "Indicator", "SliderFill"],
  ["Tabs", "List", "List", "TabList"],
  ["Tabs", "Trigger", "Tab", "Tab"],
  ["Tabs", "Content", "Panel", "TabPanel"],
  ["Toast", "Provider", "Provider, with useToastManager", "UNSTABLE_ToastQueue"],
  ["Toast", "Viewport", "Portal > Viewport", "UNSTABLE_ToastRegion"],
  ["Toggle", "Root", "Toggle", "ToggleButton"],
  ["ToggleGroup", "Root", "ToggleGroup", "ToggleButtonGroup"],
  ["ToggleGroup", "Item", "Toggle", "ToggleButton"],
];

export function renamedParts(familyId: string, from: ShadcnBase, to: ShadcnBase): string[] {
  return PARTS.flatMap(([families, radix, base, aria]) => {
    const names = { radix, base, aria };
    const differs = families.split(" ").includes(familyId) && names[from] !== "" && names[from] !== names[to];
    return differs ? [`${names[from]} → ${names[to] || "nothing"}`] : [];
  });
}

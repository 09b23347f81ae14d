// The list of work for a mixed project.
import { compareText, defined, unique } from "../../base/collections.js";
import { BASES } from "./bases.js";
import type { ShadcnBase, ShadcnMigration } from "./report.js";
import type { Judged } from "./score.js";
import type { Use } from "./uses.js";

/** One row for each thing that the bases name differently. A gap means that the base has nothing like it. */
const COUNTERPARTS: Partial<Record<ShadcnBase, string>>[] = [
  { radix: "DropdownMenu", base: "Menu", aria: "Menu" },
  { radix: "HoverCard", base: "PreviewCard", aria: "PreviewTrigger" },
  { radix: "Slot", base: "useRender" },
  { radix: "Direction", base: "DirectionProvider", aria: "I18nProvider" },
  { radix: "Accordion", base: "Accordion", aria: "DisclosureGroup" },
  { radix: "Collapsible", base: "Collapsible", aria: "Disclosure" },
  { radix: "Dialog", base: "Dialog", aria: "Dialog" },
  { radix: "AlertDialog", base: "AlertDialog", aria: "Dialog" },
  { radix: "Progress", base: "Progress", aria: "ProgressBar" },
  { radix: "Toggle", base: "Toggle", aria: "ToggleButton" },
  { radix: "ToggleGroup", base: "ToggleGroup", aria: "ToggleButtonGroup" },
  { base: "Combobox", aria: "ComboBox" },
  { radix: "Label", base: "<label>", aria: "Label" },
  { radix: "AspectRatio", base: "CSS aspect-ratio", aria: "CSS aspect-ratio" },
  { radix: "VisuallyHidden", base: "the sr-only class", aria: "VisuallyHidden" },
];

export function planMigration(projects: readonly Judged[], scores: Record<ShadcnBase, number>): ShadcnMigration {
  // A shared package's files are in every app that takes it in.
  const uses = [
    ...new Map(projects.flatMap(({ counted }) => counted).map((use) => [use.base + use.file, use])).values(),
  ];
  const target = chooseTarget(projects, uses, scores);
  const remaining = new Set(uses.filter(({ base }) => base !== target).map(({ file }) => file));
  const isDone = ({ base }: Use): number => Number(base === target);
  return {
    target,
    done: unique(uses.map(({ file }) => file)).length - remaining.size,
    remaining: remaining.size,
    files: uses
      .sort((a, b) => isDone(a) - isDone(b) || compareText(a.file, b.file))
      .map(({ file, line, base, primitives }) => ({
        file,
        line,
        base,
        primitives: primitives.map((name) => defined({ name, becomes: counterpart(name, base, target) })),
      })),
  };
}

/**
 * A style of Base UI or React Aria was chosen on purpose, whereas a Radix one is often what a move has yet to change.
 * Otherwise the shorter way is taken. Base UI is shadcn's default and where most moves lead, so its files count double.
 */
function chooseTarget(projects: readonly Judged[], uses: Use[], scores: Record<ShadcnBase, number>): ShadcnBase {
  const [styled, rival] = unique(
    projects.flatMap(({ config, hasStaleStyle }) => (!hasStaleStyle && config?.base) || []),
  );
  if (styled && styled !== "radix" && !rival) return styled;
  const weight = (base: ShadcnBase): number =>
    uses.filter((use) => use.base === base).length * (base === "base" ? 2 : 1);
  return BASES.toSorted((a, b) => weight(b) - weight(a) || scores[b] - scores[a])[0] as ShadcnBase;
}

function counterpart(name: string, from: ShadcnBase, to: ShadcnBase): string | undefined {
  const other = COUNTERPARTS.find((row) => row[from] === name)?.[to];
  return other === name ? undefined : other;
}

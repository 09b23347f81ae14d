// The tables of detection-algorithm.md.
import { importSource } from "../bundle.js";
import { code, codes, table } from "./markdown.js";

const load = (name) => importSource(`src/questions/shadcn/${name}.ts`);

export async function shadcnTables() {
  const { BASES, TRAITS } = await load("bases");
  const { POINTS } = await load("score");
  const { FAMILIES } = await load("migration/counterparts");
  const { PARTS } = await load("migration/parts");
  const { PROPS } = await load("migration/props");
  const { SILENT_CHANGES } = await load("migration/silent-changes");
  // The order of the columns in those three tables.
  const columns = ["radix", "base", "aria"];
  const names = columns.map((base) => TRAITS[base].name);
  const patterns = BASES.flatMap((base) => [
    `${base} package: ${TRAITS[base].packages.source}`,
    `${base} attribute: ${TRAITS[base].attribute.source}`,
  ]);
  const counterpart = ({ primitives, instead }, base) =>
    primitives[base]?.join(", ") ?? (instead?.[base] ? `use ${code(instead[base])}` : "none");
  return {
    points: table(["Signal", "Points"], Object.entries(POINTS)),
    patterns: ["```text", ...patterns, "```"].join("\n"),
    counterparts: table(
      names,
      FAMILIES.map((family) => columns.map((base) => counterpart(family, base))),
    ),
    parts: table(
      ["Of", ...names],
      PARTS.map(([families, ...parts]) => [families.replaceAll(" ", ", "), ...parts.map((part) => part && code(part))]),
    ),
    behaviour: table(
      ["Of", "From", "To", "Change"],
      SILENT_CHANGES.map(({ families, from, to, change }) => [
        ...[families, from, to].map((list) => list.join(", ")),
        change,
      ]),
    ),
    props: table(
      ["On", ...names],
      PROPS.map(({ families, names, on }) => [
        `${families.join(", ") || "any"}${on ? ` (${on})` : ""}`,
        ...columns.map((base) => codes(names[base])),
      ]),
    ),
  };
}

import { lineOf } from "../../../formats/lines.js";
import { asList, asText, asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { type Description, dependencyOf, oldestTested } from "./description.js";

const GROUPS = {
  "internal-libraries": "runtime",
  executables: "runtime",
  tests: "development",
  benchmarks: "development",
} as const;

/** Undefined if the file cannot be parsed, as when it uses hpack's `!include`. */
export async function readPackageYaml(files: Files, file: string): Promise<Description | undefined> {
  const top = await files.yaml(file);
  if (!top) return undefined;
  const text = (await files.text(file)) ?? "";
  const name = textAt(top, "name");
  const keysOf = (group: string): string[] => entriesOf(top[group]).map(([key]) => key);
  const ownLibraries = new Set([name, ...keysOf("internal-libraries")]);

  const listed = (component: unknown, heading: string, scope: Dependency["scope"]): Dependency[] =>
    rulesOf(component).flatMap(({ name, range }) => {
      const line = (): number | undefined =>
        lineOf(text, heading, "dependencies:", ` ${name}`) ?? lineOf(text, ` ${name}`);
      return dependencyOf(`${name} ${range}`, { scope, file, line });
    });
  const dependencies = [
    ...listed(top, "\ndependencies:", "runtime"),
    ...listed(top.library, "\nlibrary:", "runtime"),
    ...listed(top.executable, "\nexecutable:", "runtime"),
    ...Object.entries(GROUPS).flatMap(([group, scope]) =>
      entriesOf(top[group]).flatMap(([, component]) => listed(component, `\n${group}:`, scope)),
    ),
  ];
  return {
    name,
    dependencies: dependencies.filter((dependency) => !ownLibraries.has(dependency.name)),
    toolchains: oldestTested(asTexts(top["tested-with"]).join(), file, lineOf(text, "tested-with:")),
    executables: top.executable && name ? [name] : keysOf("executables"),
    hasTests: keysOf("tests").length > 0,
  };
}

/** `dependencies` is a rule, a list of rules or of `{name, version}`, or a table of name to range. */
function rulesOf(component: unknown): { name: string; range: string }[] {
  const conditions = asList(at(component, "when")).flatMap((when) => [when, at(when, "then"), at(when, "else")]);
  return [component, ...conditions].flatMap((holder) => {
    const value = at(holder, "dependencies");
    const table = entriesOf(value);
    if (table.length > 0) return table.map(([name, range]) => ({ name, range: rangeOf(range) }));
    return asList(value).map((rule) =>
      typeof rule === "string" ? { name: rule, range: "" } : { name: textAt(rule, "name") ?? "", range: rangeOf(rule) },
    );
  });
}

/** A bare number is an exact version. */
function rangeOf(value: unknown): string {
  return (asText(value) ?? textAt(value, "version") ?? "").replace(/^(?=\d)/, "== ");
}

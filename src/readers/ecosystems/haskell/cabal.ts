import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { type Description, dependencyOf, oldestTested } from "./description.js";
import { itemsOf, readSections, type Section } from "./fields.js";

const SHIPPED = ["", "library", "executable", "foreign-library"];

export async function readCabalFile(files: Files, file: string): Promise<Description> {
  const sections = await readSections(files, file);
  const name = itemsOf(sections[0], "name")[0]?.text;
  if (name === undefined) files.diagnostics.add("invalid-file", file, "invalid Cabal file: it has no name field");
  const namesOf = (type: string): string[] => sections.filter((one) => one.type === type).map((one) => one.name);
  const ownLibraries = new Set([name, ...namesOf("library")]);
  const shipped = shippedSections(sections);

  const dependencies = sections.flatMap((section) => {
    const listed = (field: string, scope: Dependency["scope"]): Dependency[] =>
      itemsOf(section, field).flatMap(({ text, line }) => dependencyOf(text, { scope, file, line: () => line }));
    return [
      ...listed("build-depends", shipped.has(section) ? "runtime" : "development"),
      ...listed("build-tool-depends", "development"),
      ...listed("setup-depends", "development"),
    ];
  });
  const tested = itemsOf(sections[0], "tested-with");
  return {
    name,
    dependencies: dependencies.filter((dependency) => !ownLibraries.has(dependency.name)),
    toolchains: oldestTested(tested.map(({ text }) => text).join(), file, tested[0]?.line),
    executables: namesOf("executable"),
    hasTests: namesOf("test-suite").length > 0,
  };
}

/** Libraries and executables, and the `common` sections that they import. */
function shippedSections(sections: Section[]): Set<Section> {
  const common = new Map(sections.filter(({ type }) => type === "common").map((section) => [section.name, section]));
  const shipped = new Set(sections.filter(({ type }) => SHIPPED.includes(type)));
  // The loop also visits what it adds.
  for (const section of shipped) {
    for (const { text } of itemsOf(section, "import")) shipped.add(common.get(text) ?? section);
  }
  return shipped;
}

import { folderOf, resolve } from "../../../base/paths.js";
import { keyFinder } from "../../../formats/lines.js";
import { asText, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, Feature } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import { requirementOf } from "../requirement.js";

/** A pubspec, or a pubspec_overrides.yaml. */
export interface Pubspec {
  file: string;
  text: string;
  table: Table;
}

/** To pub, a version with no operator is exact. */
export const EXACT = /^\d[\w.+-]*$/;

const PACKAGE_NAME = /^\w{1,200}$/;
const SECTIONS = { dependencies: "runtime", dev_dependencies: "development" } as const;

/** Packages that come with an SDK, such as flutter_test, are features. `overriding` has the strongest file first. */
export function readDependencies(
  { file, text, table }: Pubspec,
  overriding: readonly Pick<Pubspec, "file" | "table">[],
): { dependencies: Dependency[]; features: Feature[] } {
  const lineOf = sectionLines(text);
  const dependencies: Dependency[] = [];
  const features: Feature[] = [];
  for (const [section, scope] of Object.entries(SECTIONS)) {
    for (const [name, entry] of entriesOf(at(table, section)).filter(([key]) => PACKAGE_NAME.test(key))) {
      const overrider = overriding.find((one) => at(one.table, "dependency_overrides", name));
      const override = at(overrider?.table, "dependency_overrides", name);
      const [overridden, own] = [override, entry].map((one) =>
        requirementOf(asText(one) || textAt(one, "version"), EXACT),
      );
      const line = (): number | undefined => lineOf(`${section} ${name}`) ?? lineOf(section);
      const git = at(override ?? entry, "git");
      const qualifiers = gitQualifiers(asText(git) ?? textAt(git, "url"));
      const declared = { name, qualifiers, ...(overridden?.version ? overridden : own), scope, file, line };
      const path = textAt(override ?? entry, "path");
      if (at(entry, "sdk")) features.push({ ...declared, kind: "sdk" });
      else if (path === undefined || !isOwnPath(path)) dependencies.push(declared);
      else
        dependencies.push({
          ...declared,
          scope: "local",
          isShipped: scope === "runtime",
          folder: resolve(folderOf(overrider?.file ?? file), path),
        });
    }
  }
  return { dependencies, features };
}

/** Finds a top-level key of a YAML file, or a key right under one, as "dependencies provider". */
export function sectionLines(text: string): (key: string) => number | undefined {
  return keyFinder(text, function* keysIn() {
    let section = "";
    let indent: string | undefined;
    for (const { 1: spaces = "", 2: key = "", index } of text.matchAll(/^( *)["']?([\w:.-]*\w)["']? *:/gm)) {
      if (spaces === "") [section, indent] = [key, undefined];
      else indent ??= spaces;
      if (spaces === "" || spaces === indent) yield [spaces === "" ? key : `${section} ${key}`, index];
    }
  });
}

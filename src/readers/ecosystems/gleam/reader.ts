// Gleam: gleam.toml, and its lock file manifest.toml.

import { defined } from "../../../base/collections.js";
import { resolve } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import { lineOf } from "../../../formats/lines.js";
import { tomlKeyLines } from "../../../formats/toml-key-lines.js";
import { asList, asText, asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, LockedDependency, PackageFacts } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import { soleManager } from "../manager.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";

export * from "./programs.js";

const EXACT = /^(?:== *)?\d\S*$/;
const SECTIONS = {
  dependencies: "runtime",
  "dev-dependencies": "development",
  dev_dependencies: "development",
} as const;

/** Gleam downloads other people's projects into build/packages/. */
export function locate(_files: Files, { folder }: File): string | undefined {
  return `/${folder}`.includes("/build/packages/") ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "gleam.toml");
  if (file === undefined) return undefined;
  const manifest = await files.toml(file);
  const text = (await files.text(file)) ?? "";
  const lineOfKey = tomlKeyLines(text);
  const name = textAt(manifest, "name");
  const lockFile = files.pick(folder, "manifest.toml");
  const locked = async (): Promise<LockedDependency[]> => (lockFile ? lockedPackages(files, lockFile) : []);

  const dependencies = Object.entries(SECTIONS).flatMap(([section, scope]) =>
    entriesOf(manifest?.[section]).map(([name, value]): Dependency => {
      // Beside `git`, a path leads to a folder of that other repository.
      const path = textAt(value, "git") === undefined ? textAt(value, "path") : undefined;
      return {
        name,
        qualifiers: gitQualifiers(textAt(value, "git")),
        ...requirementOf(asText(value) ?? textAt(value, "version"), EXACT),
        scope: path === undefined ? scope : "local",
        isShipped: scope === "runtime",
        folder: path && resolve(folder, path),
        file,
        line: () => lineOfKey(section, name),
      };
    }),
  );
  const compiler = requirementOf(textAt(manifest, "gleam"), EXACT);
  return {
    ...soleManager("gleam", lockFile),
    name,
    version: textAt(manifest, "version"),
    manifests: [file],
    toolchains: statedToolchain("gleam", compiler, file, lineOf(text, /^gleam *=/m)),
    dependencies,
    lockedVersion: async ({ name }) => (await locked()).find((entry) => entry.name === name)?.version,
    lockedDependencies: locked,
    defaultCommands: await commandsOf(files, folder, name, dependencies),
  };
}

const lockedPackages = oncePerScan(async (files, file): Promise<LockedDependency[]> => {
  const packages = asList((await files.toml(file, "lock"))?.packages);
  return packages.flatMap((entry) => {
    const name = textAt(entry, "name");
    if (name === undefined || textAt(entry, "source") === "local") return [];
    const qualifiers = gitQualifiers(textAt(entry, "repo"));
    return [{ name, version: textAt(entry, "version"), qualifiers, needs: asTexts(at(entry, "requirements")), file }];
  });
});

/** `gleam run`, `gleam test` and `gleam dev` each call the `main` of a module that is named for the package. */
async function commandsOf(
  files: Files,
  folder: string,
  name: string | undefined,
  dependencies: Dependency[],
): Promise<Commands> {
  const ifMainIn = async (path: string, command: string): Promise<string | undefined> => {
    const module = files.pick(folder, path);
    return module && /^pub fn main\(/m.test((await files.source(module)) ?? "") ? command : undefined;
  };
  const isLustreApp = dependencies.some((dependency) => dependency.name === "lustre_dev_tools");
  const start = await ifMainIn(`src/${name}.gleam`, "gleam run");
  const dev = await ifMainIn(`dev/${name}_dev.gleam`, "gleam dev");
  return defined({
    install: "gleam deps download",
    add: "gleam add",
    dev: isLustreApp && start ? "gleam run -m lustre/dev start" : dev,
    build: "gleam build",
    test: await ifMainIn(`test/${name}_test.gleam`, "gleam test"),
    format: "gleam format",
    typecheck: "gleam check",
    // A Lustre app's `main` needs a browser.
    start: isLustreApp ? undefined : start,
  });
}

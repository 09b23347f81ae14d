// PHP: composer.json and composer.lock.
import { lineOf } from "../../formats/lines.js";
import { asText, asTexts, at, entriesOf, type Table, textAt } from "../../formats/values.js";
import type { Files } from "../../tree/files.js";
import type { Dependency, Project, Script } from "../ecosystem.js";
import { chooseManager, locksIn } from "../manager.js";
import { pinnedRuntime } from "../runtime.js";
import { defaultCommands, scriptCommands } from "./commands.js";
import { composerVersion, lockedVersions } from "./versions.js";
import { localPackages, workspaceOf } from "./workspace.js";

const SECTIONS = { require: "runtime", "require-dev": "development" } as const;
const PINS = { files: [".php-version"], tools: ["php"] };

/** A lock file alone makes a package only at the top: further down it is a leftover. */
export async function read(files: Files, folder: string): Promise<Project | undefined> {
  const file = files.pick(folder, "composer.json");
  if (!file && folder !== ".") return undefined;
  const manifest = file === undefined ? undefined : await files.json(file);
  const workspace = await workspaceOf(files, folder);
  const locks = [folder, workspace ?? folder].flatMap((at) => locksIn(files, at, { "composer.lock": "composer" }));
  const choice = chooseManager(files, { locks, usual: "composer" });
  const project = { ...choice, manifests: file ? [file] : [], workspace };
  if (!file || !manifest) return { ...project, dependencies: [], defaultCommands: {} };

  const text = (await files.text(file)) ?? "";
  const isLocal = await localPackages(files, folder, workspace ?? folder);
  const dependencies = readDependencies(file, text, manifest, isLocal);
  return {
    ...project,
    name: asText(manifest.name),
    runtimeVersion:
      (await pinnedRuntime(files, folder, workspace, PINS)) ??
      composerVersion(textAt(manifest, "config", "platform", "php") ?? textAt(manifest, "require", "php")),
    dependencies,
    async lockedVersion({ name }) {
      const locked = choice.lockFile === undefined ? undefined : await lockedVersions(files, choice.lockFile);
      return composerVersion(locked?.get(name.toLowerCase()));
    },
    scripts: readScripts(file, text, manifest),
    declaredCommands: scriptCommands(manifest),
    defaultCommands: defaultCommands(files, folder, manifest, dependencies),
  };
}

function readDependencies(
  file: string,
  text: string,
  manifest: Table,
  isLocal: (name: string) => boolean,
): Dependency[] {
  return Object.entries(SECTIONS).flatMap(([section, scope]) =>
    entriesOf(at(manifest, section))
      // The other names without a vendor are PHP and Composer themselves.
      .filter(([name]) => name.includes("/") || name.startsWith("ext-"))
      .map(([name, constraint]) => ({
        name,
        version: composerVersion(asText(constraint)),
        scope: constraint === "self.version" || isLocal(name) ? "local" : scope,
        file,
        // PHP's json_encode writes a slash as "\/" unless told not to.
        line: () => lineOf(text.replaceAll("\\/", "/"), `"${section}"`, `"${name}"`),
      })),
  );
}

function readScripts(file: string, text: string, manifest: Table): Script[] {
  return entriesOf(manifest.scripts).map(([name, steps]) => ({
    name,
    command: asTexts(steps)
      .map((step) => step.replace(/^@php /, ""))
      .join(" && "),
    file,
    line: () => lineOf(text, '"scripts"', `"${name}":`),
  }));
}

// PHP: composer.json and composer.lock.
import { lineOf } from "../../../formats/lines.js";
import { asText, asTexts, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts, Script } from "../facts.js";
import { nearestFile } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { pinnedRuntime } from "../runtime.js";
import { commandsOf, scriptCommands } from "./commands.js";
import { composerVersion, lockedVersions } from "./versions.js";
import { localPackages, workspaceOf } from "./workspace.js";

const SECTIONS = { require: "runtime", "require-dev": "development" } as const;
const PINS = { files: [".php-version"], tools: ["php"] };

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "composer.json");
  if (!file && isLeftoverLock(folder)) return undefined;
  const manifest = file === undefined ? undefined : await files.json(file);
  const workspace = await workspaceOf(files, folder);
  const lockFile = nearestFile(files, [folder, workspace], "composer.lock");
  const project = { ...soleManager("composer", lockFile), manifests: file ? [file] : [], workspace };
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
    lockedVersion: async ({ name }) =>
      lockFile && composerVersion((await lockedVersions(files, lockFile)).get(name.toLowerCase())),
    scripts: readScripts(file, text, manifest),
    declaredCommands: scriptCommands(manifest),
    defaultCommands: commandsOf(files, folder, manifest, dependencies),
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

// Deno: deno.json, import maps and deps.ts, and a package.json that Deno installs.
import { unique } from "../../../base/collections.js";
import { folderOf, nameOf } from "../../../base/paths.js";
import { lineOf } from "../../../formats/lines.js";
import { asText, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts, Script } from "../facts.js";
import { enclosingFolders, foldersHolding, nearestFile } from "../folders.js";
import { soleManager } from "../manager.js";
import { scriptsOf } from "../node/commands.js";
import { dependenciesOf } from "../node/dependencies.js";
import { nodeManager } from "../node/manager.js";
import { readManifest } from "../node/manifest.js";
import { findWorkspace as findNodeWorkspace } from "../node/workspace.js";
import { pinnedRuntime } from "../runtime.js";
import { commandsFromScripts } from "../scripts.js";
import { commandsOf } from "./commands.js";
import { type Config, configAt, findWorkspace } from "./config.js";
import { readDependencies } from "./dependencies.js";
import { lockedVersion, lockFileOf } from "./lock.js";

const SUPABASE = /(?:^|\/)supabase\/functions(?:\/|$)/;
const PINS = { files: [".dvmrc"], tools: ["deno"] };

/** deps.ts and import_map.json make a package only where no deno.json takes them in. Node.js has a deps.ts too. */
export function locate(files: Files, { name, folder }: File): string | undefined {
  if (name.startsWith("deno.")) return folder;
  if (isUnder(files, folder, "deno.json", "deno.jsonc")) return undefined;
  if (name === "deps.ts" && !SUPABASE.test(folder) && isUnder(files, folder, "package.json")) return undefined;
  return name === "deps.ts" && nameOf(folder) === "src" ? folderOf(folder) : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const config = await configAt(files, folder);
  const { workspace: root, isExcluded } = await findWorkspace(files, folder);
  const lockFile = lockFileOf(files, root?.folder ?? folder, root ?? config);
  const imports = await readDependencies(files, folder, config);
  const node = await readManifest(files, folder);
  const showsDeno = lockFile !== undefined || root !== undefined || imports.some(({ scope }) => scope !== "local");
  const isPackage = node ? showsDeno && !(await isNodes(files, folder)) : showsDeno || isBareProject(files, config);
  if (!isPackage) return undefined;

  const scripts = [...(config ? tasksOf(config) : []), ...(node ? scriptsOf(node, "deno task", true) : [])];
  return {
    ...soleManager("deno", lockFile),
    name: textAt(config?.data, "name") ?? textAt(node?.data, "name"),
    manifests: unique([config, node, ...imports].flatMap((source) => source?.file ?? [])),
    runtimeVersion: await pinnedRuntime(files, folder, root?.folder, PINS),
    workspace: root?.folder,
    kind: isExcluded ? "fixture" : SUPABASE.test(folder) ? "support" : undefined,
    dependencies: [...imports, ...(node ? dependenciesOf(node) : [])],
    lockedVersion: async (dependency) => lockFile && lockedVersion(files, lockFile, dependency),
    scripts,
    declaredCommands: commandsFromScripts(
      scripts.map(({ name }) => name),
      (name) => `deno task ${name}`,
    ),
    defaultCommands: commandsOf(files, folder, config?.data !== undefined || node !== undefined),
  };
}

/** Whether a manager of Node.js has locked the folder or is declared for it, also through its workspace. */
async function isNodes(files: Files, folder: string): Promise<boolean> {
  const { workspace } = await findNodeWorkspace(files, folder);
  const managers = await Promise.all([folder, workspace?.root ?? folder].map((at) => nodeManager(files, at)));
  return managers.some(({ lockFile, isManagerFixed }) => lockFile !== undefined || isManagerFixed);
}

/** Other projects keep a deno.json for `deno fmt` or for publishing. With no tasks either, only the source can tell. */
function isBareProject(files: Files, config: Config | undefined): boolean {
  if (!config) return false;
  if (!config.data || config.data.tasks !== undefined) return true;
  return !isUnder(files, config.folder, "package.json") && foldersWithSource(files, "").has(config.folder);
}

const foldersWithSource = oncePerScan((files) =>
  foldersHolding(files.all.filter(({ name }) => /\.m?[jt]sx?$/.test(name))),
);

function isUnder(files: Files, folder: string, ...names: string[]): boolean {
  return nearestFile(files, enclosingFolders(files, folder), ...names) !== undefined;
}

function tasksOf({ file, text, data }: Config): Script[] {
  return entriesOf(at(data, "tasks")).map(([name, task]) => ({
    name,
    command: asText(task) ?? textAt(task, "command") ?? "",
    file,
    line: () => lineOf(text, '"tasks"', `"${name}":`),
  }));
}

// Deno: deno.json, import maps and deps.ts, and a package.json that Deno installs.
import { unique } from "../../../base/collections.js";
import { folderOf, nameOf } from "../../../base/paths.js";
import { asText, asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts, Script } from "../facts.js";
import { enclosingFolders, foldersHolding, nearestFile } from "../folders.js";
import type { Manifest } from "../keyed-manifest.js";
import { locksIn, soleManager } from "../manager.js";
import { scriptsOf } from "../node/commands.js";
import { dependenciesOf } from "../node/dependencies.js";
import { type ImportNames, importedSiblings } from "../node/imported-siblings.js";
import { NODE_LOCKS, nodeManager } from "../node/manager.js";
import { readManifest } from "../node/manifest.js";
import { statedVersions } from "../node/stated-versions.js";
import { findWorkspace as findNodeWorkspace } from "../node/workspace.js";
import { callOf } from "../script-call.js";
import { commandsOf } from "./commands.js";
import { configAt, findWorkspace } from "./config.js";
import { readDependencies } from "./dependencies.js";
import { lockedDependencies, lockedVersion, lockFileOf, whyLockDiffers } from "./lock.js";

export * from "./programs.js";

const DENO_FILES = ["deno.json", "deno.jsonc", "deno.lock"];
const SUPABASE = /(?:^|\/)supabase\/functions(?:\/|$)/;

/**
 * deps.ts and import_map.json make a package only if no deno.json is beside or above them. Under a package.json,
 * deps.ts is an ordinary source file.
 */
export function locate(files: Files, { name, folder }: File): string | undefined {
  if (name.startsWith("deno.")) return folder;
  if (name === "package.json") return mayBeMember(files, folder) ? folder : undefined;
  if (isBesideOrUnder(files, folder, "deno.json", "deno.jsonc")) return undefined;
  if (name === "deps.ts" && !SUPABASE.test(folder) && isBesideOrUnder(files, folder, "package.json")) return undefined;
  return name === "deps.ts" && nameOf(folder) === "src" ? folderOf(folder) : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const config = await configAt(files, folder);
  const { workspace, isExcluded } = await findWorkspace(files, folder);
  const root = workspace?.root;
  const lockFile = lockFileOf(files, root ?? folder, await configAt(files, root ?? folder));
  const imports = await readDependencies(files, folder, config, root);
  const node = await readManifest(files, folder);
  const showsDeno = lockFile !== undefined || root !== undefined || imports.some(({ scope }) => scope !== "local");
  const isPackage = node
    ? showsDeno && !(await isInstalledByNode(files, folder, root))
    : showsDeno || isProjectWithoutImports(files, folder, config);
  if (!isPackage) return undefined;

  const siblings = root === undefined ? [] : await importedSiblings(files, folder, await memberNames(files, root));

  // A task hides the script of its name.
  const ofNode = node ? scriptsOf(node, "deno task", true) : [];
  const scripts = [
    ...(config ? tasksOf(config) : []),
    ...ofNode.filter(({ name }) => !at(config?.data, "tasks", name)),
  ];

  return {
    ...soleManager("deno", lockFile),
    name: textAt(config?.data, "name") ?? textAt(node?.data, "name"),
    manifests: unique([config, node, ...imports].flatMap((source) => source?.file ?? [])),
    toolchains: (await statedVersions(files, folder, node)).filter(({ id }) => id === "deno"),
    workspace: root,
    kind: isExcluded ? "fixture" : SUPABASE.test(folder) ? "support" : undefined,
    dependencies: [...imports, ...siblings, ...(node ? dependenciesOf(node) : [])],
    lockedVersion: async (dependency) => lockFile && lockedVersion(files, lockFile, dependency),
    whyLockDiffers: async (dependency) => (lockFile ? whyLockDiffers(files, lockFile, dependency) : undefined),
    lockedDependencies: async () => (lockFile ? lockedDependencies(files, lockFile) : []),
    scripts,
    defaultCommands: commandsOf(files, folder, (config ? config.data : lockFile) !== undefined || node !== undefined),
  };
}

const memberNames = oncePerScan(async (files, root): Promise<ImportNames> => {
  const names = new Map<string, string>();
  for (const { folder } of [...files.find("deno.json"), ...files.find("deno.jsonc")]) {
    const name = textAt((await configAt(files, folder))?.data, "name");
    if (name !== undefined && (await findWorkspace(files, folder)).workspace?.root === root) names.set(name, folder);
  }
  return names;
});

/** Whether a manager of Node.js has locked the folder or is declared for it, also through its workspace. */
async function isInstalledByNode(files: Files, folder: string, root = folder): Promise<boolean> {
  const { workspace } = await findNodeWorkspace(files, folder);
  const managers = await Promise.all([folder, root, workspace?.root ?? folder].map((at) => nodeManager(files, at)));
  return managers.some(({ lockFile, isManagerFixed }) => lockFile !== undefined || isManagerFixed);
}

/**
 * For a deno.json with no imports and no lock file. Other projects keep one just for `deno fmt` or for publishing, so
 * it must have tasks, or source files that belong to no package.json.
 */
function isProjectWithoutImports(files: Files, folder: string, config: Manifest | undefined): boolean {
  if (!config) return false;
  if (!config.data || config.data.tasks !== undefined) return true;
  return !isBesideOrUnder(files, folder, "package.json") && foldersWithSource(files, "").has(folder);
}

/** A member of a Deno workspace may have only a package.json. A Node.js project may have a deno.json for publishing. */
function mayBeMember(files: Files, folder: string): boolean {
  const nearest = hasDenoFiles(files, "") && nearestFile(files, files.ancestors(folder).slice(1), ...DENO_FILES);
  if (!nearest || locksIn(files, folder, NODE_LOCKS).length > 0) return false;
  const root = folderOf(nearest);
  if (locksIn(files, root, NODE_LOCKS).length > 0) return false;
  return files.pick(root, "deno.lock") !== undefined || files.pick(root, "package.json") === undefined;
}

const hasDenoFiles = oncePerScan((files) => DENO_FILES.some((name) => files.find(name).length > 0));

const foldersWithSource = oncePerScan((files) =>
  foldersHolding(files.all.filter(({ name }) => /\.m?[jt]sx?$/.test(name))),
);

function isBesideOrUnder(files: Files, folder: string, ...names: string[]): boolean {
  return nearestFile(files, enclosingFolders(files, folder), ...names) !== undefined;
}

function tasksOf({ file, data, lineOf }: Manifest): Script[] {
  return entriesOf(at(data, "tasks")).map(([name, task]) => ({
    name,
    command: asText(task) ?? textAt(task, "command") ?? "",
    call: callOf("deno task", name),
    needs: asTexts(at(task, "dependencies")),
    file,
    line: () => lineOf("tasks", name),
  }));
}

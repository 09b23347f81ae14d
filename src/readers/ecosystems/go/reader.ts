// Go: go.mod, and go.work with or without a module beside it.
import type { Commands, ToolchainVersion } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { DEPENDENCY_COMMANDS, moduleCommands, withoutWorkspace, workspaceCommands } from "./commands.js";
import { readDependencies } from "./dependencies.js";
import { type Directives, readDirectives, valuesOf } from "./directives.js";
import { findWorkspace } from "./workspace.js";

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "go.mod");
  const module = file === undefined ? undefined : await readDirectives(files, file);
  const { workspace, isExcluded } = await findWorkspace(files, folder);
  const isRoot = workspace?.folder === folder;
  if (!file && !isRoot && isLeftoverLock(folder)) return undefined;

  let defaultCommands: Commands = DEPENDENCY_COMMANDS;
  if (isRoot && !(module && workspace.uses.has("."))) defaultCommands = workspaceCommands(workspace);
  else if (module) defaultCommands = await moduleCommands(files, folder, module);

  return {
    ...soleManager("go", files.pick(folder, "go.sum", "go.work.sum")),
    // A go.work may have no lock file beside it, but only the go command reads it.
    ...(isRoot && { isManagerFixed: true }),
    name: valuesOf(module, "module")[0],
    manifests: [file, isRoot ? workspace.file : undefined].filter((path) => path !== undefined),
    workspace: workspace?.folder,
    kind: folder !== "." && !isRoot && onlyPinsTools(files, folder, module) ? "support" : undefined,
    toolchains: [
      ...(file && module ? goVersions(file, module) : []),
      ...(workspace ? goVersions(workspace.file, workspace.directives) : []),
    ],
    ...(file && module ? readDependencies(file, module, workspace) : { dependencies: [] }),
    defaultCommands: isExcluded ? withoutWorkspace(defaultCommands) : defaultCommands,
  };
}

/** A module with `tool` lines and no source keeps a linter's dependencies out of the product's go.mod. */
function onlyPinsTools(files: Files, folder: string, module: Directives | undefined): boolean {
  return valuesOf(module, "tool").length > 0 && !files.below(folder).some(({ extension }) => extension === "go");
}

/** `toolchain go1.24.2` names the release to use, and `go 1.23` the oldest that will do. */
function goVersions(file: string, directives: Directives): ToolchainVersion[] {
  return ["toolchain", "go"].flatMap((verb) => {
    const [directive] = directives.get(verb) ?? [];
    const version = plainVersion(directive?.words[0]?.replace(/^go/, ""));
    const kind = verb === "go" ? "minimum" : "pinned";
    return version === undefined ? [] : { id: "go", version, kind, file, line: directive?.line };
  });
}

export * from "./programs.js";

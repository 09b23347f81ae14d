// Go: go.mod, and go.work with or without a module beside it.
import type { Commands } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { pinnedRuntime } from "../runtime.js";
import { moduleCommands, withoutWorkspace, workspaceCommands } from "./commands.js";
import { indirectVersion, readDependencies } from "./dependencies.js";
import { type Directives, readDirectives, valuesOf } from "./directives.js";
import { nearestWorkspace } from "./workspace.js";

const PINS = { files: [".go-version"], tools: ["go", "golang"] };

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "go.mod");
  const module = file === undefined ? undefined : await readDirectives(files, file);
  const nearest = await nearestWorkspace(files, folder);
  const isRoot = nearest?.folder === folder;
  if (!file && !isRoot && isLeftoverLock(folder)) return undefined;
  const isUsed = nearest?.uses.has(files.relative(nearest.folder, folder)) === true;
  const workspace = isRoot || isUsed ? nearest : undefined;

  let defaultCommands: Commands = {};
  if (module && (isUsed || !nearest)) defaultCommands = await moduleCommands(files, folder, module);
  else if (workspace) defaultCommands = workspaceCommands(workspace);
  else if (module) defaultCommands = withoutWorkspace(await moduleCommands(files, folder, module));

  const lockFile = files.pick(folder, "go.sum", "go.work.sum");
  return {
    ...soleManager("go", lockFile),
    // go.work has no go.sum of its own, and is a declaration of the go command.
    ...(isRoot && { isManagerFixed: true }),
    name: valuesOf(module, "module")[0],
    manifests: [file, isRoot ? nearest.file : undefined].filter((path) => path !== undefined),
    workspace: workspace?.folder,
    runtimeVersion:
      (await pinnedRuntime(files, folder, workspace?.folder, PINS)) ??
      goVersion(module) ??
      goVersion(workspace?.directives),
    dependencies: file && module ? readDependencies(file, module, workspace) : [],
    lockedVersion: async ({ name }) => module && indirectVersion(module, name),
    defaultCommands,
  };
}

function goVersion(directives: Directives | undefined): string | undefined {
  const [toolchain] = valuesOf(directives, "toolchain");
  return plainVersion(toolchain?.replace(/^go/, "")) ?? plainVersion(valuesOf(directives, "go")[0]);
}

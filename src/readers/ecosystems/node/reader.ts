// Node.js: package.json under npm, Yarn, pnpm or Bun, and Nx's project.json.
import type { PackageKind } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { pinnedRuntime } from "../runtime.js";
import { declaredCommands, defaultCommands } from "./commands.js";
import { lockedVersion } from "./locks.js";
import { nodeManager } from "./manager.js";
import { dependenciesOf, isPackage, type Manifest, readManifest, scriptsOf } from "./manifest.js";
import { readNxProject } from "./nx.js";
import { findWorkspace } from "./workspace.js";

const BELOW_SERVED_FOLDER = /(?:^|\/)(?:static|staticfiles|public|wwwroot)\//;
const RUNTIME_PINS = { files: [".nvmrc", ".node-version"], tools: ["node", "nodejs"] };

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const manifest = await readManifest(files, folder);
  const nx = await readNxProject(files, folder);
  const { workspace, isExcluded } = await findWorkspace(files, folder);
  const root = workspace?.root ?? nx?.root ?? folder;
  // A member with a lock file of its own is still installed by its workspace, unless that has none.
  const shared = await nodeManager(files, root);
  const own = root === folder || shared.lockFile ? shared : await nodeManager(files, folder);
  const manager = own.lockFile ? own : shared;

  // A lock file alone names the ecosystem at the top; further down it is a leftover.
  const isBare = !manifest && (workspace?.root === folder || (folder === "." && manager.lockFile !== undefined));
  const hasPackage = manifest !== undefined && (folder === "." || workspace !== undefined || isPackage(manifest));
  if (!(hasPackage || isBare || nx)) return undefined;

  const dependencies = manifest ? dependenciesOf(manifest, workspace) : [];
  const aliases = new Set(dependencies.map(({ alias }) => alias));
  return {
    ...manager,
    name: textAt(manifest?.data, "name") ?? nx?.name,
    manifests: [manifest?.file, nx?.file].filter((file) => file !== undefined),
    runtimeVersion: (await pinnedRuntime(files, folder, root, RUNTIME_PINS)) ?? declaredRuntime(manifest),
    workspace: workspace?.root ?? nx?.root,
    kind: isExcluded ? "fixture" : folder !== "." && manifest && isStub(manifest) ? "support" : undefined,
    dependencies,
    lockedVersion: async (dependency) =>
      // What is installed under an alias is not the package of that name.
      !dependency.alias && aliases.has(dependency.name)
        ? undefined
        : lockedVersion(files, manager.lockFile, folder, dependency, manifest),
    scripts: manifest && scriptsOf(manifest),
    declaredCommands: { ...nx?.commands(manager), ...(manifest && declaredCommands(manifest, manager)) },
    defaultCommands:
      manifest || isBare ? defaultCommands(manager, workspace?.root === folder && !!workspace.membership) : {},
  };
}

export function kindBySurroundings(files: Files, folder: string, facts: PackageFacts): PackageKind | undefined {
  if (facts.workspace !== undefined) return undefined;
  // `npm install` in the wrong folder leaves a lock file above the real package.
  if (folder === ".")
    return facts.manifests.length === 0 && files.find("package.json").length > 0 ? "support" : undefined;
  // A theme or library that is unpacked into static/ brings its manifest, but nobody installs it there.
  return facts.lockFile === undefined && BELOW_SERVED_FOLDER.test(folder) ? "fixture" : undefined;
}

/** A workspace member that only points at files, or only carries one platform's build of a native program. */
function isStub(manifest: Manifest): boolean {
  const has = (key: string): boolean => at(manifest.data, key) !== undefined;
  if (!isPackage(manifest)) return has("main") || has("module") || has("types");
  return has("os") && has("cpu") && !has("dependencies") && !has("devDependencies");
}

function declaredRuntime(manifest: Manifest | undefined): string | undefined {
  const runtime = at(manifest?.data, "devEngines", "runtime");
  return plainVersion(
    textAt(manifest?.data, "volta", "node") ??
      (textAt(runtime, "name") === "node" ? textAt(runtime, "version") : undefined) ??
      textAt(manifest?.data, "engines", "node"),
  );
}

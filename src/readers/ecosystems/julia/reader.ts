// Julia: Project.toml, alone or in a workspace.

import { defined, groupBy } from "../../../base/collections.js";
import { folderOf, isAbove, nameOf, resolve } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import { compareVersions } from "../../../base/versions.js";
import { tomlKeyLines } from "../../../formats/toml-key-lines.js";
import { asText, asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, PackageFacts, Requirement } from "../facts.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { compileMembership, placeInWorkspace } from "../membership.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";
import { lockedJulia, lockedPackages, lockFileIn } from "./lock.js";

export * from "./programs.js";

const PROJECT_FILES = ["JuliaProject.toml", "Project.toml"];
const SECTIONS = { deps: "runtime", weakdeps: "development", extras: "development" } as const;
// "1.2.3" allows all of 1.x from there on.
const EXACT = /^= *\d+\.\d+\.\d+$/;

/** In lower case, project.toml belongs to Cloud Native Buildpacks and manifest.toml to Gleam. */
export function locate(files: Files, { path, folder }: File): string | undefined {
  const name = nameOf(path);
  const isLoneLock = name === "Manifest.toml" && !isLeftoverLock(folder) && files.find("*.jl").length > 0;
  return PROJECT_FILES.includes(name) || isLoneLock ? folder : undefined;
}

export async function read(files: Files, folder: string): Promise<PackageFacts> {
  const file = files.pick(folder, ...PROJECT_FILES);
  const workspace = await outermostWorkspace(files, folder);
  const lockFile = lockFileIn(files, workspace ?? folder);
  const common = {
    ...soleManager("pkg", lockFile),
    workspace,
    lockedVersion: async ({ name }: Dependency) =>
      lockFile && (await lockedPackages(files, lockFile)).get(name)?.version,
    // What only tests need is resolved when they are run.
    whyLockDiffers: async ({ scope }: Dependency) => (scope === "development" ? ("unrelated" as const) : undefined),
    lockedDependencies: async () => (lockFile ? [...(await lockedPackages(files, lockFile)).values()] : []),
  };
  if (file === undefined) return { ...common, manifests: [], dependencies: [], defaultCommands: {} };

  const project = await files.toml(file);
  const text = (await files.text(file)) ?? "";
  const lineOfKey = tomlKeyLines(text);
  const compat = (name: string): Requirement => lowestOf(textAt(project, "compat", name));
  // Pkg takes what a package's tests need from the project in its test/ folder.
  const isForTests = nameOf(folder) === "test" && files.pick(folderOf(folder), ...PROJECT_FILES) !== undefined;
  const dependencies: Dependency[] = [];
  for (const [section, usualScope] of Object.entries(SECTIONS)) {
    const scope = isForTests ? "development" : usualScope;
    for (const [name, uuid] of entriesOf(project?.[section])) {
      const path = textAt(project, "sources", name, "path");
      const own = path === undefined ? await ownPackage(files, folder, name, uuid) : resolve(folder, path);
      const line = (): number | undefined => lineOfKey(section, name);
      dependencies.push({
        name,
        qualifiers: { uuid: asText(uuid) },
        ...compat(name),
        scope: own ? "local" : scope,
        isShipped: scope === "runtime",
        isOffered: section === "weakdeps",
        folder: own,
        file,
        line,
      });
    }
  }
  const name = textAt(project, "name");
  return {
    ...common,
    name,
    manifests: [file],
    toolchains: [
      ...(lockFile ? await lockedJulia(files, lockFile) : []),
      ...statedToolchain("julia", compat("julia"), file, lineOfKey("compat", "julia")),
    ],
    dependencies,
    defaultCommands: commandsOf(files, folder, name !== undefined && textAt(project, "uuid") !== undefined),
  };
}

/** A comma joins alternatives, in any order: "0.5, 0.4" allows both series. */
function lowestOf(declared: string | undefined): Requirement {
  const [only, ...others] = (declared?.split(",") ?? []).map((range) => requirementOf(range.trim(), EXACT));
  if (others.length === 0) return only ?? {};
  const floors = [only, ...others].map((range) => range?.version);
  const [version] = floors.every((floor) => floor !== undefined) ? floors.sort(compareVersions) : [];
  return version === undefined ? { declared } : { declared, version, versionKind: "minimum" };
}

/** A member may be a workspace too. All of them share the manifest of the outermost. */
async function outermostWorkspace(files: Files, folder: string): Promise<string | undefined> {
  const root = (await placeInWorkspace(files, folder, workspaceAt)).workspace?.root;
  return root === undefined || root === folder || isAbove(root) ? root : outermostWorkspace(files, root);
}

const workspaceAt = oncePerScan(async (files, root) => {
  const file = files.pick(root, ...PROJECT_FILES);
  const members = asTexts(at(file && (await files.toml(file)), "workspace", "projects"));
  return members.length > 0 ? { root, membership: await compileMembership(members) } : undefined;
});

const projectsByFolderName = oncePerScan((files, _) =>
  groupBy(files.find("Project.toml"), ({ folder }) => nameOf(folder).replace(/\.jl$/, "")),
);

/**
 * The folder of the repository's package with that UUID. It is looked for above `from`, and in folders that have its
 * name.
 */
async function ownPackage(files: Files, from: string, name: string, uuid: unknown): Promise<string | undefined> {
  const named = (projectsByFolderName(files, "").get(name) ?? []).map(({ folder }) => folder);
  for (const folder of [...files.ancestors(from).filter((ancestor) => !isAbove(ancestor)), ...named]) {
    const file = files.pick(folder, ...PROJECT_FILES);
    if (file && textAt(await files.toml(file), "uuid") === uuid) return folder;
  }
  return undefined;
}

/** `Pkg.test` and `Pkg.build` refuse a project that is only an environment, with no name and UUID. */
function commandsOf(files: Files, folder: string, isPackage: boolean): Commands {
  const pkg = (call: string): string => `julia --project -e 'using Pkg; Pkg.${call}'`;
  const test = isPackage ? pkg("test()") : "julia --project test/runtests.jl";
  return defined({
    install: pkg("instantiate()"),
    add: pkg("add(ARGS)"),
    build: isPackage ? pkg(files.pick(folder, "deps/build.jl") ? "build()" : "precompile()") : undefined,
    test: files.pick(folder, "test/runtests.jl") && test,
  });
}

// Haskell: a .cabal file or package.yaml, built by Cabal or Stack.

import { isWithin } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, ManagerChoice, PackageFacts } from "../facts.js";
import { foldersHolding } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { chooseManager, locksIn } from "../manager.js";
import { placeInWorkspace } from "../membership.js";
import { readCabalFile } from "./cabal.js";
import { cabalCommands, stackCommands } from "./commands.js";
import type { Description } from "./description.js";
import { readPackageYaml } from "./hpack.js";
import { lockedPackages } from "./lock.js";
import { type Project, projectAt } from "./project.js";

export * from "./programs.js";

const LOCKS = { "cabal.project.freeze": "cabal", "stack.yaml.lock": "stack" };
const BUILD_OUTPUT = /(?:^|\/)(?:\.stack-work|dist-newstyle)\//;

const foldersWithSource = oncePerScan((files, _) => foldersHolding([...files.find("*.hs"), ...files.find("*.lhs")]));

/** Other tools have a package.yaml or stack.yaml too, so those count only above Haskell source. */
export function locate(files: Files, { path, folder, name, extension }: File): string | undefined {
  if (BUILD_OUTPUT.test(path) || (name in LOCKS && isLeftoverLock(folder))) return undefined;
  return extension !== "yaml" || foldersWithSource(files, "").has(folder) ? folder : undefined;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const { workspace: project } = await placeInWorkspace(files, folder, projectAt);
  const root = project?.root ?? folder;
  const { manifests, description } = await packageAt(files, folder);
  const choice = managerOf(files, root, project, manifests);
  const { manager, lockFile } = choice;
  const isMember = root !== folder;
  if (manifests.length === 0 && (isMember || (!project && !lockFile))) return undefined;

  const settings = isMember ? undefined : manager === "stack" ? project?.stack : project?.cabal;
  const rootName = isMember ? (await packageAt(files, root)).description?.name : undefined;
  const markOwn = (dependency: Dependency): Dependency =>
    dependency.name === rootName ? { ...dependency, scope: "local", folder: root } : dependency;
  const executable = description?.executables.find((name, _, all) => all.length === 1 || name === description.name);
  const hasTests = description?.hasTests || (!isMember && (await anyMemberHasTests(files, project)));
  const targets = { isMember, hasTests, executable };
  const canBuild = manifests.length > 0 || project?.membership !== undefined;
  return {
    ...choice,
    name: description?.name,
    manifests: settings ? [...manifests, settings.file] : manifests,
    toolchains: [...(settings?.toolchains ?? []), ...(description?.toolchains ?? [])],
    workspace: project?.membership && root,
    dependencies: description?.dependencies.map(markOwn) ?? [],
    lockedVersion: async ({ name }) => lockFile && (await lockedPackages(files, lockFile)).get(name)?.version,
    async whyLockDiffers() {
      const texts = await Promise.all([project?.stack, project?.cabal].map((one) => one && files.text(one.file)));
      return texts.some((text) => /allow-(?:newer|older)/.test(text ?? "")) ? "overridden" : undefined;
    },
    // stack.yaml.lock leaves out all that comes from the snapshot.
    listsIndirect: lockFile?.endsWith(".freeze") === true,
    lockedDependencies: async () => (lockFile ? [...(await lockedPackages(files, lockFile)).values()] : []),
    defaultCommands: canBuild ? (manager === "stack" ? stackCommands : cabalCommands)(targets) : {},
  };
}

const packageAt = oncePerScan(async (files, folder): Promise<{ manifests: string[]; description?: Description }> => {
  const cabalFile = files.inFolder(folder).find(({ extension }) => extension === "cabal")?.path;
  const yamlFile = files.pick(folder, "package.yaml");
  // package.yaml is the file that people edit. If it includes other files, only the generated .cabal file is complete.
  const isComplete = yamlFile && !(cabalFile && /!include|^defaults:/m.test((await files.text(yamlFile)) ?? ""));
  const fromYaml = isComplete ? await readPackageYaml(files, yamlFile) : undefined;
  return {
    manifests: [yamlFile, cabalFile].filter((file) => file !== undefined),
    description: fromYaml ?? (cabalFile ? await readCabalFile(files, cabalFile) : undefined),
  };
});

function managerOf(files: Files, root: string, project: Project | undefined, manifests: string[]): ManagerChoice {
  // Stack runs hpack itself, and Cabal does not.
  const needsHpack = manifests.length > 0 && !manifests.some((file) => file.toLowerCase().endsWith(".cabal"));
  const prefersStack = project?.stack && (!project.cabal || needsHpack);
  return chooseManager(files, {
    locks: locksIn(files, root, LOCKS),
    configured: project && (prefersStack ? "stack" : "cabal"),
    usual: needsHpack ? "stack" : "cabal",
  });
}

async function anyMemberHasTests(files: Files, project: Project | undefined): Promise<boolean> {
  if (!project?.membership) return false;
  for (const { folder } of [...files.find("*.cabal"), ...files.find("package.yaml")]) {
    const isListed =
      isWithin(project.root, folder) && project.membership(files.relative(project.root, folder)) === "listed";
    if (isListed && (await packageAt(files, folder)).description?.hasTests) return true;
  }
  return false;
}

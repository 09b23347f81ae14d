// PHP: composer.json and composer.lock.
import type { ToolchainVersion } from "../../../base/terms.js";
import { asText, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { nearestFile } from "../folders.js";
import { type Manifest, manifestIn } from "../keyed-manifest.js";
import { isLeftoverLock, mentions } from "../locks.js";
import { soleManager } from "../manager.js";
import { statedToolchain } from "../stated-toolchain.js";
import { kindByVendorFolder } from "./installed.js";
import { isBranch, lockedDependencies, lockedVersion } from "./lock.js";
import { programFolder } from "./program-folder.js";
import { scriptsOf } from "./scripts.js";
import { composerRequirement } from "./versions.js";
import { localPackages, workspaceOf } from "./workspace.js";

const DEFAULTS = { install: "composer install", add: "composer require" };

const SECTIONS = { require: "runtime", "require-dev": "development" } as const;

/** The keys that state a toolchain's version, the most exact first. The last key is the toolchain's id. */
const TOOLCHAIN_KEYS = [
  ["config", "platform", "php"],
  ["require", "php"],
  ["require", "composer"],
];

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "composer.json");
  if (!file && isLeftoverLock(folder)) return undefined;
  const manifest = file === undefined ? undefined : await manifestIn(files, file);
  const workspace = await workspaceOf(files, folder);
  const lockFile = nearestFile(files, [folder, workspace], "composer.lock");
  const common = {
    ...soleManager("composer", lockFile),
    manifests: file ? [file] : [],
    workspace,
    kind: await kindByVendorFolder(files, folder),
    lockedVersion: async ({ name }: Dependency) => lockFile && lockedVersion(files, lockFile, name),
    // A branch is locked at its alias, such as 2.x-dev, which stands for a whole series.
    whyLockDiffers: async ({ name, declared }: Dependency) =>
      declared?.includes(" as ") || (lockFile && (await isBranch(files, lockFile, name)))
        ? ("overridden" as const)
        : undefined,
    // Another package may replace or provide it.
    mustBeLocked: async ({ name }: { name: string }) => !(await mentions(files, lockFile, `"${name.toLowerCase()}"`)),
    lockedDependencies: async () => (lockFile ? lockedDependencies(files, lockFile) : []),
  };
  if (!manifest) return { ...common, dependencies: [], defaultCommands: DEFAULTS };
  if (!manifest.data) return { ...common, dependencies: [], defaultCommands: {} };

  const required = requirementsOf(manifest, await localPackages(files, folder, workspace ?? folder));
  // A name without a vendor is PHP, Composer, or an extension or library of the platform.
  const dependencies = required.filter(({ name }) => name.includes("/"));
  const extensions = required.filter(({ name }) => name.startsWith("ext-") && !name.includes("/"));
  return {
    ...common,
    name: asText(manifest.data.name),
    version: asText(manifest.data.version),
    toolchains: toolchainsOf(manifest),
    dependencies,
    features: extensions.map((extension) => ({ ...extension, kind: "feature" })),
    launcher: programFolder(manifest.data),
    scripts: scriptsOf(manifest),
    defaultCommands: DEFAULTS,
  };
}

function requirementsOf(
  { file, data, lineOf }: Manifest,
  folderOfLocal: (name: string) => string | undefined,
): Dependency[] {
  return Object.entries(SECTIONS).flatMap(([section, scope]) =>
    entriesOf(at(data, section)).map(([name, constraint]) => {
      const folder = folderOfLocal(name);
      const isLocal = folder !== undefined || constraint === "self.version";
      return {
        name,
        ...composerRequirement(asText(constraint)),
        scope: isLocal ? "local" : scope,
        isShipped: scope === "runtime",
        folder,
        file,
        line: () => lineOf(section, name),
      };
    }),
  );
}

function toolchainsOf({ file, data, lineOf }: Manifest): ToolchainVersion[] {
  return TOOLCHAIN_KEYS.flatMap((keys) => {
    const requirement = composerRequirement(textAt(data, ...keys));
    return requirement.version ? statedToolchain(keys.at(-1) as string, requirement, file, lineOf(...keys)) : [];
  });
}

export * from "./programs.js";

// Elixir: mix.exs and mix.lock, alone or in an umbrella.

import { folderOf, nameOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { nearestFile } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { lockedDependencies, readLock } from "./lock.js";
import { mixfileAt } from "./mixfile.js";
import { workspaceOf } from "./workspace.js";

// Mix has no command that adds a dependency.
const DEFAULTS = { install: "mix deps.get" };

/** Mix downloads other people's projects into deps/. */
export function locate(files: Files, { folder }: File): string | undefined {
  const isDownloaded = (at: string): boolean => nameOf(at) === "deps" && !!files.pick(folderOf(at), "mix.exs");
  return files.ancestors(folder).some(isDownloaded) ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const mixfile = await mixfileAt(files, folder);
  if (!mixfile && isLeftoverLock(folder)) return undefined;
  const workspace = await workspaceOf(files, folder);
  const lockFile = nearestFile(files, [folder, workspace], "mix.lock");
  const locked = {
    ...soleManager("mix", lockFile),
    mustBeLocked: () => true,
    lockedDependencies: async () => (lockFile ? lockedDependencies(lockFile, await readLock(files, lockFile)) : []),
  };
  if (!mixfile) return { ...locked, manifests: [], dependencies: [], defaultCommands: DEFAULTS };

  const { file, toolchains, dependencies, aliases } = mixfile;
  return {
    ...locked,
    name: mixfile.setting("app"),
    version: mixfile.setting("version"),
    manifests: [file],
    toolchains,
    workspace,
    dependencies,
    lockedVersion: async ({ name, alias = name }) => lockFile && (await readLock(files, lockFile)).get(alias)?.version,
    whyLockDiffers: async ({ name, alias = name }) =>
      (await isOverriddenInUmbrella(files, file, workspace, alias)) ? "overridden" : undefined,
    scripts: aliases,
    defaultCommands: DEFAULTS,
  };
}

/** Any other mix.exs of an umbrella may force a version, with `override: true`. */
async function isOverriddenInUmbrella(
  files: Files,
  own: string,
  umbrella: string | undefined,
  key: string,
): Promise<boolean> {
  if (umbrella === undefined) return false;
  const override = new RegExp(`\\{\\s*:${key}\\b[^{}]*override: *true`);
  const others = [files.pick(umbrella, "mix.exs") ?? [], files.find("mix.exs").map(({ path }) => path)]
    .flat()
    .filter((path) => path !== own);
  return (await Promise.all(others.map((path) => files.text(path)))).some((text) => override.test(text ?? ""));
}

export * from "./programs.js";

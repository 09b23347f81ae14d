// Ruby: a Gemfile under Bundler, and gemspecs.

import { folderOf, isWithin, join, nameOf } from "../../../base/paths.js";
import { shellPath } from "../../../base/quoting.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { nearestFile } from "../folders.js";
import { gitQualifiers } from "../git-source.js";
import { isLeftoverLock, mentions } from "../locks.js";
import { soleManager } from "../manager.js";
import { gemfileAt } from "./gemfile.js";
import { readGemspec } from "./gemspec.js";
import { bundlerVersion, lockedDependencies, lockedGems, recordsRequirement } from "./lock.js";
import { workspaceOf } from "./workspace.js";

/** A gem is matched by the first word of its name, to cover plugins such as "cocoapods-keys". */
const RELEASE_TOOLS = new Set<string | undefined>(["fastlane", "cocoapods", "danger", "xcpretty", "jazzy"]);

/** gems.rb is another name for a Gemfile, but under lib/ it is an ordinary source file. */
export function locate(_files: Files, { name, folder }: File): string | undefined {
  return name === "gems.rb" && folder.split("/").includes("lib") ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const gemfile = await gemfileAt(files, folder);
  const specFiles = files.inFolder(folder).filter((file) => file.extension === "gemspec");
  const gemspecs = await Promise.all(specFiles.map(({ path }) => readGemspec(files, path)));
  if (!gemfile && gemspecs.length === 0 && isLeftoverLock(folder)) return undefined;

  const workspace = await workspaceOf(files, folder, gemspecs.length > 0);
  const lockFile = nearestFile(files, [folder, workspace], "gems.locked", "Gemfile.lock");
  const manifests = gemfile ? [gemfile, ...gemspecs] : gemspecs;
  // A gem's users get only what its gemspec asks for. Its Gemfile is for working on it, unless it is also a Rack app.
  const isGem = gemspecs.length > 0 && !files.pick(folder, "config.ru");
  const dependencies = withLocalGems(
    (gemfile?.dependencies ?? []).map((gem) =>
      isGem && gem.scope === "runtime" ? { ...gem, scope: "development" } : gem,
    ),
    gemspecs.flatMap((spec) => spec.dependencies),
  );
  // Of several gems in a folder, the main one has the shortest name: "rails" beside "rails-extras".
  const [gemspec] = gemspecs.toSorted((a, b) => a.file.length - b.file.length);
  // Without a Gemfile of its own, Bundler takes the workspace's.
  const bundle = gemfile ?? (workspace === undefined ? undefined : await gemfileAt(files, workspace));
  const bundler = lockFile && folderOf(lockFile) === folder ? await bundlerVersion(files, lockFile) : undefined;
  const runtimeGems = dependencies.filter(({ scope }) => scope === "runtime").map(({ name }) => name);
  return {
    ...soleManager("bundler", lockFile),
    name: gemspec?.name,
    manifests: manifests.map(({ file }) => file),
    toolchains: [gemfile?.rubyVersion, gemspec?.rubyVersion, bundler].filter((stated) => stated !== undefined),
    workspace,
    kind: gemspec ? undefined : kindOfBundle(files, folder, dependencies),
    dependencies,
    lockedVersion: async ({ name }) => lockFile && (await lockedGems(files, lockFile)).get(name)?.version,
    whyLockDiffers: async (gem) =>
      lockFile && (await recordsRequirement(files, lockFile, gem)) ? "unrelated" : undefined,
    sourceOf: async ({ name }) =>
      lockFile ? { qualifiers: gitQualifiers((await lockedGems(files, lockFile)).get(name)?.repository) } : undefined,
    // A gem for another platform is named in the lock file, but has no entry.
    mustBeLocked: async ({ name }) => !(await mentions(files, lockFile, `\n  ${name}`)),
    lockedDependencies: async () =>
      lockFile ? lockedDependencies(files, lockFile, manifests.length > 0 ? runtimeGems : undefined) : [],
    launcher: bundle && "bundle exec",
    // Without a Gemfile, nothing installs a gemspec's development dependencies.
    launcherFor: () => bundle && "bundle exec",
    defaultCommands: {
      ...((bundle || lockFile) && { install: "bundle install", add: "bundle add" }),
      ...(gemspec && { build: `gem build ${shellPath(nameOf(gemspec.file))}` }),
    },
  };
}

/**
 * A gemspec asks for a gem by name, and the Gemfile may then take it from a folder. Where the Gemfile names the public
 * gem as well, a condition chooses between them, and the public one is usual.
 */
function withLocalGems(own: Dependency[], ofGemspecs: Dependency[]): Dependency[] {
  const publicNames = new Set(own.filter(({ scope }) => scope !== "local").map(({ name }) => name));
  const kept = own.filter(({ name, scope }) => scope !== "local" || !publicNames.has(name));
  const localNames = new Set(kept.filter(({ scope }) => scope === "local").map(({ name }) => name));
  return [...kept, ...ofGemspecs.filter(({ name }) => !localNames.has(name))];
}

function kindOfBundle(files: Files, folder: string, dependencies: Dependency[]): PackageFacts["kind"] {
  if (isOnlyForReleaseTools(files, folder, dependencies)) return "support";
  // Where the repository is a gem, an app inside it that takes the gem from there is for trying it out.
  const takesTopGem = folder !== "." && dependencies.some((gem) => gem.scope === "local" && gem.folder === ".");
  return takesTopGem && files.inFolder(".").some(({ extension }) => extension === "gemspec") ? "example" : undefined;
}

/** Mobile and other projects keep a Gemfile for fastlane, CocoaPods or Danger, and have no Ruby of their own. */
function isOnlyForReleaseTools(files: Files, folder: string, dependencies: Dependency[]): boolean {
  if (!dependencies.some(({ name }) => RELEASE_TOOLS.has(name.split("-", 1)[0])) || files.pick(folder, "config.ru"))
    return false;
  return !files.find("*.rb").some(({ path }) => ["app", "lib"].some((code) => isWithin(join(folder, code), path)));
}

export * from "./programs.js";

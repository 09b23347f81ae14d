// Ruby: a Gemfile under Bundler, and gemspecs.
import { shellPath } from "../../shell.js";
import type { Files } from "../../tree/files.js";
import { folderOf, isWithin, join, nameOf } from "../../tree/paths.js";
import type { Dependency, Project } from "../ecosystem.js";
import { chooseManager, locksIn } from "../manager.js";
import { pinnedRuntime } from "../runtime.js";
import { bundlerCommands } from "./commands.js";
import { gemfileAt } from "./gemfile.js";
import { readGemspec } from "./gemspec.js";
import { lockedVersions } from "./lock.js";

const LOCKS = { "gems.locked": "bundler", "Gemfile.lock": "bundler" };
const PINS = { files: [".ruby-version"], tools: ["ruby"] };
const RELEASE_TOOL = /^(?:fastlane|cocoapods|danger|xcpretty|jazzy)(?:$|-)/;

export async function read(files: Files, folder: string): Promise<Project | undefined> {
  const gemfile = await gemfileAt(files, folder);
  const specFiles = files.inFolder(folder).filter((file) => file.extension === "gemspec");
  const gemspecs = await Promise.all(specFiles.map(({ path }) => readGemspec(files, path)));
  // gems.rb is also an ordinary name for source.
  if (nameOf(gemfile?.file ?? "") === "gems.rb" && gemfile?.dependencies.length === 0 && gemspecs.length === 0)
    return undefined;

  const workspace = await workspaceOf(files, folder);
  const locks = [folder, workspace ?? folder].flatMap((at) => locksIn(files, at, LOCKS));
  const choice = chooseManager(files, { locks, usual: "bundler" });
  const manifests = gemfile ? [gemfile, ...gemspecs] : gemspecs;
  const dependencies = withLocalGems(manifests.flatMap((manifest) => manifest.dependencies));
  // Of several gems in a folder, the main one is the one whose name the others extend.
  const [gemspec] = gemspecs.toSorted((a, b) => a.file.length - b.file.length);
  // Without a Gemfile of its own, Bundler takes the workspace's.
  const bundle = gemfile ?? (workspace === undefined ? undefined : await gemfileAt(files, workspace));
  return {
    ...choice,
    name: gemspec?.name,
    manifests: manifests.map(({ file }) => file),
    runtimeVersion:
      (await pinnedRuntime(files, folder, workspace, PINS)) ?? gemfile?.rubyVersion ?? gemspec?.rubyVersion,
    workspace,
    kind: !gemspec && onlyServesReleases(files, folder, dependencies) ? "support" : undefined,
    dependencies,
    lockedVersion: async ({ name }) =>
      choice.lockFile === undefined ? undefined : (await lockedVersions(files, choice.lockFile)).get(name),
    defaultCommands: {
      ...(gemspec && { build: `gem build ${shellPath(nameOf(gemspec.file))}` }),
      ...(bundle && (await bundlerCommands(files, folder, gemfile ? dependencies : bundle.dependencies))),
    },
  };
}

/** The nearest folder whose Gemfile takes gems from this one, or from the folder that holds it. */
async function workspaceOf(files: Files, folder: string): Promise<string | undefined> {
  for (const ancestor of files.ancestors(folder).slice(1)) {
    const paths = (await gemfileAt(files, ancestor))?.paths;
    const path = files.relative(ancestor, folder);
    if (paths?.has(path) || (path.includes("/") && paths?.has(folderOf(path)))) return ancestor;
  }
  return undefined;
}

/** A gemspec asks for a gem by name, and the Gemfile may then say that it comes from a folder. */
function withLocalGems(dependencies: Dependency[]): Dependency[] {
  const isLocal = new Map(dependencies.toReversed().map(({ name, scope }) => [name, scope === "local"]));
  for (const { name, scope, file } of dependencies) {
    // A Gemfile that names both a folder and the public gem chooses by a condition, and the public one is usual.
    if (scope !== "local" && !file.endsWith(".gemspec")) isLocal.set(name, false);
  }
  return dependencies.flatMap((dependency) => {
    if (isLocal.get(dependency.name)) return { ...dependency, scope: "local" };
    return dependency.scope === "local" ? [] : dependency;
  });
}

/** Mobile and other projects keep a Gemfile for fastlane, CocoaPods or Danger, and have no Ruby of their own. */
function onlyServesReleases(files: Files, folder: string, dependencies: Dependency[]): boolean {
  if (!dependencies.some(({ name }) => RELEASE_TOOL.test(name)) || files.pick(folder, "config.ru")) return false;
  return !files.find("*.rb").some(({ path }) => ["app", "lib"].some((code) => isWithin(join(folder, code), path)));
}

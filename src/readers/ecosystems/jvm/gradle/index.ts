import { nameOf } from "../../../../base/paths.js";
import type { ToolchainVersion } from "../../../../base/terms.js";
import type { Files } from "../../../../tree/files.js";
import type { PackageFacts } from "../../facts.js";
import { statedToolchain } from "../../stated-toolchain.js";
import { isRaised } from "../versions.js";
import { wrapperFor } from "../wrapper.js";
import { buildOf, includes } from "./build.js";
import { isBuildLogic } from "./conventions.js";
import type { Declaration } from "./declarations.js";
import { declarationsOf, dependenciesOf, isBuiltInPlugin } from "./dependencies.js";
import { lockedVersion, readLock } from "./lock.js";
import { pathOf, projectWithParents, readProject } from "./project.js";
import { buildScriptIn, settingsIn } from "./scripts.js";
import { commandsOf } from "./tasks.js";

const FORCES_VERSIONS = /\b(?:force|strictly|enforcedPlatform|useVersion|substitute|dependencyManagement)\b/;

export async function readGradle(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const lockFile = files.pick(folder, "gradle.lockfile");
  const script = buildScriptIn(files, folder);
  const scripts = [script, settingsIn(files, folder)].filter((file) => file !== undefined);
  if (scripts.length === 0 && !lockFile) return undefined;
  const build = await buildOf(files, folder);
  const isMember = includes(files, build, folder);
  const projects = isMember
    ? await projectWithParents(files, folder, build.root)
    : [await readProject(files, folder, build.root)];
  const declarations = declarationsOf(projects, pathOf(files, build.root, folder));
  const used = await dependenciesOf(files, build, projects, declarations);
  const isRoot = folder === build.root;
  const hasProjects = build.projects.members.size > 0 || build.projects.isOpen;
  const wrapper = await wrapperFor(files, folder, build.root, "gradle");
  const isSupport = isBuildLogic(folder) || used.some(({ name }) => name === "plugin:com.android.test");
  // A root that only includes other builds, and applies no plugin, has no tasks: `gradle test` does not run theirs.
  const hasTasks = hasProjects || (script !== undefined && (!build.includesBuilds || used.length > 0));
  // Gradle refuses to run in a folder that the settings above it do not include.
  const isRunnable = isMember && scripts.length > 0 && hasTasks;
  return {
    manager: "gradle",
    isManagerFixed: wrapper.isPresent || lockFile !== undefined,
    lockFile,
    name: isRoot ? build.name : nameOf(files.relative(build.root, folder)),
    manifests: [...scripts, files.pick(folder, "gradle/libs.versions.toml") ?? []].flat(),
    toolchains: [
      ...projects.flatMap(({ java }) => java ?? []).slice(0, 1),
      ...(isRoot || folder === "." ? kotlinIn(projects.flatMap((project) => project.declarations)) : []),
      ...wrapper.toolchains,
    ],
    workspace: isMember && hasProjects ? build.root : undefined,
    kind: isSupport ? "support" : undefined,
    dependencies: used.filter((dependency) => !isBuiltInPlugin(dependency)),
    features: used.filter(isBuiltInPlugin).map((plugin) => ({ ...plugin, kind: "feature" })),
    lockedVersion: async ({ name }) => lockFile && lockedVersion(files, lockFile, name),
    whyLockDiffers: async (dependency, locked) => {
      const texts = await Promise.all(
        [script, buildScriptIn(files, build.root)].map((file) => file && files.text(file)),
      );
      return isRaised(dependency, locked) || texts.some((text) => FORCES_VERSIONS.test(text ?? ""))
        ? "overridden"
        : undefined;
    },
    lockedDependencies: async () => (lockFile ? readLock(files, lockFile) : []),
    defaultCommands: isRunnable ? await commandsOf(files, build, folder, wrapper.program) : {},
  };
}

/** The compiler has the version of its Gradle plugin. */
function kotlinIn(declarations: readonly Declaration[]): ToolchainVersion[] {
  const isPlugin = /^(?:plugin:org\.jetbrains\.kotlin\.|org\.jetbrains\.kotlin:kotlin-gradle-plugin$)/;
  const plugin = declarations
    .map(({ dependency }) => dependency)
    .find(({ name, version }) => version && isPlugin.test(name));
  if (!plugin) return [];
  return statedToolchain("kotlin", plugin, plugin.file, plugin.line());
}

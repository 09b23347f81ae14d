import { unique } from "../../../../base/collections.js";
import { join, nameOf } from "../../../../base/paths.js";
import type { Files } from "../../../../tree/files.js";
import type { Dependency, PackageFacts } from "../../facts.js";
import { lockText } from "../../locks.js";
import { type Versioned, withProvidedVersions } from "../families.js";
import { wrapperFor } from "../toolchain.js";
import { type Build, buildOf, includes } from "./build.js";
import { isBuildLogic } from "./conventions.js";
import type { Declaration } from "./declarations.js";
import { type GradleProject, lineageOf, readProject } from "./project.js";
import { buildScriptIn, settingsIn } from "./scripts.js";
import { commandsOf } from "./tasks.js";

export async function readGradle(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const lockFile = files.pick(folder, "gradle.lockfile");
  const scripts = [buildScriptIn(files, folder), settingsIn(files, folder)].filter((file) => file !== undefined);
  if (scripts.length === 0 && !lockFile) return undefined;
  const build = await buildOf(files, folder);
  const isMember = includes(files, build, folder);
  const lineage = isMember ? lineageOf(files, folder, build.root) : [folder];
  const projects = await Promise.all(lineage.map((at) => readProject(files, at, build.root)));
  const path = `:${files.relative(build.root, folder).replaceAll("/", ":")}`;
  const declarations = projects.flatMap((project, i) => (i === 0 ? project.declarations : handedDown(project, path)));
  const dependencies = await dependenciesOf(files, build, projects, declarations);
  const isRoot = folder === build.root;
  const hasProjects = build.members.size > 0 || build.isOpen;
  const wrapper = wrapperFor(files, folder, build.root, "gradlew");
  const isSupport = isBuildLogic(folder) || dependencies.some(({ name }) => name === "plugin:com.android.test");
  // Gradle refuses to run in a folder that the settings above it do not include.
  const isRunnable = isMember && scripts.length > 0;
  return {
    manager: "gradle",
    isManagerFixed: wrapper !== undefined || lockFile !== undefined,
    lockFile,
    name: isRoot ? build.name : nameOf(files.relative(build.root, folder)),
    manifests: [...scripts, files.pick(folder, "gradle/libs.versions.toml") ?? []].flat(),
    runtimeVersion: projects.map(({ java }) => java).find(Boolean),
    workspace: isMember && hasProjects ? build.root : undefined,
    kind: isSupport ? "support" : undefined,
    dependencies,
    lockedVersion: async ({ name }) => lockFile && lockedVersion(await lockText(files, lockFile), name),
    defaultCommands: isRunnable
      ? commandsOf(wrapper ?? "gradle", declarations, isRoot && hasProjects && !hasSource(files, folder))
      : {},
  };
}

function handedDown(parent: GradleProject, path: string): Declaration[] {
  return parent.declarations.filter(({ target }) => target === path || target.endsWith("projects"));
}

/**
 * A root keeps what it declares for other projects, as they may have no script of their own. A missing version comes
 * from a constraint, or from a BOM or plugin here, in a parent, in a platform project, in buildSrc or in a catalog.
 */
async function dependenciesOf(
  files: Files,
  build: Build,
  projects: readonly GradleProject[],
  declarations: readonly Declaration[],
): Promise<Dependency[]> {
  const platforms = projects.flatMap((project) => project.platforms);
  const buildSrc = join(build.root, "buildSrc");
  const others = await Promise.all([
    ...unique(platforms).map((path) => readProject(files, join(build.root, path.replaceAll(":", "/")), build.root)),
    ...(buildScriptIn(files, buildSrc) ? [readProject(files, buildSrc, buildSrc)] : []),
  ]);
  const visible = [...projects, ...others].flatMap((project) => project.declarations);
  const providers: Versioned[] = visible.filter(({ isProvider }) => isProvider).map(({ dependency }) => dependency);
  const constraints = new Map(visible.filter(({ isUsed }) => !isUsed).map(({ dependency: d }) => [d.name, d.version]));
  const used = declarations.filter(({ isUsed }) => isUsed);
  return withProvidedVersions(
    used.map(({ dependency }) => ({ ...dependency, version: dependency.version ?? constraints.get(dependency.name) })),
    [...providers, ...build.catalog.plugins],
  );
}

function hasSource(files: Files, folder: string): boolean {
  return files.folders.has(join(folder, "src/main"));
}

/** A line of the lock file is `group:artifact:version=configurations`. The product's own class path comes first. */
function lockedVersion(lock: string | undefined, name: string): string | undefined {
  const lines = lock?.split("\n").filter((line) => line.startsWith(`${name}:`)) ?? [];
  const line = lines.find((candidate) => /[=,]runtimeClasspath/.test(candidate)) ?? lines[0];
  return line?.slice(name.length + 1).replace(/=.*/, "");
}

// What one project uses, each with the version that the build gives it.
import { unique } from "../../../../base/collections.js";
import { join } from "../../../../base/paths.js";
import type { Files } from "../../../../tree/files.js";
import type { Dependency } from "../../facts.js";
import { withProvidedVersion } from "../families.js";
import { withVersionOf } from "../versions.js";
import type { Build } from "./build.js";
import type { Declaration } from "./declarations.js";
import { type GradleProject, readProject } from "./project.js";
import { buildScriptIn } from "./scripts.js";

/**
 * A project's own declarations, and those that its parents make for it. It keeps the libraries that it declares for
 * other projects, as those may have no script of their own.
 */
export function declarationsOf([own, ...parents]: readonly GradleProject[], path: string): Declaration[] {
  const isOwn = ({ dependency, target }: Declaration): boolean =>
    dependency.scope !== "local" || target === "own" || target === "allprojects";
  const handedDown = parents.flatMap(({ byTarget }) =>
    ["allprojects", "subprojects", path].flatMap((target) => byTarget.get(target) ?? []),
  );
  return [...(own?.declarations.filter(isOwn) ?? []), ...handedDown];
}

/**
 * A missing version comes from a constraint, a BOM or a plugin: here, in a parent, a platform, buildSrc or a catalog.
 */
export async function dependenciesOf(
  files: Files,
  build: Build,
  projects: readonly GradleProject[],
  declarations: readonly Declaration[],
): Promise<Dependency[]> {
  const buildSrc = join(build.root, "buildSrc");
  const others = await Promise.all([
    ...unique(projects.flatMap(({ platforms }) => platforms)).map((folder) => readProject(files, folder, build.root)),
    ...(buildScriptIn(files, buildSrc) ? [readProject(files, buildSrc, buildSrc)] : []),
  ]);
  const visible = [...projects, ...others];
  const providers = [...visible.map((project) => project.providers), build.catalog.plugins];
  return declarations
    .filter(({ isUsed }) => isUsed)
    .map(({ dependency }) => {
      const constraint = visible.map(({ constraints }) => constraints.get(dependency.name)).find(Boolean);
      return withProvidedVersion(withVersionOf(dependency, constraint), providers);
    });
}

/**
 * Gradle's own plugins, such as "java", have no dot in their ids. Nor do old ids such as "kotlin-parcelize", which name
 * no artifact.
 */
export function isBuiltInPlugin({ name, scope }: Dependency): boolean {
  return scope !== "local" && /^plugin:(?:[^.]*$|org\.gradle\.[a-z-]+$)/.test(name);
}

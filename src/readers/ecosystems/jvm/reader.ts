import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { readGradle } from "./gradle/index.js";
import { isProjectScript } from "./gradle/scripts.js";
import { readMaven } from "./maven/index.js";
import { isSampleProject } from "./samples.js";
import { isBuildDefinition, readSbt } from "./sbt/index.js";

/** A build file among a module's resources is a template, such as an archetype's. */
export function locate(files: Files, manifest: File): string | undefined {
  if (`/${manifest.path}`.includes("/src/main/resources/")) return undefined;
  if (manifest.name.includes(".gradle") && !isProjectScript(manifest)) return undefined;
  return isBuildDefinition(files, manifest.folder) ? undefined : manifest.folder;
}

/** Several builds in one folder describe one package. Its manager is the first that has a wrapper or a lock file. */
export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const all = await Promise.all([readMaven, readGradle, readSbt].map((readBuild) => readBuild(files, folder)));
  const builds = all.filter((build) => build !== undefined);
  const chosen = builds.find((build) => build.isManagerFixed) ?? builds[0];
  if (!chosen) return undefined;
  const ordered = [chosen, ...builds.filter((build) => build !== chosen)];
  return {
    ...chosen,
    kind: isSampleProject(files, folder, chosen.workspace)
      ? "fixture"
      : isTestModule(folder, chosen)
        ? "support"
        : chosen.kind,
    manifests: ordered.flatMap((build) => build.manifests),
    // A generator writes a build for each tool. The Scala of a build.sbt that is not used is nothing to install.
    toolchains: ordered.flatMap((build) =>
      (build.toolchains ?? []).filter(({ id }) => build === chosen || id === "java"),
    ),
    dependencies: ordered.flatMap((build) => build.dependencies),
    features: ordered.flatMap((build) => build.features ?? []),
  };
}

/** A module called "integration" may connect the product to another. It tests it if its main code needs a test runner. */
function isTestModule(folder: string, { dependencies }: PackageFacts): boolean {
  return (
    /(?:^|[/-])(?:integration|it|acceptance|functional|smoke|system)$/.test(folder) &&
    dependencies.some(({ name, scope }) => scope === "runtime" && /junit|testng|cucumber/.test(name))
  );
}

export async function readUnderBazel(files: Files, folder: string, bazel: PackageFacts): Promise<PackageFacts> {
  return (await import("./bazel.js")).withMavenArtifacts(files, folder, bazel);
}

export * from "./programs.js";

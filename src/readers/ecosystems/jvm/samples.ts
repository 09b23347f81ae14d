import { folderOf, isWithin, join, nameOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import { enclosingFolders } from "../folders.js";
import { buildScriptIn } from "./gradle/scripts.js";

/** "intTest", "sbt-test", or the "it" of Maven's invoker plugin. */
const FOR_TESTS = /test|^it$/i;

/**
 * Whether a project lies in a source set of another, as src/intTest/projects/old does. It is then input for that
 * project's tests, unless a build outside the source set lists it as a module.
 */
export function isSampleProject(files: Files, folder: string, workspace = folder): boolean {
  return enclosingFolders(files, folder).some((sourceSet) => {
    const sources = folderOf(sourceSet);
    if (nameOf(sources) !== "src" || !isWithin(sourceSet, workspace)) return false;
    const holder = folderOf(sources);
    const isProject = files.pick(holder, "pom.xml", "build.sbt") ?? buildScriptIn(files, holder);
    return isProject !== undefined && (FOR_TESTS.test(nameOf(sourceSet)) || files.folders.has(join(sources, "main")));
  });
}

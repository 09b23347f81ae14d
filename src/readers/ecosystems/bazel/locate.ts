// Bazel is not an ecosystem, but a manager for several. A Bazel build belongs to the one that has most of its code.
import { unique } from "../../../base/collections.js";
import { join } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { Ecosystem } from "../ecosystem.js";
import { countSources } from "../source-counts.js";

const MANIFESTS = ["MODULE.bazel", "WORKSPACE.bazel", "WORKSPACE"];

/** In this letter case only: "workspace" may be any file. */
export function bazelFilesIn(files: Files, folder: string): string[] {
  return MANIFESTS.map((name) => join(folder, name)).filter((path) => files.pick(".", path) === path);
}

/** The root of each Bazel build, with its ecosystem. One that is mostly Starlark is a set of rules, and has none. */
export function bazelBuilds(
  files: Files,
  ecosystems: readonly Ecosystem[],
): { folder: string; ecosystem: Ecosystem }[] {
  const folders = unique(MANIFESTS.flatMap((name) => files.find(name)).map(({ folder }) => folder));
  return folders
    .filter((folder) => bazelFilesIn(files, folder).length > 0)
    .flatMap((folder) => {
      const counts = ecosystems.map(({ languages }) =>
        countSources(files, folder, unique(languages.flatMap(({ extensions }) => extensions))),
      );
      const most = Math.max(...counts);
      const ecosystem = ecosystems[counts.indexOf(most)];
      return ecosystem && most > 0 && most >= countSources(files, folder, ["bzl"]) ? [{ folder, ecosystem }] : [];
    });
}

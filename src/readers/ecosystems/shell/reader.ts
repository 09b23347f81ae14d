// A repository whose product is shell scripts. It has no manifest, and any libraries are git submodules.
import { defined, unique } from "../../../base/collections.js";
import { depthOf } from "../../../base/paths.js";
import { shellPath } from "../../../base/quoting.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { gitSource } from "../git-source.js";
import { soleManager } from "../manager.js";
import { submodulesOf } from "../submodules.js";
import { SHELL_LIBRARIES } from "./registry.js";

export async function read(files: Files): Promise<PackageFacts> {
  const dependencies = (await submodulesOf(files, ".")).flatMap(({ path, url, file, line }): Dependency[] => {
    const source = gitSource(url, SHELL_LIBRARIES);
    const scope = /test|spec|bats|shunit/.test(path) ? "development" : "runtime";
    return source ? [{ ...source, scope, file, line: () => line }] : [];
  });
  const settings = [".shellspec", ".shellcheckrc"].flatMap((name) => files.pick(".", name) ?? []);
  const canLint = files.pick(".", ".shellcheckrc") && files.find("*.sh").length > 0;
  return {
    ...soleManager(null, undefined),
    manifests: settings,
    dependencies,
    defaultCommands: defined({
      test: files.pick(".", ".shellspec") ? "shellspec" : batsCommand(files),
      lint: canLint ? "git ls-files -z '*.sh' | xargs -0 shellcheck" : undefined,
    }),
  };
}

/** Only the folders nearest the top: those below them often hold fixtures, or Bats' own tests. */
function batsCommand(files: Files): string | undefined {
  const folders = unique(files.find("*.bats").map(({ folder }) => folder));
  const least = folders.reduce((depth, folder) => Math.min(depth, depthOf(folder)), Number.POSITIVE_INFINITY);
  const nearest = folders.filter((folder) => depthOf(folder) === least);
  return nearest.length > 0 ? `bats ${nearest.map(shellPath).join(" ")}` : undefined;
}

export * from "./programs.js";

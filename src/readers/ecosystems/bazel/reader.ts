// Lets Bazel manage the packages of any ecosystem.
import type { Files } from "../../../tree/files.js";
import type { Ecosystem, Reader } from "../ecosystem.js";
import type { PackageFacts } from "../facts.js";
import { readBazel } from "./build.js";
import { programs } from "./programs.js";

interface Folders {
  /** The roots of the ecosystem's Bazel builds. */
  bazel: readonly string[];
  /** Those that have a manifest of the ecosystem's own. */
  own: readonly string[];
}

export function withBazel(reader: Reader, ecosystem: Ecosystem, folders: Folders): Reader {
  const [bazelFolders, ownFolders] = [new Set(folders.bazel), new Set(folders.own)];
  return {
    ...reader,
    programs: [...(reader.programs ?? []), ...programs],
    async read(files, folder) {
      const own = ownFolders.has(folder) ? await reader.read(files, folder) : undefined;
      if (!bazelFolders.has(folder) || (own && !declaresBazel(files, folder))) return own;
      const common = await readBazel(files, folder, ecosystem.registry);
      if (own?.isManagerFixed) return withMissingCommands(own, common);
      const bazel = (await reader.readUnderBazel?.(files, folder, common)) ?? common;
      return own ? merged(bazel, own) : bazel;
    },
  };
}

/** Many libraries have Bazel files only for their users. Those that are developed with Bazel name its version. */
function declaresBazel(files: Files, folder: string): boolean {
  return files.pick(folder, ".bazelversion") !== undefined;
}

/**
 * A manager that a lock file or a wrapper fixes stays the manager. Bazel only adds the build and test commands that it
 * lacks.
 */
function withMissingCommands(own: PackageFacts, { defaultCommands: { build, test } }: PackageFacts): PackageFacts {
  return { ...own, defaultCommands: { build, ...(test && { test }), ...own.defaultCommands } };
}

function merged(bazel: PackageFacts, own: PackageFacts): PackageFacts {
  return {
    ...own,
    ...bazel,
    name: bazel.name ?? own.name,
    manifests: [...bazel.manifests, ...own.manifests],
    toolchains: [...(bazel.toolchains ?? []), ...(own.toolchains ?? [])],
    dependencies: [...bazel.dependencies, ...own.dependencies],
  };
}

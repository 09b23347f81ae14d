// Clojure: Leiningen's project.clj, the command line tools' deps.edn, and shadow-cljs.edn.

import { folderOf, nameOf } from "../../../base/paths.js";
import type { PackageKind } from "../../../base/terms.js";
import { stringOf } from "../../../formats/forms.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { soleManager } from "../manager.js";
import { compileMembership, placeInWorkspace } from "../membership.js";
import { statedToolchain } from "../stated-toolchain.js";
import { readTasks } from "./babashka.js";
import { readDepsEdn } from "./deps.js";
import { readClojure, valueOfKey } from "./forms.js";
import { projectAt, withManagedVersions } from "./leiningen.js";
import { dependencyOf, type Manifest } from "./manifest.js";
import { markIfOwn } from "./own-projects.js";

export * from "./programs.js";

/** Under src/, project.clj is the source of a namespace that ends in `.project`. */
export function locate(_files: Files, { folder, name }: File): string | undefined {
  return name === "project.clj" && /(?:^|\/)src\/./.test(folder) ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const project = await projectAt(files, folder);
  const workspace = (await placeInWorkspace(files, folder, workspaceAt)).workspace?.root ?? project?.parent;
  const leiningen = project && (await withManagedVersions(files, project, workspace ?? "."));
  const deps = await readDepsEdn(files, folder);
  // A Leiningen project often has a bare deps.edn, so that others can depend on it by git.
  const usesLeiningen = leiningen && !deps?.commands.test && !deps?.commands.build;
  const found = [...(usesLeiningen ? [leiningen, deps] : [deps, leiningen]), await readShadowCljs(files, folder)];
  const manifests = found.filter((manifest) => manifest !== undefined);
  const dependencies = manifests.flatMap((manifest) => manifest.dependencies);
  // Profiles and aliases name further releases to test with.
  const releases = dependencies.filter(({ name, version }) => name === "org.clojure:clojure" && version);
  const [clojure] = releases;
  // A release that is only for tests counts as the project's if it is the only one.
  const isInUse =
    clojure && (clojure.scope === "runtime" || releases.every(({ version }) => version === clojure.version));
  return {
    ...soleManager(usesLeiningen ? "leiningen" : deps ? "clojure" : null, undefined),
    name: leiningen?.name,
    manifests: manifests.map(({ file }) => file),
    toolchains: isInUse ? statedToolchain("clojure", clojure, clojure.file, clojure.line()) : [],
    workspace,
    dependencies: await Promise.all(dependencies.map((dependency) => markIfOwn(files, dependency))),
    scripts: [...(await readTasks(files, folder)), ...manifests.flatMap(({ scripts }) => scripts)],
    defaultCommands: manifests[0]?.commands ?? {},
  };
}

/** A project among another's resources is data, such as the template that `lein new` fills in. */
export function kindBySurroundings(files: Files, folder: string): PackageKind | undefined {
  const isResources = (at: string): boolean =>
    /^(?:dev-|test-)?resources$/.test(nameOf(at)) && files.pick(folderOf(at), "project.clj", "deps.edn") !== undefined;
  return enclosingFolders(files, folder).slice(1).some(isResources) ? "fixture" : undefined;
}

const workspaceAt = oncePerScan(async (files, root) => {
  const members = (await projectAt(files, root))?.members ?? [];
  return members.length > 0 ? { root, membership: await compileMembership(members) } : undefined;
});

async function readShadowCljs(files: Files, folder: string): Promise<Manifest | undefined> {
  const file = files.pick(folder, "shadow-cljs.edn");
  if (file === undefined) return undefined;
  const [top] = await readClojure(files, file);
  const dependencies = (valueOfKey(top, ":dependencies")?.items ?? []).flatMap(({ items: [symbol, version] }) =>
    dependencyOf(symbol, stringOf(version), "runtime", file),
  );
  return { file, dependencies, scripts: [], commands: {} };
}

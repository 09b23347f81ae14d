// Manifests that make no product of their own.
import { resolve } from "../../../base/paths.js";
import type { PackageKind } from "../../../base/terms.js";
import { asTexts, at } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import { compileMembership, placeInWorkspace } from "../membership.js";
import { isPackage, readManifest } from "./manifest.js";

const BELOW_SERVED_FOLDER = /(?:^|\/)(?:static|staticfiles|public|wwwroot)\//;

export function kindBySurroundings(files: Files, folder: string, facts: PackageFacts): PackageKind | undefined {
  if (facts.workspace !== undefined) return undefined;
  // `npm install` in the wrong folder leaves a lock file above the real package.
  if (folder === ".")
    return facts.manifests.length === 0 && files.find("package.json").length > 0 ? "support" : undefined;
  // Rush installs the tools that its own commands need from there.
  if (folder.includes("common/autoinstallers/") && files.find("rush.json").length > 0) return "support";
  // A theme or library that is unpacked into static/ brings its manifest, but nobody installs it there.
  return facts.lockFile === undefined && BELOW_SERVED_FOLDER.test(folder) ? "fixture" : undefined;
}

/** A workspace member that only points at files, or only carries one platform's build of a native program. */
export function isStub(manifest: Manifest): boolean {
  const has = (key: string): boolean => at(manifest.data, key) !== undefined;
  if (!isPackage(manifest)) return has("main") || has("module") || has("types");
  return has("os") && has("cpu") && !has("dependencies") && !has("devDependencies");
}

/** The folder of the Ember app that has this package as an in-repo addon: a part of the app, built with it. */
export async function emberHostOf(files: Files, folder: string, manifest?: Manifest): Promise<string | undefined> {
  if (!asTexts(manifest?.data?.keywords).includes("ember-addon")) return undefined;
  const { workspace } = await placeInWorkspace(files, folder, emberAppAt);
  return workspace?.root === folder ? undefined : workspace?.root;
}

const emberAppAt = oncePerScan(async (files, root) => {
  const paths = asTexts(at((await readManifest(files, root))?.data, "ember-addon", "paths"));
  const folders = paths.flatMap((path) => resolve(".", path) ?? []);
  return folders.length > 0 ? { root, membership: await compileMembership(folders) } : undefined;
});

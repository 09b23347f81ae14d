// The package.json files that are not a part of the product: stubs, examples, addons and copied libraries.
import { folderOf, nameOf, resolve } from "../../../base/paths.js";
import type { PackageKind } from "../../../base/terms.js";
import { asTexts, at, type Table } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import { compileMembership, placeInWorkspace } from "../membership.js";
import { isPackage, readManifest } from "./manifest.js";
import { membersOf } from "./workspace.js";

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

/** Whether a manifest only points at files (`main`), or only carries one platform's build of a native program. */
export function isStub(manifest: Manifest): boolean {
  const has = (key: string): boolean => at(manifest.data, key) !== undefined;
  if (!isPackage(manifest)) return has("main") || has("module") || has("types");
  return has("os") && has("cpu") && !has("dependencies") && !has("devDependencies");
}

/** A library's hooks/package.json only leads old bundlers to what the top manifest exports as "./hooks". */
export async function isEntryPoint(files: Files, folder: string, { data }: Manifest): Promise<boolean> {
  if (data?.private !== true || "dependencies" in data || "scripts" in data) return false;
  return at((await readManifest(files, "."))?.data, "exports", `./${folder}`) !== undefined;
}

/** A library keeps private apps under integrations/ to show and try itself with each framework or bundler. */
export async function isIntegrationExample(
  files: Files,
  folder: string,
  root: string,
  dependencies: readonly Dependency[],
): Promise<boolean> {
  if (nameOf(folderOf(folder)) !== "integrations") return false;
  const { data } = (await readManifest(files, folder)) ?? {};
  if (data?.private !== true || ["main", "module", "exports", "bin"].some((key) => key in data)) return false;
  const published = await publishedNames(files, root);
  return dependencies.some(({ name }) => published.has(name));
}

const publishedNames = oncePerScan(async (files, root) => {
  const members = await Promise.all([root, ...(await membersOf(files, root))].map((one) => readManifest(files, one)));
  const isPublished = (one?: Table): boolean => one?.private !== true && one?.version !== undefined;
  return new Set(members.filter((member) => isPublished(member?.data)).map((member) => member?.data?.name));
});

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

/** `npm init` writes a `main` for every project, so one that can be started is taken for an application. */
export function isLibrary(manifest: Manifest | undefined, hasIndex: boolean): boolean {
  const has = (...keys: string[]): boolean => at(manifest?.data, ...keys) !== undefined;
  if (has("peerDependencies") || has("exports") || has("types")) return true;
  // `npm init` names an index.js, whether or not there is one.
  const hasEntry = has("main") && (hasIndex || at(manifest?.data, "main") !== "index.js");
  return hasEntry && !has("private") && !has("scripts", "start") && !has("engines", "vscode");
}

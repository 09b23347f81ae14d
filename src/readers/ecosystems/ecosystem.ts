// What is particular to one ecosystem. Each has a folder whose index.ts describes it, and a line in ./index.ts.
import type { PackageKind } from "../../base/terms.js";
import type { Files } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import type { PackageFacts } from "./facts.js";
import type { Language } from "./language.js";
import type { Tools } from "./program.js";
import type { Registry } from "./registry.js";
import type { Toolchain } from "./toolchain.js";

/** Every scan loads every descriptor, so it holds only data. The code is behind `load`. */
export interface Ecosystem {
  name: string;
  registry: Registry;
  /** The purl types of its dependencies that come from elsewhere than `registry`. */
  otherPurlTypes?: readonly string[];
  /** Its lock file may name the version of a toolchain. */
  locksToolchain?: true;
  /** Its dependencies may stand in a YAML file of any name. */
  readsAnyYaml?: true;
  /** Patterns (see `Listing.find`) of the files that may make a package. A lock file alone is enough. */
  manifests: readonly string[];
  /** The languages that its packages are written in. */
  languages: readonly Language[];
  /** Its runtime first, then its managers and other compilers. */
  toolchains: readonly Toolchain[];
  /** The ids of other ecosystems' toolchains that it needs, as Clojure needs Java. */
  runsOn?: readonly string[];
  /**
   * What it means when product code imports a development dependency. "optional": it is loaded only if the user has
   * installed it. "provided": the platform brings it, as a servlet container does. Otherwise only inline tests can.
   */
  developmentImports?: "optional" | "provided";
  /** Its manifest lists whatever any file imports, with no word of whether tests or the product need it. */
  listsAllImports?: true;
  /** Where this ecosystem and the named one both find a package in a folder, only this one's is kept. */
  replaces?: string;
  /** It builds the android/ or ios/ folder of an app that is written in another ecosystem. */
  buildsNativeShells?: true;
  /** Packages of other ecosystems compile its code as their extensions, as a setup.py does with C. */
  makesExtensions?: true;
  /** Its packages compile C extensions only where they have this file. */
  extensionBuildFile?: string;
  /** The extensions of languages that have no reader, but that its packages build: Objective-C's in a Swift package. */
  alsoBuilds?: readonly string[];
  /** Files of build systems that have no reader. One at the top shows that this code is a product all the same. */
  unreadBuildFiles?: readonly string[];
  /**
   * Its files usually only deploy or support an application, as Terraform's do. Then its packages have the kind `support`
   * and no commands. If they are the product and no manifest made a package, its reader is called for the top folder.
   * Scripts in a package's `scriptFolders` count as its own code, whatever their language.
   */
  usuallySupports?: { scriptFolders: readonly string[] };
  /** Its tools and scripts come from this other ecosystem's manifest: Hardhat's come from package.json. */
  takesToolsFrom?: string;
  /** Called only for a repository that has one of the manifests, or whose product is written in it. */
  load(): Promise<Reader>;
}

export interface Reader extends Tools {
  /** The folder of the package that a manifest makes, or undefined if it makes none. By default, its own folder. */
  locate?(files: Files, manifest: File): string | undefined;
  /** Undefined if the folder turns out to be no package. A broken manifest still makes one. */
  read(files: Files, folder: string): Promise<PackageFacts | undefined>;
  /** Adds what the ecosystem's own Bazel rules declare to what any Bazel build says. */
  readUnderBazel?(files: Files, folder: string, bazel: PackageFacts): Promise<PackageFacts>;
  /** The kind that nearby files suggest. It is used only where the package's path and manifest give no kind. */
  kindBySurroundings?(files: Files, folder: string, facts: PackageFacts): PackageKind | undefined;
}

export function purlTypesOf({ registry, otherPurlTypes = [] }: Ecosystem): string[] {
  return [registry.purlType, ...otherPurlTypes];
}

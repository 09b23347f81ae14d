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
  /** Patterns (see `Listing.find`) of the files that may make a package. A lock file alone is enough. */
  manifests: readonly string[];
  /** The languages that its packages are written in. */
  languages: readonly Language[];
  /** Its runtime first, then its managers and other compilers. */
  toolchains: readonly Toolchain[];
  /** The name of an ecosystem whose package this one's takes the place of, where both claim a folder. */
  replaces?: string;
  /** It builds the android/ or ios/ folder of an app that is written in another ecosystem. */
  buildsNativeShells?: true;
  /** Called only for a repository that has one of the manifests. */
  load(): Promise<Reader>;
}

export interface Reader extends Tools {
  /** The folder of the package that a manifest makes, or undefined if it makes none. By default, its own folder. */
  locate?(files: Files, manifest: File): string | undefined;
  /** Undefined if the folder turns out to be no package. A broken manifest still makes one. */
  read(files: Files, folder: string): Promise<PackageFacts | undefined>;
  /** Adds what the ecosystem's own Bazel rules declare to what any Bazel build says. */
  readUnderBazel?(files: Files, folder: string, bazel: PackageFacts): Promise<PackageFacts>;
  /** A kind that the files around a package suggest. It counts only where neither its path nor its manifest tells. */
  kindBySurroundings?(files: Files, folder: string, facts: PackageFacts): PackageKind | undefined;
}

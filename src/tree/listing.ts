// The index of a tree's first-party files. One pass builds it, and every later question is a hash look-up.
import { append } from "../collections.js";
import type { Diagnostics } from "../diagnostics.js";
import { MAX_DEPTH, MAX_FILES } from "./limits.js";
import { folderOf } from "./paths.js";
import { isGeneratedFile, isVendoredFolder } from "./vendored.js";

export interface File {
  path: string;
  folder: string;
  /** In lower case. */
  name: string;
  /** In lower case, without the dot. */
  extension: string;
}

export type IsExcluded = (path: string) => boolean;

export class Listing {
  /** Sorted by path. */
  readonly all: File[] = [];
  /** Every folder that leads to a file, with the files directly in it. A parent comes before its children. */
  readonly folders = new Map<string, File[]>([[".", []]]);
  readonly #byName = new Map<string, File[]>();
  readonly #byStem = new Map<string, File[]>();
  readonly #byExtension = new Map<string, File[]>();
  readonly #leftOut = new Set<string>();

  constructor(
    paths: readonly string[],
    readonly diagnostics: Diagnostics,
    protected readonly isExcluded?: IsExcluded,
  ) {
    for (const path of paths.toSorted()) {
      if (this.all.length === MAX_FILES) {
        diagnostics.add("too-many-files", undefined, `only the first ${MAX_FILES} files were read: that is the limit`);
        break;
      }
      this.#add(path);
    }
  }

  /**
   * The files that fit a pattern, anywhere in the tree and in any letter case. A pattern is a name with at most one
   * star ("Dockerfile", "next.config.*", "*.csproj", "requirements*.txt"), after the folders that must lead up to it,
   * if any (".github/workflows/*.yml"). A final ".*" stands for one extension, and any other final star for none.
   */
  find(pattern: string): readonly File[] {
    const lower = pattern.toLowerCase();
    const slash = lower.lastIndexOf("/");
    const named = this.#named(lower.slice(slash + 1));
    if (slash < 0 || named.length === 0) return named;
    const folders = `/${lower.slice(0, slash)}`;
    return named.filter((file) => `/${file.folder.toLowerCase()}`.endsWith(folders));
  }

  /** The files directly in a folder. */
  inFolder(folder: string): readonly File[] {
    return this.folders.get(folder) ?? [];
  }

  #named(pattern: string): readonly File[] {
    const star = pattern.indexOf("*");
    if (star < 0) return this.#byName.get(pattern) ?? [];
    const start = pattern.slice(0, star);
    const end = pattern.slice(star + 1);
    if (end === "" && start.endsWith(".")) return this.#byStem.get(start) ?? [];
    const sameExtension = this.#byExtension.get(end.slice(end.lastIndexOf(".") + 1)) ?? [];
    return sameExtension.filter((file) => file.name.startsWith(start) && file.name.endsWith(end));
  }

  #add(path: string): void {
    const slash = path.lastIndexOf("/");
    const folder = slash < 0 ? "." : path.slice(0, slash);
    const siblings = this.folders.get(folder) ?? this.#enter(folder);
    const name = path.slice(slash + 1).toLowerCase();
    if (!siblings || isGeneratedFile(name) || this.isExcluded?.(path)) return;
    const dot = name.lastIndexOf(".");
    const file = { path, folder, name, extension: dot < 0 ? "" : name.slice(dot + 1) };
    this.all.push(file);
    siblings.push(file);
    append(this.#byName, name, file);
    append(this.#byExtension, file.extension, file);
    if (dot > 0) append(this.#byStem, name.slice(0, dot + 1), file);
  }

  /** The new folder's list of files, or undefined if it or a parent is left out. */
  #enter(folder: string): File[] | undefined {
    const unseen: string[] = [];
    for (let at = folder; !this.folders.has(at); at = folderOf(at)) {
      if (this.#leftOut.has(at)) return undefined;
      unseen.push(at);
    }
    for (const at of unseen.reverse()) {
      if (isVendoredFolder(at.toLowerCase()) || this.isExcluded?.(at) || this.#isTooDeep(at)) {
        this.#leftOut.add(at);
        return undefined;
      }
      this.folders.set(at, []);
    }
    return this.folders.get(folder);
  }

  #isTooDeep(folder: string): boolean {
    if (folder.length < 2 * MAX_DEPTH || folder.split("/").length <= MAX_DEPTH) return false;
    this.diagnostics.add("nested-too-deep", folder, `not read: deeper than the limit of ${MAX_DEPTH} folders`);
    return true;
  }
}
